/* level_file.h - a level from its file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_LEVEL_FILE_H
#define POKEROGUEC_STORE_LEVEL_FILE_H
#include "level/level.h"

#define LEVEL_FILE_SUFFIX ".level"

/* level_parse on the file, whose name without folder or suffix is the level's default name. */
struct level *level_file_read(const char *path, struct diag *diag);

#endif
