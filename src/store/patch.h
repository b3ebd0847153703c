/* patch.h - the difference between two strings of bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_PATCH_H
#define POKEROGUEC_STORE_PATCH_H
#include "base/codec.h"

/* Appends to `out` what turns `before` into `after`. */
void patch_write(const struct bytes *before, const struct bytes *after, struct bytes *out);
/* Reads past an untrusted patch, and fails the codec unless it fits a string of that length. */
void patch_check(struct codec *codec, size_t length_before);
/* Reads a patch that has passed the check, and changes `bytes` by it. */
void patch_apply(struct codec *codec, struct bytes *bytes);

#endif
