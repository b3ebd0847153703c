/* team_argument.h - a TEAM on the command line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_TEAM_ARGUMENT_H
#define POKEROGUEC_CLI_TEAM_ARGUMENT_H
#include "team/sheet.h"

/* Reports what is wrong with it, and any notes. A random team is drawn from `rng`. */
bool team_argument_read(const char *text, struct rng *rng, struct team_sheet *out);
/* Whether `text` is meant as a team rather than as one creature, where either may stand. */
bool team_argument_is_team(const char *text);
/* The paragraph of --help on what a TEAM is. */
const char *team_argument_help(void);

#endif
