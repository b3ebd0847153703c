/* game.h - the whole state of a game of any mode, and the one way to change it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_GAME_H
#define POKEROGUEC_GAME_GAME_H
#include "battle/battle.h"
#include "field/level_state.h"
#include "game/adventure/state.h"
#include "game/command.h"
#include "game/named_team.h"
#include "game/versus/state.h"

/* Goes up whenever the same seed and commands would give another game, or other bytes for it. */
enum { RULES_VERSION = 2 };

enum { GAME_LEVELS_MAX = 64, GAME_TEAMS_MAX = 4 };

/* Saves hold these numbers. */
enum mode { MODE_CLASSIC, MODE_ARCADE, MODE_ADVENTURE, MODE_VERSUS };
enum { MODE_COUNT = MODE_VERSUS + 1 };

/* What the game waits for. Append only: saves hold these numbers. */
enum phase {
    PHASE_WALK,
    PHASE_FACE_OFF, /* with the field's first contact */
    PHASE_BUILDING,
    PHASE_LEVEL,
    PHASE_LEVEL_CLEARED,
    PHASE_OVER,
    PHASE_STARTER,
    PHASE_BATTLE,     /* for an order or a replacement, as battle_prompt says */
    PHASE_BATTLE_END, /* its outcome is on show */
    PHASE_NEWCOMER,   /* a catch with a full party */
    PHASE_LESSONS,
    PHASE_EVOLUTION,
    PHASE_REWARD,
    PHASE_CENTER,
    PHASE_MART,
    PHASE_INTERLUDE, /* before each battle of the League */
    PHASE_HALL_OF_FAME,
    PHASE_ENCOUNTER,
};
enum { PHASE_COUNT = PHASE_ENCOUNTER + 1 };

enum game_event {
    EVENT_TRAINER_BEATEN = EVENTS_OF_GAME, /* who: the kind; after: how many are left */
};

enum result { RESULT_UNDECIDED, RESULT_WON, RESULT_LOST };

/* All that is settled before a game starts. */
struct setup {
    enum mode mode;
    uint64_t seed;
    int trainer_count;
    enum difficulty difficulty;
    uint8_t charm; /* that the player starts an adventure with, or CHARM_NONE */
    struct variant variant;
    bool custom; /* it went beyond what was unlocked; adventure_is_custom knows other causes */
    bool daily;
    bool turn_based; /* no level runs in real time */
    bool shipped;    /* the levels are the shipped sequence, or the end of it */
    int level_count;
    struct level *levels[GAME_LEVELS_MAX];
    /* The two sides of a versus battle, or an adventure's guests: */
    int team_count;
    struct named_team teams[GAME_TEAMS_MAX];
    uint8_t opponent; /* in versus: an enum skill, or VERSUS_SECOND_PLAYER */
};

/* A copy shares the levels and the archive and is not freed; it can play on within a level. */
struct game {
    struct setup setup;
    uint8_t phase; /* enum phase */
    struct field field;
    uint32_t archive_revision; /* changes whenever the archive does; not saved */
    /* While a level is played or just over: */
    int level_index;
    int score_before_level;
    struct level_state level_state;
    struct adventure adventure;
    struct versus versus;
};

/* Arcade needs a level or more, and versus two teams. */
bool setup_is_playable(const struct setup *setup);

/* Takes over the setup's levels. `events` is emptied first and may be NULL, as in game_apply. */
void game_start(struct game *game, const struct setup *setup, struct events *events);
void game_free(struct game *game);

/* What its mode is like: whether a run goes on from one session to the next, and whether the player
 * travels with creatures, so that `adventure` is in use. */
bool game_is_saved(const struct game *game);
bool game_has_party(const struct game *game);

/* The teams that it has to pass on, from 0: the player's first. Empty after the last. */
struct party_view game_team(const struct game *game, int index);

/* Empty only when the game is over. */
struct choices game_choices(const struct game *game);
/* The refusal that game_apply would give. It is cheap enough to ask for each row of a menu. */
enum refusal game_check(const struct game *game, struct command command);
static inline bool game_allows(const struct game *game, struct command command) {
    return game_check(game, command) == REFUSAL_NONE;
}
/* A refused command changes nothing. */
enum refusal game_apply(struct game *game, struct command command, struct events *events);

enum result game_result(const struct game *game);
/* It takes no more commands. A won game need not be over: a champion's world stays open. */
bool game_is_over(const struct game *game);
int game_score(const struct game *game);
/* Whether the game wants FIELD_TICKS_PER_SECOND ticks a second. */
static inline bool game_is_in_real_time(const struct game *game) {
    return game->phase == PHASE_LEVEL && game->field.pace == FIELD_REAL_TIME;
}

#endif
