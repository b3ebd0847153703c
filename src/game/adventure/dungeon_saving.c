/* dungeon_saving.c - what is kept of gyms and landmarks, as bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/dungeon_saving.h"

#include "game/adventure/adventure.h"
#include "game/level_play.h"
#include "game/snapshot.h"
#include "level/mirror.h"

static void progress_codec(struct codec *codec, struct dungeon_progress *progress) {
    codec_u32(codec, &progress->taken_in_gym);
    codec_u8(codec, &progress->floor, 0, DUNGEON_FLOORS_MAX - 1);
    for (int floor = 0; floor <= progress->floor; floor++)
        codec_u32(codec, &progress->taken[floor]);
    codec_bool(codec, &progress->finished);
}

void dungeon_archive_codec(struct codec *codec, struct game *game) {
    struct archive *archive = game->adventure.archive;
    struct dungeon_floor *floor = &archive->floor;
    /* It may have been the old archive's. */
    if (codec_is_reading(codec))
        game->level_state.level = NULL;
    if (!codec_has(codec, 2))
        return;
    for (int i = 0; i < archive->map_count; i++)
        progress_codec(codec, &archive->maps[i].dungeons);
    bool has_floor = floor->level != NULL;
    codec_bool(codec, &has_floor);
    if (!has_floor)
        return;
    snapshot_level_codec(codec, &floor->level);
    codec_u8(codec, &floor->mirror, 0, MIRROR_WAYS - 1);
    if (codec_is_reading(codec) && floor->level)
        mirror_level(floor->level, floor->mirror);
}

void dungeon_codec(struct codec *codec, struct game *game, enum phase phase) {
    struct adventure *adventure = &game->adventure;
    struct dungeon *dungeon = &adventure->dungeon;
    bool fighting = phase == PHASE_BATTLE || phase == PHASE_BATTLE_END || phase == PHASE_OVER;
    CODEC_SINCE(codec, 2, DUNGEON_GYM, codec_u8, &dungeon->kind, DUNGEON_GYM, DUNGEON_LANDMARK);
    if (fighting)
        codec_u8(codec, &dungeon->foe, 0, DUNGEON_LEGEND);
    codec_require(codec, (fighting || phase == PHASE_LEVEL) && game->field.pace == FIELD_IN_TURNS &&
                             game->field.contact_count == 0);
    codec_require(codec,
                  dungeon->kind != DUNGEON_GYM || adventure_map(adventure)->site != SITE_NONE);

    /* Under rules 1 the gyms were in the setup, and a run may still be inside one of those. */
    if (adventure->archive->floor.level) {
        game->level_state.level = adventure->archive->floor.level;
        level_state_codec(codec, &game->level_state, &game->field);
    } else if (codec_require(codec, game->setup.level_count > 0)) {
        level_play_codec(codec, game);
    }
    bool at_legend = fighting && dungeon->foe == DUNGEON_LEGEND;
    codec_require(codec, game->level_state.outcome == (at_legend ? LEVEL_CLEARED : LEVEL_RUNNING));
}
