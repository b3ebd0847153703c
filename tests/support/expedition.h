/* expedition.h - adventures set up in a given situation. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_EXPEDITION_H
#define POKEROGUEC_TESTS_SUPPORT_EXPEDITION_H
#include "game/adventure/adventure.h"

/* At the choice of a starter, and just after it. Release with expedition_free. */
struct game *expedition_new(uint64_t seed, enum difficulty difficulty, int trainer_count);
struct game *expedition_start(uint64_t seed, enum difficulty difficulty);
/* For good; expedition_start does this. */
void expedition_send_rival_away(struct game *game);
void expedition_free(struct game *game);

#define APPLY(game, kind, ...) game_apply(game, (struct command){kind, {__VA_ARGS__}}, NULL)
#define MUST(game, kind, ...) ck_assert_int_eq(APPLY(game, kind, __VA_ARGS__), REFUSAL_NONE)

/* With perfect genes, and just that move. */
struct creature expedition_creature(int species, int level, int move);
void expedition_set_party(struct game *game, struct creature creature, int count);

void expedition_clear_map(struct game *game);
/* Each moves the player there at once. */
void expedition_go_to_map(struct game *game, struct point map);
void expedition_stand_on(struct game *game, enum terrain terrain);

/* Starts a battle, in which the foe is then replaced by exactly that creature. */
void expedition_meet_wild(struct game *game, struct creature foe);
void expedition_meet_leader(struct game *game, int gym, struct creature foe);
/* To the end of the battle, with the first move and the next member. Returns the orders given. */
int expedition_fight_on(struct game *game);

#endif
