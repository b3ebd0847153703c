/* names.h - species, moves and the like as team text names them, which is in English. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_NAMES_H
#define POKEROGUEC_TEAM_NAMES_H
#include "battle/creature.h"
#include "text/dex_names.h"

/* As Showdown spells them. */
const char *team_name(enum dex_kind kind, int id);
const char *team_species_name(const struct creature *creature);
const char *team_stat_name(int stat);

/* Each takes older spellings too, and gives -1 for a name that it does not know. */
int team_find(enum dex_kind kind, const char *typed);
int team_find_species(const char *typed, uint8_t *form);
int team_find_stat(const char *typed);

/* Whether Showdown lets a creature of this generation hold it, though it has no effect here. */
bool team_is_idle_item(const char *typed);

const char *team_nearest_name(enum dex_kind kind, const char *typed);

#endif
