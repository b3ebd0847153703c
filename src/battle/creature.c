/* creature.c - one creature, as it lasts from battle to battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/creature.h"

#include "base/arith.h"
#include "base/utf8.h"
#include "battle/growth.h"
#include "dex/forms.h"

#include <string.h>

enum { WILD_FRIENDSHIP = 70 };

struct creature creature_standard(int species, int level) {
    struct creature creature = {
        .species = (uint16_t)species,
        .level = (uint8_t)level,
        .ability = species_table[species].abilities[0],
        .nature = NATURE_HARDY,
        .friendship = FRIENDSHIP_MAX,
        .ivs = {IV_MAX, IV_MAX, IV_MAX, IV_MAX, IV_MAX, IV_MAX},
        .experience = growth_experience_at(species, level),
    };
    creature_update_stats(&creature);
    return creature;
}

struct creature creature_make(int species, int level, struct rng *rng) {
    struct creature creature = creature_standard(species, level);
    creature.friendship = WILD_FRIENDSHIP;
    creature.nature = (uint8_t)rng_below(rng, NATURE_COUNT);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        creature.ivs[stat] = (uint8_t)rng_below(rng, IV_MAX + 1);
    creature_draw_ability(&creature, rng);
    creature_draw_gender(&creature, rng);
    creature_update_stats(&creature);
    creature_learn_latest_moves(&creature);
    return creature;
}

void creature_draw_ability(struct creature *creature, struct rng *rng) {
    const uint8_t *abilities = creature_abilities(creature);
    creature->ability = abilities[rng_below(rng, abilities[1] == ABILITY_NONE ? 1 : 2)];
}

void creature_draw_gender(struct creature *creature, struct rng *rng) {
    const struct species *species = &species_table[creature->species];
    bool female = rng_chance(rng, species->female_eighths, 8);
    creature->gender = species->female_eighths < 0 ? GENDER_NONE
                       : female                    ? GENDER_FEMALE
                                                   : GENDER_MALE;
}

void creature_settle_gender(struct creature *creature, struct rng *rng) {
    int eighths = species_table[creature->species].female_eighths;
    if (creature->gender == GENDER_NONE && eighths >= 0) {
        bool female = eighths == 8 || (eighths > 0 && rng_chance(rng, 1, 2));
        creature->gender = female ? GENDER_FEMALE : GENDER_MALE;
    }
}

const uint8_t *creature_base_stats(const struct creature *creature) {
    return form_base_stats(creature->form, creature->species);
}

void creature_shuffle(struct creature *creature, uint32_t shuffle) {
    if (creature->shuffle == shuffle)
        return;
    creature->shuffle = shuffle;
    struct rng genes = {creature->ivs[STAT_HP]};
    creature_draw_ability(creature, &genes);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(creature, slot, MOVE_NONE);
    creature_learn_latest_moves(creature);
}

void creature_update_stats(struct creature *creature) {
    const uint8_t *base = creature_base_stats(creature);
    const struct nature *nature = &nature_table[creature->nature];
    int lost_hp = creature->stats[STAT_HP] - creature->hp;
    bool fainted = creature->hp == 0 && lost_hp > 0;

    int values[STAT_COUNT];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int talent = 2 * base[stat] + creature->ivs[stat] + creature->evs[stat] / 4;
        values[stat] = talent * creature->level / 100 + 5;
    }
    values[STAT_HP] += creature->level + 5;
    if (creature->species == SPECIES_SHEDINJA)
        values[STAT_HP] = 1;
    if (nature->raised != nature->lowered) {
        values[nature->raised] = values[nature->raised] * 110 / 100;
        values[nature->lowered] = values[nature->lowered] * 90 / 100;
    }
    for (int stat = 0; stat < STAT_COUNT; stat++)
        creature->stats[stat] = (uint16_t)values[stat];
    creature->hp = (uint16_t)(fainted ? 0 : int_max(1, values[STAT_HP] - lost_hp));
}

void creature_cure(struct creature *creature) {
    creature->status = AILMENT_NONE;
    creature->sleep_turns = 0;
}

void creature_restore(struct creature *creature) {
    creature->hp = creature->stats[STAT_HP];
    creature_cure(creature);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature->pp[slot] = move_table[creature->moves[slot]].pp;
}

void creature_set_move(struct creature *creature, int slot, int move) {
    creature->moves[slot] = (uint16_t)move;
    creature->pp[slot] = move_table[move].pp;
}

bool creature_learn(struct creature *creature, int move) {
    int slot = slot_of_move(creature->moves, MOVE_NONE);
    if (slot < 0 || creature_knows(creature, move))
        return false;
    creature_set_move(creature, slot, move);
    return true;
}

void creature_learn_latest_moves(struct creature *creature) {
    uint16_t moves[LESSONS_MAX];
    int count = species_moves_by_level(creature_tutor(creature), creature->level, moves);
    for (int i = int_max(0, count - MOVE_SLOTS); i < count; i++)
        creature_learn(creature, moves[i]);
}

bool creature_set_nickname(struct creature *creature, const char *nickname) {
    char padded[NICKNAME_BYTES] = "";
    size_t length = strlen(nickname);
    if (length >= sizeof padded || !utf8_is_printable(nickname))
        return false;
    memcpy(padded, nickname, length + 1);
    memcpy(creature->nickname, padded, sizeof padded);
    return true;
}

void held_item_codec(struct codec *codec, uint8_t *item) {
    codec_u8(codec, item, ITEM_NONE, ITEM_COUNT - 1);
    codec_require(codec, *item == ITEM_NONE || item_table[*item].kind == ITEM_KIND_HELD);
}

void creature_codec(struct codec *codec, struct creature *creature) {
    codec_u16(codec, &creature->species, 1, SPECIES_COUNT - 1);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        codec_u16(codec, &creature->stats[stat], 1, STAT_VALUE_MAX);
    codec_u16(codec, &creature->hp, 0, creature->stats[STAT_HP]);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        codec_u16(codec, &creature->moves[slot], MOVE_NONE, MOVE_COUNT - 1);
        codec_u8(codec, &creature->pp[slot], 0, creature->moves[slot] ? PP_MAX : 0);
    }
    codec_u8(codec, &creature->level, 1, CREATURE_LEVEL_MAX);
    codec_u8(codec, &creature->status, AILMENT_NONE, LAST_STATUS);
    bool asleep = creature->status == AILMENT_SLEEP;
    codec_u8(codec, &creature->sleep_turns, 0, asleep ? SLEEP_TURNS_MAX : 0);
    codec_u8(codec, &creature->ability, ABILITY_NONE, ABILITY_COUNT - 1);
    codec_u8(codec, &creature->nature, 0, NATURE_COUNT - 1);
    codec_u8(codec, &creature->gender, GENDER_NONE, GENDER_FEMALE);
    codec_u8(codec, &creature->friendship, 0, FRIENDSHIP_MAX);
    codec_block(codec, creature->ivs, STAT_COUNT, IV_MAX);
    codec_block(codec, creature->evs, STAT_COUNT, EV_MAX);
    codec_int(codec, &creature->experience, 0, EXPERIENCE_MAX);
    codec_block(codec, (uint8_t *)creature->nickname, NICKNAME_BYTES - 1, UINT8_MAX);
    creature->nickname[NICKNAME_BYTES - 1] = '\0';
    codec_require(codec, utf8_is_printable(creature->nickname));
    CODEC_SINCE(codec, 2, ITEM_NONE, held_item_codec, &creature->item);
    CODEC_SINCE(codec, 2, FORM_USUAL, codec_u8, &creature->form, 0, FORM_ID_COUNT - 1);
    codec_require(codec, form_suits(creature->form, creature->species));
    CODEC_SINCE(codec, 2, TYPE_NORMAL, codec_u8, &creature->hidden_type, 0, TYPE_COUNT - 1);
    CODEC_SINCE(codec, 2, SHUFFLE_NONE, codec_u32, &creature->shuffle);
}
