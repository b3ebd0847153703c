/* file.h - reading a whole file. */
#ifndef POKEROGUEC_STORE_FILE_H
#define POKEROGUEC_STORE_FILE_H
#include "base/bytes.h"
#include "base/diag.h"

#include <stdbool.h>

/* Fills `out`, which must be empty. On failure it stays so, and `diag` has the cause; a file of
 * more than `most_bytes` is refused without being read to its end. */
bool file_read(const char *path, size_t most_bytes, struct bytes *out, struct diag *diag);
/* Whether anything has that name, even something unreadable or a link that leads nowhere. */
bool file_exists(const char *path);

#endif
