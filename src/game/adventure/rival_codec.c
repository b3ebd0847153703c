/* rival_codec.c - the rival as bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/rival_codec.h"

#include "battle/battle.h"
#include "game/adventure/rival.h"
#include "world/world.h"

static void creatures_codec(struct codec *codec, struct creature *creatures, int count) {
    for (int i = 0; i < count; i++) {
        creature_codec(codec, &creatures[i]);
        codec_require(codec, creatures[i].hp > 0);
    }
}

static void traveller_codec(struct codec *codec, struct traveller *self) {
    int items = ITEM_COUNT;
    codec_int(codec, &self->map.x, -WORLD_RADIUS, WORLD_RADIUS);
    codec_int(codec, &self->map.y, -WORLD_RADIUS, WORLD_RADIUS);
    codec_int(codec, &self->money, 0, MONEY_MAX);
    codec_u8(codec, &self->badges, 0, UINT8_MAX);
    codec_int(codec, &items, 1, ITEM_COUNT);
    codec_block(codec, self->bag, (size_t)items, STACK_MAX);
    charms_codec(codec, &self->charms);
    codec_int(codec, &self->party_count, 1, PARTY_MAX);
    creatures_codec(codec, self->party, self->party_count);
}

/* What changes with every step comes first, so that a step changes one short run of bytes. */
static void journey_codec(struct codec *codec, struct rival *rival) {
    codec_int(codec, &rival->time, -RIVAL_TIME_MAX, RIVAL_TIME_MAX);
    codec_int(codec, &rival->cell.x, 0, GRID_WIDTH - 1);
    codec_int(codec, &rival->cell.y, 0, GRID_HEIGHT - 1);
    codec_u8(codec, &rival->task, 0, RIVAL_TASK_COUNT - 1);
    codec_u64(codec, &rival->rng.state);
    for (int i = 0; i < PARTY_MAX; i++)
        codec_u16(codec, &rival->seen[i], 0, SPECIES_COUNT - 1);
    traveller_codec(codec, &rival->self);
    codec_int(codec, &rival->bench_count, 0,
              rival->self.party_count == PARTY_MAX ? RIVAL_BENCH_MAX : 0);
    creatures_codec(codec, rival->bench, rival->bench_count);
}

void rival_codec(struct codec *codec, struct game *game) {
    struct rival *rival = &game->adventure.rival;
    if (game->phase == PHASE_STARTER)
        return;
    if (codec_has(codec, 2)) {
        journey_codec(codec, rival);
    } else if (codec_is_reading(codec) &&
               codec_require(codec, game->adventure.player.party_count > 0)) {
        /* Rules 1 kept the player's wins there, of which each badge allowed one. */
        rival->badges_for_battle = (uint8_t)int_min(rival->badges_for_battle + 1, UINT8_MAX);
        rival_catch_up(game);
    }
}
