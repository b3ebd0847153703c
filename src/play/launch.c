/* launch.c - from what the player asked for to the setup of a game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/launch.h"

#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "game/adventure/daily.h"
#include "game/classic/classic.h"
#include "profile/profile.h"
#include "store/clock.h"
#include "store/level_file.h"
#include "store/level_folder.h"
#include "store/paths.h"
#include "team/sheet.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

uint64_t launch_random_seed(void) {
    /* Nine digits at most, so that it is easy to pass on. */
    enum { SEEDS = 1000000000 };
    struct rng rng =
        rng_stream((uint64_t)clock_now_ns(), RNG_TERRAIN, (int)getpid(), (int)(time(NULL) % SEEDS));
    return (uint64_t)rng_below(&rng, SEEDS);
}

uint64_t launch_daily_seed(time_t now) {
    struct tm today = {0};
    gmtime_r(&now, &today);
    int date = (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
    return (uint64_t)date;
}

struct diag *launch_error_blame(struct launch_error *error, const char *path, bool players_file) {
    free(error->path);
    error->path = memory_copy_text(path, strlen(path));
    error->players_file = players_file;
    error->faults.translate = translate;
    return &error->faults;
}

void launch_error_free(struct launch_error *error) {
    free(error->path);
    diag_free(&error->faults);
    *error = (struct launch_error){0};
}

static bool level_folder_is_sound(struct level_folder *levels, int first, const char *folder,
                                  struct launch_error *error) {
    if (first >= levels->count) {
        diag_error(launch_error_blame(error, folder, false), 0, 0,
                   N_("the shipped levels are missing; install the game, or set "
                      "POKEROGUEC_DATADIR to its data folder"));
        return false;
    }
    for (int i = first; i < levels->count; i++) {
        if (!levels->list[i].level) {
            *launch_error_blame(error, levels->list[i].path, false) = levels->list[i].faults;
            levels->list[i].faults = (struct diag){0};
            return false;
        }
    }
    return true;
}

static bool take_shipped_levels(int first, struct setup *setup, struct launch_error *error) {
    char *folder = paths_shipped("levels");
    struct level_folder levels;
    level_folder_load(&levels, folder);
    bool sound = level_folder_is_sound(&levels, first, folder, error);
    for (int i = first; sound && i < levels.count && setup->level_count < GAME_LEVELS_MAX; i++) {
        setup->levels[setup->level_count++] = levels.list[i].level;
        levels.list[i].level = NULL;
    }
    setup->shipped = true;
    level_folder_free(&levels);
    free(folder);
    return sound;
}

static bool take_level(const char *path, struct setup *setup, struct launch_error *error) {
    setup->levels[0] = level_file_read(path, launch_error_blame(error, path, true));
    if (!setup->levels[0])
        return false;
    setup->level_count = 1;
    launch_error_free(error);
    return true;
}

/* A random team is at the level of the other. */
static void take_teams(const struct versus_plan *plan, struct setup *setup) {
    struct rng rng = rng_stream(setup->seed, RNG_TRAINERS, 0, 0);
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct named_team *team = &setup->teams[setup->team_count++];
        const struct named_team *other = &plan->teams[other_side(side)];
        *team = plan->teams[side];
        if (team->count == 0) {
            struct team_sheet drawn = team_sheet_draw(&rng);
            *team = team_sheet_to_team(&drawn);
            if (other->count > 0)
                named_team_set_level(team, named_team_top_level(other));
        }
        if (plan->level)
            named_team_set_level(team, plan->level);
    }
    setup->opponent = (uint8_t)plan->opponent;
}

bool launch_prepare(const struct launch_plan *launch, struct setup *out,
                    struct launch_error *error) {
    *out = (struct setup){.mode = launch->mode,
                          .seed = launch->seeded ? launch->seed : launch_random_seed(),
                          .turn_based = launch->turn_based};
    bool default_trainers = launch->trainer_count == LAUNCH_DEFAULT;
    switch (launch->mode) {
    case MODE_CLASSIC:
        out->trainer_count = default_trainers ? CLASSIC_DEFAULT_TRAINERS : launch->trainer_count;
        break;
    case MODE_ADVENTURE:
        out->trainer_count = default_trainers ? ADVENTURE_DEFAULT_TRAINERS : launch->trainer_count;
        out->difficulty = launch->difficulty;
        out->variant = launch->variant;
        out->custom = launch->custom && !launch->daily;
        out->charm = (uint8_t)launch->charm;
        /* The daily table is for games that were the same for everyone. */
        out->daily = launch->daily && out->trainer_count == ADVENTURE_DEFAULT_TRAINERS;
        out->turn_based = true;
        if (launch->daily)
            daily_set_rule(out);
        break;
    case MODE_VERSUS:
        take_teams(&launch->versus, out);
        break;
    case MODE_ARCADE:
        return launch->level_path ? take_level(launch->level_path, out, error)
                                  : take_shipped_levels(launch->first_level, out, error);
    }
    return true;
}

void launch_mark_custom(struct launch_plan *launch) {
    struct profile profile;
    profile_load(&profile, NULL);
    launch->custom = !profile_allows(&profile, &launch->variant, launch->charm);
    profile_free(&profile);
}

struct variant_text launch_command_line(const struct setup *setup) {
    const struct variant *variant = &setup->variant;
    struct variant_text line = {""};
    size_t size = sizeof line.text;
    sentence_add(line.text, size, "pokeroguec --mode=adventure --seed=%" PRIu64 " --difficulty=%s",
                 setup->seed, difficulty_words[setup->difficulty]);
    if (setup->trainer_count != ADVENTURE_DEFAULT_TRAINERS)
        sentence_add(line.text, size, "--numtrainers=%d", setup->trainer_count);
    if (variant->rank > 0)
        sentence_add(line.text, size, "--rank=%d", variant->rank);
    if (variant->challenges)
        sentence_add(line.text, size, "--challenge=%s", variant_challenge_words(variant).text);
    if (variant_starter_count(variant) > 0)
        sentence_add(line.text, size, "--starters=%s", variant_starter_words(variant).text);
    if (setup->charm != CHARM_NONE)
        sentence_add(line.text, size, "--charm=%s", variant_dex_word(DEX_CHARM, setup->charm).text);
    return line;
}
