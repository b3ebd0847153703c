/* launch.h - from what the player asked for to the setup of a game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_LAUNCH_H
#define POKEROGUEC_PLAY_LAUNCH_H
#include "game/game.h"
#include "text/variant_text.h"

#include <time.h>

enum { LAUNCH_DEFAULT = -1 };

struct versus_plan {
    struct named_team teams[SIDE_COUNT]; /* an empty one for a random team */
    int opponent;                        /* an enum skill, or VERSUS_SECOND_PLAYER */
    int level;                           /* of every creature; 0 for as written */
    bool chosen;                         /* else a menu fills in the usual */
};

struct launch_plan {
    enum mode mode;
    bool seeded; /* else each game draws a seed of its own */
    uint64_t seed;
    int trainer_count; /* or LAUNCH_DEFAULT */
    enum difficulty difficulty;
    int charm; /* to start an adventure with, or CHARM_NONE */
    struct variant variant;
    bool custom; /* it goes beyond what is unlocked */
    bool daily;
    bool turn_based;
    const char *level_path; /* NULL for the shipped sequence */
    int first_level;        /* of that sequence, from 0 */
    struct versus_plan versus;
    const char *record_path; /* a new file for a replay, or NULL */
};

/* Why a game cannot start. Start from all zeros. */
struct launch_error {
    bool players_file; /* the fault is in a file that the player named, not in the machine */
    char *path;
    struct diag faults;
};

/* Reads the levels that the game will need. On false, `error` needs launch_error_free. */
bool launch_prepare(const struct launch_plan *launch, struct setup *out,
                    struct launch_error *error);
/* Names the file, and returns the list to add its faults to. */
struct diag *launch_error_blame(struct launch_error *error, const char *path, bool players_file);
void launch_error_free(struct launch_error *error);

/* Sets `custom` by what the profile has unlocked. */
void launch_mark_custom(struct launch_plan *launch);

/* What to type to start the same adventure. It needs no quotes in a shell. */
struct variant_text launch_command_line(const struct setup *setup);

uint64_t launch_random_seed(void);
/* The UTC date as a number, such as 20261225. */
uint64_t launch_daily_seed(time_t now);

#endif
