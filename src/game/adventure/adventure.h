/* adventure.h - the whole run, and what a screen or the bot may want to know about it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_ADVENTURE_H
#define POKEROGUEC_GAME_ADVENTURE_ADVENTURE_H
#include "game/rules.h"

enum {
    ADVENTURE_DEFAULT_TRAINERS = 4,
    STARTER_LEVEL = 5,
    FIRST_FOE_LEVEL = 3,
    FIRST_LEVEL_CAP = 15,
    LEVELS_PER_BADGE = 8,
    SPRINT_BADGES = 2,
    SPRINT_BATTLES = 2,
    QUARTERS = 4, /* in a level */
};

extern const struct rules adventure_rules;

static inline const struct visited_map *adventure_map(const struct adventure *adventure) {
    return &adventure->archive->maps[adventure->map_index];
}

static inline bool adventure_has_badge(const struct adventure *adventure, int gym) {
    return traveller_has_badge(&adventure->player, gym);
}

/* Copies into the adventure what its rules need of the setup. */
void adventure_adopt_variant(struct game *game);

static inline bool adventure_has(const struct adventure *adventure, int challenge) {
    return variant_has(&adventure->player.variant, challenge);
}

/* The League goes on after the title, with no way out but a loss. */
static inline bool adventure_is_past_the_end(const struct adventure *adventure) {
    return adventure->champion && adventure_has(adventure, CHALLENGE_ENDLESS);
}

static inline int adventure_badges_for_league(const struct adventure *adventure) {
    return adventure_has(adventure, CHALLENGE_SPRINT) ? SPRINT_BADGES : BADGES_FOR_LEAGUE;
}

/* Those before it count as won. */
static inline int adventure_first_league_battle(const struct adventure *adventure) {
    return adventure_has(adventure, CHALLENGE_SPRINT) ? LEAGUE_BATTLES - SPRINT_BATTLES : 0;
}

int adventure_badge_count(const struct adventure *adventure);
static inline bool adventure_league_is_open(const struct adventure *adventure) {
    return adventure_badge_count(adventure) >= adventure_badges_for_league(adventure);
}
/* The cap that foes go by, and the player's own, which is higher in a solo run. */
int adventure_usual_level_cap(const struct adventure *adventure);
int adventure_level_cap(const struct adventure *adventure);
/* The species of which the dex knows at least that much. */
int adventure_dex_count(const struct adventure *adventure, enum dex_entry least);
/* Where to go next: the nearest gym, the League once it is open, or SITE_NONE when all is won. */
int adventure_goal(const struct adventure *adventure);

/* Whether a creature that ends a battle fainted is gone, with no reviving it before that. */
static inline bool adventure_fainting_is_final(const struct game *game) {
    return game->setup.difficulty == DIFFICULTY_NUZLOCKE;
}

/* Such a run earns nothing. */
static inline bool adventure_is_custom(const struct setup *setup) {
    return setup->custom || setup->trainer_count != ADVENTURE_DEFAULT_TRAINERS;
}

#endif
