/* bot.h - a player for any mode, who uses the same commands as a person. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_BOT_H
#define POKEROGUEC_BOT_BOT_H
#include "bot/puzzle.h"
#include "game/game.h"

/* Six keys a second: no faster than a person taps. */
enum { BOT_TICKS_PER_KEY = FIELD_TICKS_PER_SECOND / 6 };

/* After this many moves in a level without getting anywhere it takes a risk, for a few moves. */
enum { BOT_PATIENCE_MOVES = 150, BOT_RECKLESS_MOVES = 12 };

/* What it remembers of its stay on one map of an adventure. A badge or a defeat ends the stay. */
struct stay {
    int map_index, badges;
    int moves;
    bool shopped;
    unsigned dared; /* a bit for each kind of thing that it has taken on */
};

/* The defeats at each gym and the League since it won its last badge. */
struct setbacks {
    int badges;
    int defeats[SITE_COUNT];
};

/* Yardsticks for the balance of an adventure. Each differs from the best in one way only. */
enum bot_skill {
    BOT_BEST,
    BOT_BLUNT,    /* has no use for status moves */
    BOT_MASHER,   /* always the move with most expected damage, and switches only when forced */
    BOT_CARELESS, /* drafts and encounters at random */
    BOT_RUSHER,   /* straight to each gym, with no detour */
    BOT_HOARDER,  /* clears every map next to its route before each gym */
};
enum { BOT_SKILL_COUNT = BOT_HOARDER + 1 };

static inline bool bot_uses_status_moves(enum bot_skill skill) {
    return skill != BOT_BLUNT && skill != BOT_MASHER;
}

/* As the command line has them. */
extern const char *const bot_skill_names[BOT_SKILL_COUNT];

/* What the bot remembers. None of it is part of the game. */
struct bot {
    enum bot_skill skill; /* BOT_BEST, unless changed after bot_start */
    struct rng rng;
    struct stay stay;
    struct setbacks setbacks;
    struct point route_map; /* the one whose neighbours a hoarder is touring */
    /* In the current level: */
    struct puzzle_plan plan;
    int ticks_to_wait;
    int idle_moves; /* since it last got anywhere */
    int dots_left;
    int visits;
    int last_visit[GRID_HEIGHT][GRID_WIDTH]; /* to each mark's cell, counted in `visits` */
};

/* The answer to a prompt that leaves no choice. */
static inline struct command bot_go_on(const struct game *game) {
    return (struct command){.kind = game_choices(game).list[0].kind};
}

void bot_start(struct bot *bot, uint64_t seed);
/* A command that the game will accept. It must not be over. */
struct command bot_choose(struct bot *bot, const struct game *game);

#endif
