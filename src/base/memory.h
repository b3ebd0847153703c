/* memory.h - allocation that cannot fail. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_MEMORY_H
#define POKEROGUEC_BASE_MEMORY_H
#include <stddef.h>

/* Every input has a size limit and a run is stored after each command, so running out of memory
 * loses nothing and is not worth a path of its own: these call memory_exhausted. Release with
 * free. */
void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);
/* The first `length` bytes of `text`, with a NUL after them. */
char *memory_copy_text(const char *text, size_t length);

/* Says so, and ends the program. The core has no I/O, so it is defined in cli/report.c. */
_Noreturn void memory_exhausted(void);

#endif
