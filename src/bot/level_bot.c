/* level_bot.c - the bot in a level: it follows its route as far as that looks safe. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/level_bot.h"

#include "base/memory.h"
#include "bot/route.h"
#include "game/level_play.h"

enum {
    STAY = DIRECTION_COUNT,
    OPTIONS = DIRECTION_COUNT + 1,
    LOOK_AHEAD_MOVES = 6,
    TRIALS_PER_CHOICE = 200,
};

struct search {
    struct route route;
    int trials_left;
    struct game futures[LOOK_AHEAD_MOVES + 1];
};

static struct command command_for(const struct game *game, int option) {
    if (option != STAY)
        return command_step((enum direction)option);
    return (struct command){.kind = level_play_wait_kind(game)};
}

/* Those nearest the goal first. Staying comes after getting closer and before going round. */
static void rank_options(const struct route *route, struct point at, int ranked[OPTIONS]) {
    int ranks[OPTIONS];
    for (int i = 0; i < OPTIONS; i++) {
        int option = i < STAY ? (int)direction_straight_first(i) : STAY;
        int fewest = route->fewest[grid_index(at)];
        int rank = option != STAY ? 2 * route->presses[grid_index(at)][option]
                                  : 2 * fewest + (fewest == ROUTE_NO_WAY ? -1 : 1);
        int slot = i;
        for (; slot > 0 && ranks[slot - 1] > rank; slot--) {
            ranks[slot] = ranks[slot - 1];
            ranked[slot] = ranked[slot - 1];
        }
        ranks[slot] = rank;
        ranked[slot] = option;
    }
}

/* Plays one key press and the time until the next; false if it is refused or hurts. */
static bool is_harmless(struct game *future, int option) {
    int energy = future->level_state.energy;
    int lives = future->level_state.lives;
    if (game_apply(future, command_for(future, option), NULL) != REFUSAL_NONE)
        return false;
    for (int tick = option == STAY; game_is_in_real_time(future); tick++) {
        if (tick >= BOT_TICKS_PER_KEY && !future->field.player.sliding)
            break;
        game_apply(future, command_for(future, STAY), NULL);
    }
    return future->level_state.energy >= energy && future->level_state.lives >= lives;
}

/* How many moves from futures[depth] on can be survived, and the option that begins them. */
// NOLINTNEXTLINE(misc-no-recursion): at most LOOK_AHEAD_MOVES deep.
static int safe_moves(struct search *search, int depth, int *best_option) {
    const struct game *now = &search->futures[depth];
    int wanted = LOOK_AHEAD_MOVES - depth;
    if (wanted == 0 || now->phase != PHASE_LEVEL)
        return wanted;

    int ranked[OPTIONS];
    rank_options(&search->route, now->field.player.at, ranked);
    int best = 0;
    for (int i = 0; i < OPTIONS && best < wanted; i++) {
        if (depth == 0)
            search->trials_left = TRIALS_PER_CHOICE;
        if (search->trials_left-- <= 0)
            break;
        search->futures[depth + 1] = *now;
        if (!is_harmless(&search->futures[depth + 1], ranked[i]))
            continue;
        int unused = STAY;
        int moves = 1 + safe_moves(search, depth + 1, &unused);
        if (moves > best) {
            best = moves;
            *best_option = ranked[i];
        }
    }
    return best;
}

static void take_stock(struct bot *bot, const struct game *game) {
    bot->idle_moves = (bot->idle_moves + 1) % (BOT_PATIENCE_MOVES + BOT_RECKLESS_MOVES);
    if (game->level_state.dots_left != bot->dots_left)
        bot->idle_moves = 0;
    bot->dots_left = game->level_state.dots_left;
}

/* Noted before the step, since a teleport never lets the bot stand on it. */
static void note_visit(struct bot *bot, const struct game *game, enum direction way) {
    struct point cell =
        place_slide_end(&game->field.place, MOVER_PLAYER, game->field.player.at, way);
    if (level_mark_index(level_state_glyph(&game->level_state, cell)) == LEVEL_NO_MARK)
        return;
    if (!bot->last_visit[cell.y][cell.x])
        bot->idle_moves = 0;
    bot->last_visit[cell.y][cell.x] = ++bot->visits;
}

static int choose_option(struct bot *bot, const struct game *game) {
    struct search *search = memory_zeroed(1, sizeof *search);
    route_plan(&search->route, bot, game);
    int ranked[OPTIONS];
    rank_options(&search->route, game->field.player.at, ranked);
    int option = ranked[0];
    if (bot->idle_moves < BOT_PATIENCE_MOVES) {
        search->futures[0] = *game;
        /* It knows how each enemy moves, but not what the dice will say. */
        search->futures[0].field.rng.state = rng_next(&bot->rng);
        safe_moves(search, 0, &option);
    }
    free(search);
    return option;
}

struct command level_bot_choose(struct bot *bot, const struct game *game) {
    bool resting_fingers = game_is_in_real_time(game) && bot->ticks_to_wait > 0;
    if (resting_fingers || !level_state_awaits_step(&game->level_state, &game->field)) {
        bot->ticks_to_wait -= resting_fingers;
        return command_for(game, STAY);
    }
    take_stock(bot, game);
    int option = choose_option(bot, game);
    bot->ticks_to_wait = BOT_TICKS_PER_KEY - (option == STAY);
    if (option != STAY)
        note_visit(bot, game, (enum direction)option);
    return command_for(game, option);
}
