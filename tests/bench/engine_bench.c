/* engine_bench.c - prints the engine's slowest command, and the time to generate the whole world.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/bosses.h"
#include "play/play.h"
#include "store/clock.h"
#include "world/world.h"

#include <stdio.h>
#include <time.h>

enum { SEEDS = 10 };

static double processor_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / (double)NS_PER_MS;
}

/* Over whole recorded games, so that new maps, the rival and checkpoints all count. The bot's own
 * thinking does not, nor a turn against a boss, who searches; choice_bench times that. */
static double slowest_command_ms(enum mode mode, const char *record_path) {
    double slowest = 0;
    struct launch_plan plan = {
        .mode = mode, .seeded = true, .trainer_count = LAUNCH_DEFAULT, .record_path = record_path};
    for (plan.seed = 1; plan.seed <= SEEDS; plan.seed++) {
        struct launch_error error = {0};
        struct play *play = play_start(&plan, NULL, &error);
        if (!play) {
            fprintf(stderr, "%s: %s\n", error.path, error.faults.entries[0].cause);
            exit(EXIT_FAILURE);
        }
        while (game_result(&play->game) == RESULT_UNDECIDED) {
            struct command command = play_ask_bot(play);
            bool foe_searches =
                play->game.phase == PHASE_BATTLE && opponent_is_boss(play->game.adventure.opponent);
            double start = processor_ms();
            if (play_apply(play, command) != REFUSAL_NONE)
                exit(EXIT_FAILURE);
            double spent = processor_ms() - start;
            slowest = !foe_searches && spent > slowest ? spent : slowest;
        }
        play_end(play);
        remove(record_path);
    }
    return slowest;
}

static double whole_world_seconds(void) {
    double start = processor_ms();
    struct place place;
    for (int y = -WORLD_RADIUS; y <= WORLD_RADIUS; y++)
        for (int x = -WORLD_RADIUS; x <= WORLD_RADIUS; x++)
            world_generate(1, (struct point){x, y}, &place);
    return (processor_ms() - start) / 1e3;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "Usage: %s SCRATCH_FILE\n", argv[0]);
        return 2;
    }
    printf("%f\n", slowest_command_ms(MODE_CLASSIC, argv[1]));
    printf("%f\n", slowest_command_ms(MODE_ADVENTURE, argv[1]));
    printf("%f\n", whole_world_seconds());
    return 0;
}
