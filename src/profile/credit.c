/* credit.c - adding to a profile what a run has earned. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/credit.h"

#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "game/snapshot.h"
#include "profile/streak.h"
#include "store/run_reader.h"

#include <stdlib.h>
#include <string.h>

static int add_run(struct profile *profile, struct profile_run run) {
    profile->runs = memory_resize(profile->runs, (size_t)profile->run_count + 1, sizeof run);
    profile->runs[profile->run_count++] = run;
    return profile->run_count;
}

static int find_or_add_run(struct profile *profile, struct profile_run run) {
    for (int i = 0; i < profile->run_count; i++)
        if (profile->runs[i].id == run.id)
            return i + 1;
    return add_run(profile, run);
}

static void earn(int *earned_by, int run) {
    if (!*earned_by)
        *earned_by = run;
}

static void earn_species(struct profile *profile, int run, int species, enum lifetime_entry most) {
    for (int entry = 0; entry <= (int)most; entry++)
        earn(&profile->dex[species][entry], run);
}

/* Of copies that end differently, the best stands. */
static bool is_better(enum result result, enum result before) {
    return before != RESULT_WON && result != before && result != RESULT_UNDECIDED;
}

/* The day's rank may be far above the player's, and must not skip those between. */
static void open_ranks(struct profile *profile, int run, int rank_won) {
    if (profile->runs[run - 1].daily && rank_won > profile_rank(profile))
        return;
    for (int rank = 1; rank <= int_min(rank_won + 1, RANK_MAX); rank++)
        earn(&profile->ranks[rank], run);
}

static void credit_measures(struct profile *profile, int run, enum result result,
                            struct measures *measures) {
    if (is_better(result, profile->runs[run - 1].result))
        profile->runs[run - 1].result = (uint8_t)result;
    open_ranks(profile, run, measures->of[MEASURE_RANK_WON]);
    measures->of[MEASURE_RUNS] = profile_count_ended_runs(profile);
    measures->of[MEASURE_STREAK] =
        profile->runs[run - 1].daily ? streak_on(profile, 0).longest : MEASURE_UNKNOWN;
    measures->of[MEASURE_LIFETIME_CAUGHT] = profile_count_species(profile, LIFETIME_CAUGHT);
    measures->of[MEASURE_LIFETIME_FAMOUS] = profile_count_species(profile, LIFETIME_FAMOUS);
    achievements_advance(profile->achievements, measures, run);
}

static void add_champion(struct profile *profile, int run, const struct game *game) {
    const struct traveller *player = &game->adventure.player;
    struct champion champion = {run, game->setup.seed, .party_count = player->party_count};
    memcpy(champion.party, player->party, (size_t)player->party_count * sizeof *player->party);
    if (profile->champion_count == CHAMPIONS_MAX)
        memmove(profile->champions, profile->champions + 1,
                (size_t)--profile->champion_count * sizeof champion);
    profile->champions = memory_resize(profile->champions, CHAMPIONS_MAX, sizeof champion);
    profile->champions[profile->champion_count++] = champion;
}

static void credit_game(struct profile *profile, int run, const struct game *game,
                        struct measures *measures) {
    const struct adventure *adventure = &game->adventure;
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (adventure->dex[species] != DEX_UNKNOWN)
            earn_species(profile, run, species,
                         adventure->dex[species] == DEX_CAUGHT ? LIFETIME_CAUGHT : LIFETIME_SEEN);
    if (game->phase == PHASE_HALL_OF_FAME) {
        for (int member = 0; member < adventure->player.party_count; member++)
            earn_species(profile, run, adventure->player.party[member].species, LIFETIME_FAMOUS);
        if (profile->runs[run - 1].result != RESULT_WON)
            add_champion(profile, run, game);
    }
    measures_take(measures, game);
    credit_measures(profile, run, game_result(game), measures);
}

static bool has_won_badge(const struct events *events) {
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == EVENT_BADGE_WON)
            return true;
    return false;
}

/* How much of a run is the player's own, in commands: all of it, or if the bot has had a hand in
 * it, up to the last Hall of Fame before that. */
static int64_t own_commands(struct run_reader *reader) {
    int64_t won_at = -1;
    do {
        if (!reader->entry.assisted && snapshot_phase(&reader->state) == PHASE_HALL_OF_FAME)
            won_at = reader->entry.command_count;
    } while (run_reader_take(reader));
    return reader->entry.assisted ? won_at : reader->entry.command_count;
}

/* Only a few states are decoded: at each badge, in the Hall of Fame, and the last. */
static void credit_frames(struct profile *profile, int run, struct run_reader *reader,
                          int64_t commands, struct game *game) {
    struct measures measures = {0};
    do {
        if (reader->entry.kind == RUN_COMMAND)
            measures_count(&measures, &reader->events);
        bool is_milestone = reader->entry.command_count == commands ||
                            snapshot_phase(&reader->state) == PHASE_HALL_OF_FAME ||
                            has_won_badge(&reader->events);
        if (is_milestone && run_reader_load(reader, game))
            credit_game(profile, run, game, &measures);
    } while (reader->entry.command_count < commands && run_reader_take(reader));
}

static int credit_adventure(struct profile *profile, struct run_reader *reader, struct game *game) {
    struct profile_run record = {.seed = game->setup.seed,
                                 .started_at_ms = reader->entry.played_at_ms,
                                 .daily = game->setup.daily};
    record.id = run_reader_identify(reader, record.seed);
    int64_t own = own_commands(reader);
    if (snapshot_phase(&reader->state) == PHASE_STARTER)
        return 0;
    int run = find_or_add_run(profile, record);
    if (reader->entry.command_count > profile->runs[run - 1].commands)
        profile->runs[run - 1].commands = reader->entry.command_count;
    if (own >= 0 && !adventure_is_custom(&game->setup) && run_reader_rewind(reader))
        credit_frames(profile, run, reader, own, game);
    return run;
}

static int credit_with(struct profile *profile, const char *path, int descriptor,
                       struct game *scratch) {
    struct run_reader *reader = run_reader_try(path, descriptor);
    bool is_adventure = reader->stop == RUN_NOT_STOPPED && run_reader_load_setup(reader, scratch) &&
                        game_has_party(scratch);
    int run = is_adventure ? credit_adventure(profile, reader, scratch) : 0;
    run_reader_close(reader);
    return run;
}

int credit_file(struct profile *profile, const char *path, int descriptor) {
    struct game *scratch = memory_zeroed(1, sizeof *scratch);
    int run = credit_with(profile, path, descriptor, scratch);
    game_free(scratch);
    free(scratch);
    return run;
}

static int by_id(const void *a, const void *b) {
    uint64_t first = ((const struct profile_run *)a)->id;
    uint64_t second = ((const struct profile_run *)b)->id;
    return (first > second) - (first < second);
}

static bool has_news(const struct run_summary *save, const struct profile_run *known) {
    if (!run_summary_is_adventure(save) || !save->begun)
        return false;
    return !known || save->commands > known->commands ||
           (!save->assisted && !save->custom && is_better(save->result, known->result));
}

void credit_saves(struct profile *profile, const struct saves *saves) {
    size_t count = (size_t)profile->run_count;
    struct profile_run *sorted = memory_zeroed(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = profile->runs[i];
    qsort(sorted, count, sizeof *sorted, by_id);

    struct game *scratch = memory_zeroed(1, sizeof *scratch);
    for (int i = saves->count - 1; i >= 0; i--) {
        const struct save *save = &saves->list[i];
        struct profile_run wanted = {.id = save->run.id};
        if (has_news(&save->run, bsearch(&wanted, sorted, count, sizeof wanted, by_id)))
            credit_with(profile, save->path, RUN_BY_PATH, scratch);
    }
    game_free(scratch);
    free(scratch);
    free(sorted);
}

/* A score does not tell the rank, so a win counts as one at the lowest. */
static struct measures measures_of_score(const struct score *score, enum difficulty difficulty) {
    struct measures measures = {0};
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        measures.of[measure] = MEASURE_UNKNOWN;
    int badges = measures.of[MEASURE_BADGES] = score->summary.badges;
    measures.of[MEASURE_STAGE] =
        badges < BADGES_FOR_LEAGUE ? badges : BADGES_FOR_LEAGUE + score->won;
    measures.of[MEASURE_SPECIES] = score->summary.caught;
    measures.of[MEASURE_DIFFICULTY] = (int)difficulty;
    if (score->won && difficulty != DIFFICULTY_CASUAL)
        measures.of[MEASURE_RANK_WON] = 0;
    return measures;
}

static void credit_score(struct profile *profile, const struct score *score,
                         enum difficulty difficulty) {
    int run = add_run(
        profile, (struct profile_run){.seed = score->seed, .daily = score->kind == SCORE_DAILY});
    for (int i = 0; i < PARTY_MAX && score->summary.team[i].species != SPECIES_NONE; i++)
        earn_species(profile, run, score->summary.team[i].species,
                     score->won ? LIFETIME_FAMOUS : LIFETIME_CAUGHT);
    struct measures measures = measures_of_score(score, difficulty);
    credit_measures(profile, run, score->won ? RESULT_WON : RESULT_LOST, &measures);
}

void credit_scores(struct profile *profile, const struct scores *scores) {
    int from_files = profile->run_count;
    for (int i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        int difficulty = score_difficulty(score);
        bool is_news = difficulty >= 0 && !score->assisted;
        for (int run = 0; is_news && run < from_files; run++)
            is_news = profile->runs[run].seed != score->seed;
        if (is_news)
            credit_score(profile, score, (enum difficulty)difficulty);
    }
}
