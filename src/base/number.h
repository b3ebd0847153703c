/* number.h - whole numbers from text that must be nothing else. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_NUMBER_H
#define POKEROGUEC_BASE_NUMBER_H
#include <stdbool.h>
#include <stdint.h>

/* Decimal digits alone. *out is untouched on failure. */
bool number_parse_u64(const char *text, uint64_t *out);
/* The same, after an optional sign. */
bool number_parse_int(const char *text, int low, int high, int *out);

#endif
