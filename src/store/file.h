/* file.h - reading, replacing, copying and comparing files. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_FILE_H
#define POKEROGUEC_STORE_FILE_H
#include "base/bytes.h"
#include "base/diag.h"

#include <stdbool.h>
#include <sys/stat.h>
#include <time.h>

enum { FILE_MODE = 0666 };

/* Fills `out`, which must be empty. On failure it stays so, and `diag` has the cause; a file of
 * more than `most_bytes` is refused without being read to its end. */
bool file_read(const char *path, size_t most_bytes, struct bytes *out, struct diag *diag);
/* The same for standard input. */
bool file_read_input(size_t most_bytes, struct bytes *out, struct diag *diag);
/* Whether anything has that name, even something unreadable or a link that leads nowhere. */
bool file_exists(const char *path);
/* When its bytes were last changed, and when anything about it was. */
struct timespec file_date(const struct stat *status);
struct timespec file_status_time(const struct stat *status);

enum file_care { FILE_UNSYNCED, FILE_SYNCED };

/* Each int is an errno, or 0. */
/* Writes a draft, named `path` and `draft_suffix`, and renames it, so that a kill at any moment
 * leaves either the old file or the new one. */
int file_replace(const char *path, const char *draft_suffix, const struct bytes *bytes,
                 enum file_care care);
/* Moves `*offset` past what could be written. */
int file_write_at(int descriptor, const uint8_t *bytes, size_t count, int64_t *offset);
/* The first `length` bytes. */
int file_copy(int source, int64_t length, int target);
/* Whether both files have the bytes from `start` up to `end`, and agree on them. */
bool file_parts_equal(int first, int second, int64_t start, int64_t end);

#endif
