/* builtin.h - the levels of the adventure's gyms and landmarks, which are compiled in. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_BUILTIN_H
#define POKEROGUEC_LEVEL_BUILTIN_H
#include "level/level.h"

/* A family is all whose file's name has that part: "gyms/rock-" or "landmarks/". */
int builtin_count(const char *family);
/* To be freed. `index` is below the family's count. */
struct level *builtin_level(const char *family, int index);

#endif
