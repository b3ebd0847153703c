/* creature_spec.h - creatures, moves and the like as a command line writes them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_CREATURE_SPEC_H
#define POKEROGUEC_CLI_CREATURE_SPEC_H
#include "battle/creature.h"
#include "text/dex_names.h"

/* dex_find for an argument, which may be in the locale's encoding or in UTF-8. */
int spec_find_name(enum dex_kind kind, const char *text);

/* Each reports what is wrong with `text`, and returns false. */
bool spec_read_name(enum dex_kind kind, const char *text, int *id);
/* Such as "Pikachu,level=50,moves=Thunderbolt/Quick Attack". */
bool spec_read_creature(const char *text, struct creature *creature, int *stage);

/* After reporting an unknown name: the nearest one offered to `spelling`, if that is near. */
void spec_suggest(const struct spelling *spelling);
/* The paragraph of --help on how to write a creature. */
const char *spec_creature_help(void);

#endif
