/* markers.h - annotations that xgettext and the compiler read. */
#ifndef POKEROGUEC_BASE_MARKERS_H
#define POKEROGUEC_BASE_MARKERS_H

/* Puts a text in the catalogue without translating it here. */
#define N_(text) text

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#endif

#endif
