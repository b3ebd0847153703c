/* rules.h - the `rules` of a level's script, with the `status` that shows their counters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_RULES_H
#define POKEROGUEC_LEVEL_RULES_H
#include "level/level.h"
#include "syntax/value.h"

/* What earlier errors have left certain. A rule is not blamed for the rest. */
struct certainty {
    bool map;    /* every letter on it is known */
    bool kinds;  /* so is what each stands for */
    bool script; /* no setting was left out */
};

/* `list` and `status` may be NULL. The level's marks must have been read. */
void rules_read(const config_setting_t *list, const config_setting_t *status,
                struct certainty certain, struct level *level, struct diag *diag);

#endif
