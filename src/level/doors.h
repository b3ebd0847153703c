/* doors.h - warning of doors that stay shut. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_DOORS_H
#define POKEROGUEC_LEVEL_DOORS_H
#include "level/level.h"

/* For a level that could be won with every door open. */
void doors_check(const struct level *level, struct diag *diag);

#endif
