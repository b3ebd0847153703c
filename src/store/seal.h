/* seal.h - the first and last lines of a kept file, which tell its version and show any damage. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SEAL_H
#define POKEROGUEC_STORE_SEAL_H
#include "base/bytes.h"

enum { SEAL_TRAILER_LENGTH = sizeof "end 01234567\n" - 1 };

struct seal {
    const char *name; /* the first line is "pokeroguec NAME VERSION" */
    int version;      /* the one that is written, and the latest that is read */
};

enum seal_reading { SEAL_SOUND, SEAL_DAMAGED, SEAL_NEWER };

/* The body is appended to `out`, which starts empty, between these two calls. */
void seal_begin(struct seal seal, struct bytes *out);
void seal_end(struct bytes *out);

struct sealed_body {
    int version;
    uint8_t *data; /* within the file's bytes, with a NUL after it */
    size_t length;
};

/* Only a sound file has a body, and then loses its last line. */
enum seal_reading seal_open(struct seal seal, struct bytes *file, struct sealed_body *out);

#endif
