/* teams.h - teams from their text, and versus battles between them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_TEAMS_H
#define POKEROGUEC_TESTS_SUPPORT_TEAMS_H
#include "play/play.h"
#include "team/sheet.h"

#define TEAMS ".local/share/pokeroguec/teams/"

/* Each fails the test on an error. */
struct team_sheet teams_read(const char *text);
/* Of the players' teams in tests/data/teams. */
struct team_sheet teams_sample(const char *name);
/* Any values at all, and nicknames made to mislead a reader. */
struct team_sheet teams_arbitrary(struct rng *rng);
void teams_assert_same(const struct team_sheet *a, const struct team_sheet *b, bool with_nicknames);

/* With the seed 1, and recorded under `name` unless that is NULL. */
struct play *teams_versus(const char *first, const char *second, int opponent, const char *name);

#endif
