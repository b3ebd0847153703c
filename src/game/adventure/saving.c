/* saving.c - an adventure's state and archive as bytes, and what must hold of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/saving.h"

#include "base/memory.h"
#include "battle/battle.h"
#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/atlas.h"
#include "game/adventure/draft.h"
#include "game/adventure/dungeon_saving.h"
#include "game/adventure/encounters.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/rival_codec.h"
#include "game/adventure/things_codec.h"
#include "world/world.h"

#include <string.h>

static void map_codec(struct codec *codec, struct point *map) {
    codec_int(codec, &map->x, -WORLD_RADIUS, WORLD_RADIUS);
    codec_int(codec, &map->y, -WORLD_RADIUS, WORLD_RADIUS);
}

static void trainer_codec(struct codec *codec, const struct place *place, struct actor *trainer) {
    place_cell_codec(codec, place, &trainer->at);
    codec_u8(codec, &trainer->heading, 0, DIRECTION_COUNT - 1);
    codec_u8(codec, &trainer->kind, 0, TRAINER_KINDS - 1);
    codec_u8(codec, &trainer->mover, 0, MOVER_COUNT - 1);
    codec_u8(codec, &trainer->motion, 0, MOTION_COUNT - 1);
    codec_u8(codec, &trainer->sight, 0, UINT8_MAX);
    codec_require(codec, place_cost(place, trainer->mover, trainer->at) > 0);
}

static void visited_map_codec(struct codec *codec, struct visited_map *visited) {
    map_codec(codec, &visited->map);
    codec_u8(codec, &visited->region, 0, REGION_COUNT - 1);
    codec_u8(codec, &visited->site, 0, SITE_NONE);
    codec_bool(codec, &visited->catch_made);
    place_codec(codec, &visited->place);
    codec_require(codec,
                  visited->place.width == GRID_WIDTH && visited->place.height == GRID_HEIGHT);
    codec_int(codec, &visited->trainer_count, 0, TRAINERS_MAX);
    if (codec_is_reading(codec)) {
        atlas_note_buildings(visited);
        visited->trainers =
            memory_zeroed((size_t)visited->trainer_count, sizeof *visited->trainers);
    }
    for (int i = 0; i < visited->trainer_count; i++) {
        trainer_codec(codec, &visited->place, &visited->trainers[i]);
        for (int other = 0; other < i; other++)
            codec_require(codec,
                          !point_equal(visited->trainers[other].at, visited->trainers[i].at));
    }
    things_codec(codec, &visited->place, &visited->things);
}

void saving_archive_codec(struct codec *codec, struct game *game) {
    enum { WORLD_MAPS = (2 * WORLD_RADIUS + 1) * (2 * WORLD_RADIUS + 1) };
    bool reading = codec_is_reading(codec);
    if (reading) {
        atlas_free(game->adventure.archive);
        game->adventure.archive = memory_zeroed(1, sizeof *game->adventure.archive);
    }
    struct archive *archive = game->adventure.archive;
    codec_int(codec, &archive->map_count, 1, WORLD_MAPS);
    if (reading) {
        /* A count alone must not be able to ask for more memory than its bytes would fill. */
        if (!codec_require(codec, (size_t)archive->map_count <= codec->left / GRID_CELLS))
            archive->map_count = 0;
        archive->maps = memory_zeroed((size_t)archive->map_count, sizeof *archive->maps);
    }
    for (int i = 0; i < archive->map_count; i++)
        visited_map_codec(codec, &archive->maps[i]);
    codec_int(codec, &archive->box_count, 0, BOX_MAX);
    for (int i = 0; i < archive->box_count; i++)
        creature_codec(codec, &archive->box[i]);
    dungeon_archive_codec(codec, game);
}

/* The count lets a later release lengthen the table. */
static void table_codec(struct codec *codec, uint8_t *table, int count, int high) {
    codec_int(codec, &count, 1, count);
    codec_block(codec, table, (size_t)count, high);
}

static void storage_codec(struct codec *codec, struct storage *storage) {
    int count = ITEM_COUNT;
    codec_int(codec, &storage->money, 0, TALLY_MAX);
    codec_int(codec, &count, 1, ITEM_COUNT);
    for (int item = ITEM_NONE + 1; item < count; item++)
        codec_u16(codec, &storage->items[item], 0, UINT16_MAX);
}

static void belongings_codec(struct codec *codec, struct adventure *adventure) {
    codec_int(codec, &adventure->steps, 0, TALLY_MAX);
    codec_int(codec, &adventure->battles, 0, TALLY_MAX);
    codec_int(codec, &adventure->catches, 0, TALLY_MAX);
    codec_int(codec, &adventure->player.money, 0, MONEY_MAX);
    codec_u8(codec, &adventure->player.badges, 0, UINT8_MAX);
    codec_u8(codec, &adventure->rival.badges_for_battle, 0, UINT8_MAX);
    codec_u8(codec, &adventure->league_wins, 0, LEAGUE_BATTLES - 1);
    codec_bool(codec, &adventure->champion);
    CODEC_SINCE(codec, 2, 0, codec_u8, &adventure->endless_wins, 0, UINT8_MAX);
    CODEC_SINCE(codec, 2, opponents_quarter_levels_of_old(adventure), codec_u16,
                &adventure->foe_quarter_levels, FIRST_FOE_LEVEL * QUARTERS,
                CREATURE_LEVEL_MAX * QUARTERS);
    CODEC_SINCE(codec, 2, adventure->champion ? LEAGUE_BATTLES : adventure->league_wins, codec_u8,
                &adventure->league_prizes, 0, LEAGUE_BATTLES);
    adventure->hints_given = (int)codec_ranged(
        codec, adventure->hints_given, codec_has(codec, 2) ? 4 : 2, 0, (1 << HINT_COUNT) - 1);
    CODEC_SINCE(codec, 2, 0, codec_u64, &adventure->encounters_met);
    table_codec(codec, adventure->dex, SPECIES_COUNT, DEX_CAUGHT);
    table_codec(codec, adventure->player.bag, ITEM_COUNT, STACK_MAX);
    codec_require(codec, adventure->player.bag[ITEM_NONE] == 0);
    if (codec_has(codec, 2))
        storage_codec(codec, &adventure->storage);
    CODEC_SINCE(codec, 2, (struct charms){0}, charms_codec, &adventure->player.charms);

    codec_int(codec, &adventure->player.party_count, 0, PARTY_MAX);
    for (int member = 0; member < adventure->player.party_count; member++)
        creature_codec(codec, &adventure->player.party[member]);
}

static void whereabouts_codec(struct codec *codec, struct adventure *adventure) {
    const struct archive *archive = adventure->archive;
    codec_u64(codec, &adventure->rng.state);
    for (int site = 0; site < SITE_COUNT; site++)
        map_codec(codec, &adventure->sites[site]);
    for (int i = 0; i < OFFER_COUNT; i++)
        codec_u16(codec, &adventure->starters[i], 1, SPECIES_COUNT - 1);
    codec_u8(codec, &adventure->starter, 0, OFFER_COUNT - 1);
    codec_int(codec, &adventure->map_index, 0, archive->map_count - 1);
    if (codec_is_reading(codec))
        adventure->player.map = adventure_map(adventure)->map;
    codec_int(codec, &adventure->center_map_index, 0, archive->map_count - 1);
    codec_require(codec, archive->maps[adventure->center_map_index].has_center);
    place_cell_codec(codec, &adventure_map(adventure)->place, &adventure->door);
    things_looted_codec(codec, &adventure->looted);
}

/* The field must be the visited map, with its trainers and then its things and the rival. */
static void outdoors_codec(struct codec *codec, struct game *game) {
    const struct field *field = &game->field;
    const struct visited_map *visited = adventure_map(&game->adventure);
    if (!codec_require(codec, field->actor_count >= visited->trainer_count &&
                                  field->place.width == GRID_WIDTH &&
                                  field->place.height == GRID_HEIGHT &&
                                  !memcmp(field->place.ground, visited->place.ground, GRID_CELLS)))
        return;
    for (int i = 0; i < visited->trainer_count; i++)
        codec_require(codec, field->actors[i].kind < TRAINER_KINDS && !field->actors[i].stride);
    things_on_field_codec(codec, game, visited->trainer_count);
}

static void combat_codec(struct codec *codec, struct game *game) {
    static const uint8_t last_which[] = {[OPPONENT_TRAINER] = TRAINER_KINDS - 1,
                                         [OPPONENT_LEADER] = GYM_COUNT - 1,
                                         [OPPONENT_ELITE] = LEAGUE_BATTLES - 1};
    struct adventure *adventure = &game->adventure;
    struct opponent *opponent = &adventure->opponent;
    const struct battle *battle = &adventure->battle;
    codec_u8(codec, &opponent->kind, OPPONENT_WILD, OPPONENT_ELITE);
    codec_u8(codec, &opponent->which, 0, WHICH_FIRST_GUEST + GAME_TEAMS_MAX - 1);
    codec_require(codec, opponent_is_guard(*opponent)
                             ? opponent->kind <= OPPONENT_TRAINER
                             : opponent->which <= last_which[opponent->kind]);
    battle_codec(codec, &adventure->battle);
    if (codec->failed)
        return;
    codec_require(codec, battle->teams[SIDE_PLAYER].count == adventure->player.party_count);
    codec_require(codec, (battle->kind == BATTLE_KIND_WILD) == (opponent->kind == OPPONENT_WILD));
    codec_require(codec, battle->verdict != VERDICT_CAUGHT || battle_active(battle, SIDE_FOE)->hp);
    if (game->phase == PHASE_BATTLE)
        codec_require(codec,
                      battle_waits_for(battle, SIDE_PLAYER) &&
                          (opponent->kind <= OPPONENT_RIVAL) ==
                              (game->field.contact_count > 0 || game->field.pace != FIELD_MAP));
    else
        codec_require(codec, battle_prompt(battle) == BATTLE_IS_OVER);
}

/* The one that has ended the run, for its summary. */
static void last_battle_codec(struct codec *codec, struct game *game) {
    bool is_known = game->adventure.battle.verdict != VERDICT_NONE;
    CODEC_SINCE(codec, 2, false, codec_bool, &is_known);
    if (is_known)
        combat_codec(codec, game);
}

static void pending_codec(struct codec *codec, struct adventure *adventure) {
    struct pending *pending = &adventure->pending;
    encounter_codec(codec, pending);
    codec_bool(codec, &pending->has_newcomer);
    if (pending->has_newcomer) {
        creature_codec(codec, &pending->newcomer);
        codec_require(codec, !party_has_room(adventure) && pending->newcomer.hp > 0);
    }
    codec_int(codec, &pending->lesson_count, 0, LESSON_QUEUE_MAX);
    for (int i = 0; i < pending->lesson_count; i++) {
        codec_u8(codec, &pending->lessons[i].member, 0, adventure->player.party_count - 1);
        codec_u16(codec, &pending->lessons[i].move, 1, MOVE_COUNT - 1);
    }
    for (int member = 0; member < adventure->player.party_count; member++) {
        codec_u16(codec, &pending->evolves_into[member], 0, SPECIES_COUNT - 1);
        CODEC_SINCE(codec, 2, 0, codec_u8, &pending->levels_overdue[member], 0,
                    adventure->player.party[member].level - 1);
    }
    codec_u8(codec, &pending->evolution_item, 0, ITEM_COUNT - 1);
    draft_codec(codec, adventure);
    codec_u8(codec, &pending->resume_phase, 0, PHASE_COUNT - 1);
}

static bool is_at_leisure(enum phase phase) {
    return phase == PHASE_WALK || phase == PHASE_LEVEL || phase == PHASE_CENTER ||
           phase == PHASE_MART || phase == PHASE_INTERLUDE || phase == PHASE_HALL_OF_FAME;
}

void saving_state_codec(struct codec *codec, struct game *game) {
    struct adventure *adventure = &game->adventure;
    struct archive *archive = adventure->archive;
    if (!codec_require(codec, archive && archive->map_count > 0))
        return;
    if (codec_is_reading(codec)) {
        *adventure = (struct adventure){.archive = archive};
        adventure_adopt_variant(game);
    }
    whereabouts_codec(codec, adventure);
    belongings_codec(codec, adventure);
    draft_tally_codec(codec, adventure);

    enum phase phase = game->phase;
    bool asking = aftermath_is_question(phase);
    if (asking) {
        pending_codec(codec, adventure);
        codec_require(codec, aftermath_has_to_ask(&adventure->pending, phase));
        codec_require(codec, phase != PHASE_REWARD || adventure->pending.draft.is_dealt);
        phase = adventure->pending.resume_phase;
    }
    if (is_at_leisure(phase)) {
        codec_require(codec, party_able_count(adventure) > 0);
        codec_require(codec, game->field.contact_count == 0 || (asking && phase == PHASE_WALK));
    } else if (!asking && (phase == PHASE_BATTLE || phase == PHASE_BATTLE_END)) {
        combat_codec(codec, game);
    } else {
        codec_require(codec, !asking && (phase == PHASE_OVER || phase == PHASE_STARTER));
        codec_require(codec, (phase == PHASE_STARTER) == (adventure->player.party_count == 0));
        if (phase == PHASE_OVER)
            last_battle_codec(codec, game);
    }

    if (game->field.pace != FIELD_MAP)
        dungeon_codec(codec, game, phase);
    else if (codec_require(codec, phase != PHASE_LEVEL))
        outdoors_codec(codec, game);
    rival_codec(codec, game);
}
