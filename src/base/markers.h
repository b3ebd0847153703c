/* markers.h - annotations that xgettext and the compiler read. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_MARKERS_H
#define POKEROGUEC_BASE_MARKERS_H

/* Puts a text in the catalogue without translating it here. */
#define N_(text) text

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))
#define SELDOM(condition) __builtin_expect(!!(condition), 0)
/* For the rare path of a hot function, which would otherwise pay for its registers. */
#define OUT_OF_LINE __attribute__((noinline))
#else
#define PRINTF_LIKE(format_index, first_index)
#define SELDOM(condition) (condition)
#define OUT_OF_LINE
#endif

#endif
