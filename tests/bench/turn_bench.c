/* turn_bench.c - prints the engine's mean microseconds for a classic turn with nobody yet beaten.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"
#include "game/game.h"
#include "store/clock.h"

#include <stdio.h>

enum { SEEDS = 1000, COMMANDS_PER_GAME = 100 };

int main(int argc, char **argv) {
    struct setup setup = {.mode = MODE_CLASSIC};
    if (argc != 2 || !number_parse_int(argv[1], 0, TRAINERS_MAX, &setup.trainer_count)) {
        fprintf(stderr, "Usage: %s TRAINERS\n", argv[0]);
        return 2;
    }
    static struct game game;
    static struct events events;
    struct rng rng = {1};
    int64_t total_ns = 0, turns = 0;
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        game_start(&game, &setup, &events);
        /* A game counts up to its first face-off. */
        for (int i = 0; i < COMMANDS_PER_GAME && game.phase == PHASE_WALK; i++) {
            struct command step = command_step((enum direction)rng_below(&rng, DIRECTION_COUNT));
            struct point from = game.field.player.at;
            int64_t start_ns = clock_now_ns();
            game_apply(&game, step, &events);
            int64_t spent_ns = clock_now_ns() - start_ns;
            /* A step that goes nowhere costs next to nothing, and would flatter the mean. */
            if (!point_equal(game.field.player.at, from)) {
                total_ns += spent_ns;
                turns++;
            }
        }
        game_free(&game);
    }
    printf("%.2f\n", (double)total_ns / (double)turns / 1000);
    return 0;
}
