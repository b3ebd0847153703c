/* snapshot.c - a game as bytes: its fixed setup, its seldom changing archive, and its state. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/snapshot.h"

#include "base/memory.h"
#include "field/trainers.h"
#include "game/rules.h"

#include <string.h>

/* UTF-16 grows by half when it is cleaned to UTF-8. */
enum { TEXT_BYTES_MAX = 2 * LEVEL_FILE_BYTES_MAX };

static void write_text(struct codec *codec, char *text, size_t length) {
    int count = (int)length;
    codec_int(codec, &count, 0, TEXT_BYTES_MAX);
    codec_block(codec, (uint8_t *)text, length, UINT8_MAX);
}

static char *read_text(struct codec *codec, size_t *length) {
    int count = 0;
    codec_int(codec, &count, 0, TEXT_BYTES_MAX);
    *length = codec_require(codec, (size_t)count <= codec->left) ? (size_t)count : 0;
    char *text = memory_zeroed(*length + 1, 1);
    codec_block(codec, (uint8_t *)text, *length, UINT8_MAX);
    return text;
}

static bool has_text(const struct level *level, const char *name, const char *source,
                     size_t length) {
    return level && level->source_length == length && memcmp(level->source, source, length) == 0 &&
           strcmp(level->default_name, name) == 0;
}

/* A level is stored as its text, so that a run outlives changes to the file. A reader keeps the
 * level that is there if it is the same: parsing would be most of the cost of listing saves. */
void snapshot_level_codec(struct codec *codec, struct level **level) {
    if (!codec_is_reading(codec)) {
        write_text(codec, (*level)->default_name, strlen((*level)->default_name));
        write_text(codec, (*level)->source, (*level)->source_length);
        return;
    }
    size_t length = 0;
    char *name = read_text(codec, &length);
    char *source = read_text(codec, &length);
    if (!has_text(*level, name, source, length)) {
        level_free(*level);
        *level = codec->failed ? NULL : level_restore(source, length, name);
    }
    codec_require(codec, *level != NULL);
    free(source);
    free(name);
}

static void setup_codec(struct codec *codec, struct setup *setup) {
    uint8_t mode = (uint8_t)setup->mode;
    codec_u8(codec, &mode, 0, MODE_COUNT - 1);
    setup->mode = mode;
    codec_u64(codec, &setup->seed);
    codec_int(codec, &setup->trainer_count, 0, TRAINERS_MAX);
    uint8_t difficulty = (uint8_t)setup->difficulty;
    codec_u8(codec, &difficulty, 0, DIFFICULTY_COUNT - 1);
    setup->difficulty = difficulty;
    CODEC_SINCE(codec, 2, CHARM_NONE, codec_u8, &setup->charm, CHARM_NONE, CHARM_COUNT - 1);
    CODEC_SINCE(codec, 2, (struct variant){0}, variant_codec, &setup->variant);
    CODEC_SINCE(codec, 2, false, codec_bool, &setup->custom);
    codec_bool(codec, &setup->daily);
    codec_bool(codec, &setup->turn_based);
    codec_bool(codec, &setup->shipped);
    codec_int(codec, &setup->level_count, 0, GAME_LEVELS_MAX);
    for (int i = 0; i < setup->level_count; i++)
        snapshot_level_codec(codec, &setup->levels[i]);
    CODEC_SINCE(codec, 2, 0, codec_int, &setup->team_count, 0, GAME_TEAMS_MAX);
    for (int i = 0; i < setup->team_count; i++)
        named_team_codec(codec, &setup->teams[i]);
    CODEC_SINCE(codec, 2, 0, codec_u8, &setup->opponent, 0, VERSUS_OPPONENTS - 1);
    codec_require(codec, setup_is_playable(setup));
}

static void state_codec(struct codec *codec, struct game *game) {
    codec_u8(codec, &game->phase, 0, PHASE_COUNT - 1);
    if (!rules_of(game)->lacks_field)
        field_codec(codec, &game->field);
    if (!codec->failed)
        rules_of(game)->codec(codec, game);
}

static struct codec writer(struct bytes *out) {
    struct codec codec = codec_writer(out);
    codec.version = RULES_VERSION;
    return codec;
}

static struct codec reader(const uint8_t *bytes, size_t length, int rules_version) {
    struct codec codec = codec_reader(bytes, length);
    codec.version = rules_version;
    return codec;
}

/* A writing codec changes no value, which is what makes these casts safe. */
void snapshot_write_setup(const struct game *game, struct bytes *out) {
    struct codec codec = writer(out);
    setup_codec(&codec, (struct setup *)&game->setup);
}

void snapshot_write_archive(const struct game *game, struct bytes *out) {
    struct codec codec = writer(out);
    if (rules_of(game)->archive_codec)
        rules_of(game)->archive_codec(&codec, (struct game *)game);
}

void snapshot_write_state(const struct game *game, struct bytes *out) {
    struct codec codec = writer(out);
    state_codec(&codec, (struct game *)game);
}

bool snapshot_read_setup(struct game *game, const uint8_t *bytes, size_t length,
                         int rules_version) {
    struct setup setup = {0};
    int old_level_count = game->setup.level_count;
    memcpy(setup.levels, game->setup.levels, (size_t)old_level_count * sizeof(struct level *));
    game->setup.level_count = 0;
    game_free(game);

    struct codec codec = reader(bytes, length, rules_version);
    setup_codec(&codec, &setup);
    for (int i = setup.level_count; i < old_level_count; i++)
        level_free(setup.levels[i]);
    memset(game, 0, sizeof *game);
    game->setup = setup;
    return codec_require(&codec, codec.left == 0);
}

bool snapshot_read_archive(struct game *game, const uint8_t *bytes, size_t length,
                           int rules_version) {
    struct codec codec = reader(bytes, length, rules_version);
    if (rules_of(game)->archive_codec)
        rules_of(game)->archive_codec(&codec, game);
    return codec_require(&codec, codec.left == 0);
}

bool snapshot_read_state(struct game *game, const uint8_t *bytes, size_t length,
                         int rules_version) {
    struct codec codec = reader(bytes, length, rules_version);
    state_codec(&codec, game);
    return codec_require(&codec, codec.left == 0);
}

int snapshot_phase(const struct bytes *state) {
    return state->length > 0 ? state->data[0] : PHASE_COUNT;
}
