/* kept_file.h - changing a small file that must outlive kills, full disks and other writers. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_KEPT_FILE_H
#define POKEROGUEC_STORE_KEPT_FILE_H
#include "base/diag.h"
#include "store/seal.h"

struct kept_format {
    size_t most_bytes;
    /* Each has `contents` as its caller gave it. A reader that fails leaves it empty. */
    enum seal_reading (*read)(struct bytes *file, void *contents);
    void (*write)(const void *contents, struct bytes *out);
};

enum kept_state { KEPT_SOUND, KEPT_MISSING, KEPT_DAMAGED, KEPT_OFF_LIMITS };

/* Needs no lock. A file that is newer or cannot be read is off limits, with an error in `diag`. */
enum kept_state kept_file_read(const char *path, const struct kept_format *format, void *contents,
                               struct diag *diag);

/* A writer locks the file, reads it, sets it aside if it is damaged, writes it and unlocks it. */
struct kept_file {
    char *path; /* with symbolic links followed */
    int lock;
};

/* Each int is an errno, or 0. Unlock the file even if this fails. */
int kept_file_lock(struct kept_file *file, const char *path);
/* `*aside` is its new name, for the caller to free in any case. */
int kept_file_set_aside(const struct kept_file *file, char **aside);
/* Replaces it in one step. */
int kept_file_write(const struct kept_file *file, const struct kept_format *format,
                    const void *contents);
void kept_file_unlock(struct kept_file *file);

#endif
