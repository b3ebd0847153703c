/* run_summary.c - what a list says of a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/run_summary.h"

#include "game/adventure/adventure.h"
#include "store/run_reader.h"
#include "world/world.h"

#include <limits.h>

/* Several whole adventures long, and read in a few hundredths of a second. */
enum { LONG_FILE_BYTES = 4 << 20 };

bool run_summary_is_adventure(const struct run_summary *summary) {
    return summary->has_game && rules_of_mode(summary->mode)->has_party;
}

static void describe_adventure(const struct game *game, struct run_summary *summary) {
    const struct adventure *adventure = &game->adventure;
    summary->variant = game->setup.variant;
    summary->charm = game->setup.charm;
    summary->trainer_count = game->setup.trainer_count;
    summary->custom = adventure_is_custom(&game->setup);
    summary->progress.badges = adventure_badge_count(adventure);
    summary->progress.caught = adventure_dex_count(adventure, DEX_CAUGHT);
    for (int i = 0; i < adventure->player.party_count; i++) {
        summary->progress.team[i].species = adventure->player.party[i].species;
        summary->progress.team[i].level = adventure->player.party[i].level;
    }
    summary->region = adventure_map(adventure)->region;
    summary->map = adventure_map(adventure)->map;
}

static enum save_state state_of(const struct game *game) {
    if (game_is_over(game))
        return SAVE_OVER;
    return game_has_party(game) && game_result(game) == RESULT_WON ? SAVE_CHAMPION
                                                                   : SAVE_UNFINISHED;
}

struct run_summary run_summary_of(const struct game *game) {
    struct run_summary summary = {.state = (uint8_t)state_of(game),
                                  .has_game = true,
                                  .begun = game->phase != PHASE_STARTER,
                                  .seed = game->setup.seed,
                                  .mode = (uint8_t)game->setup.mode,
                                  .difficulty = (uint8_t)game->setup.difficulty,
                                  .daily = game->setup.daily,
                                  .points = game_score(game),
                                  .result = (uint8_t)game_result(game)};
    if (game_has_party(game))
        describe_adventure(game, &summary);
    return summary;
}

/* Returns why the frames ended, or why the last could not be used. */
static enum run_stop summarise(struct run_reader *reader, bool whole, struct game *game,
                               struct run_summary *out) {
    if (!run_reader_load_setup(reader, game))
        return reader->stop;
    uint64_t id = run_reader_identify(reader, game->setup.seed);
    if (!whole && reader->size > LONG_FILE_BYTES)
        run_reader_seek_last(reader);
    while (run_reader_take(reader))
        continue;
    enum run_stop stop = reader->stop;
    if (!run_reader_load(reader, game))
        return stop == RUN_NEWER ? stop : reader->stop;
    *out = run_summary_of(game);
    out->played_at_ms = reader->entry.played_at_ms;
    out->id = id;
    out->commands = reader->entry.command_count;
    out->assisted = reader->entry.assisted;
    return stop;
}

bool run_summary_read(const char *path, bool whole, struct game *scratch, struct run_summary *out) {
    *out = (struct run_summary){.state = SAVE_DAMAGED};
    struct run_reader *reader = run_reader_try(path, RUN_BY_PATH);
    enum run_stop stop =
        reader->stop == RUN_NOT_STOPPED ? summarise(reader, whole, scratch, out) : reader->stop;
    if (run_reader_has_failed(reader))
        out->state = stop == RUN_NEWER ? SAVE_NEWER : SAVE_DAMAGED;
    run_reader_close(reader);
    return stop != RUN_UNREADABLE;
}

static void progress_codec(struct codec *codec, struct score_summary *progress) {
    codec_int(codec, &progress->badges, 0, INT_MAX);
    codec_int(codec, &progress->caught, 0, SPECIES_COUNT - 1);
    for (int i = 0; i < PARTY_MAX; i++) {
        codec_int(codec, &progress->team[i].species, 0, SPECIES_COUNT - 1);
        codec_int(codec, &progress->team[i].level, 0, CREATURE_LEVEL_MAX);
    }
}

void run_summary_codec(struct codec *codec, struct run_summary *summary) {
    codec_u8(codec, &summary->state, 0, SAVE_STATES - 1);
    codec_bool(codec, &summary->has_game);
    codec_bool(codec, &summary->begun);
    codec_i64(codec, &summary->played_at_ms, 0, RUN_CLOCK_MS_MAX);
    codec_u64(codec, &summary->seed);
    codec_u8(codec, &summary->mode, 0, MODE_COUNT - 1);
    codec_u8(codec, &summary->difficulty, 0, DIFFICULTY_COUNT - 1);
    codec_bool(codec, &summary->daily);
    codec_int(codec, &summary->points, INT_MIN, INT_MAX);
    codec_u8(codec, &summary->result, 0, RESULT_LOST);
    codec_u64(codec, &summary->id);
    codec_i64(codec, &summary->commands, 0, INT64_MAX);
    codec_bool(codec, &summary->assisted);
    variant_codec(codec, &summary->variant);
    codec_u8(codec, &summary->charm, CHARM_NONE, CHARM_COUNT - 1);
    codec_int(codec, &summary->trainer_count, 0, TRAINERS_MAX);
    codec_bool(codec, &summary->custom);
    progress_codec(codec, &summary->progress);
    codec_u8(codec, &summary->region, 0, REGION_COUNT - 1);
    codec_int(codec, &summary->map.x, -WORLD_RADIUS, WORLD_RADIUS);
    codec_int(codec, &summary->map.y, -WORLD_RADIUS, WORLD_RADIUS);
}
