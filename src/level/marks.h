/* marks.h - what the letters of a map stand for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_MARKS_H
#define POKEROGUEC_LEVEL_MARKS_H
#include "level/map_text.h"
#include "syntax/value.h"

/* The values of `moves`, by enum motion. */
extern const char *const marks_motion_names[MOTION_STILL + 1];

/* Reads the `marks` group, which may be NULL, and counts the enemies and crates. A script that is
 * not `complete` may have lost definitions to its errors. False if a mark's kind is left in doubt.
 */
bool marks_read(const config_setting_t *group, bool complete, const struct map_text *map_text,
                struct level *level, struct diag *diag);

#endif
