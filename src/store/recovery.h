/* recovery.h - the copies that are made of a damaged or torn run file.
 *
 * Each reads the file from `descriptor`, and returns the copy's path for the caller to free, or
 * NULL with the cause in errno. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_RECOVERY_H
#define POKEROGUEC_STORE_RECOVERY_H
#include <stdbool.h>
#include <stdint.h>

/* Its first `length` bytes, as a run beside it. An earlier such copy is returned as it is, since it
 * may have been played on. */
char *recovery_copy_sound_part(const char *path, int descriptor, int64_t length);
bool recovery_has_copy(const char *path);
/* All of it, under a name that is not a run's. */
char *recovery_keep_torn(const char *path, int descriptor, int64_t length);

#endif
