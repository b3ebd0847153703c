/* battle_codec.c - a battle to and from bytes, refusing any that the engine could not play. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"

enum { ALL_SLOTS = (1 << MOVE_SLOTS) - 1, LOCKED_TURNS_MAX = 5 };

static void move_codec(struct codec *codec, uint16_t *move) {
    codec_u16(codec, move, MOVE_NONE, MOVE_COUNT - 1);
}

static bool takes_several_turns(int move) {
    int effect = move_table[move].effect;
    return effect == EFFECT_WIND_UP || effect == EFFECT_SOLAR_BEAM || effect == EFFECT_SKULL_BASH ||
           effect == EFFECT_HIDE || effect == EFFECT_RAMPAGE || effect == EFFECT_ROLLOUT ||
           effect == EFFECT_UPROAR || effect == EFFECT_BIDE;
}

static void fighter_codec(struct codec *codec, struct fighter *fighter) {
    codec_int(codec, &fighter->marks, 0, INT32_MAX);
    codec_u16(codec, &fighter->species, 1, SPECIES_COUNT - 1);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        codec_u16(codec, &fighter->stats[stat], 1, STAT_VALUE_MAX);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        move_codec(codec, &fighter->moves[slot]);
        codec_u8(codec, &fighter->pp[slot], 0, fighter->moves[slot] ? PP_MAX : 0);
    }
    codec_u8(codec, &fighter->borrowed_slots, 0, ALL_SLOTS);
    codec_u8(codec, &fighter->types[0], 0, TYPE_COUNT - 1);
    codec_u8(codec, &fighter->types[1], 0, TYPE_NONE);
    codec_u8(codec, &fighter->ability, ABILITY_NONE, ABILITY_COUNT - 1);
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++)
        codec_i8(codec, &fighter->stages[stat], -STAGE_MAX, STAGE_MAX);
    codec_block(codec, fighter->timers, TIMER_COUNT, TIMER_TURNS_MAX);
    move_codec(codec, &fighter->last_move);
    move_codec(codec, &fighter->last_move_taken);
    move_codec(codec, &fighter->binding_move);
    move_codec(codec, &fighter->disabled_move);
    move_codec(codec, &fighter->encored_move);
    move_codec(codec, &fighter->locked_move);
    codec_require(codec, !fighter->locked_move || takes_several_turns(fighter->locked_move));
    codec_u16(codec, &fighter->decoy_hp, 0, STAT_VALUE_MAX);
    codec_u16(codec, &fighter->last_damage, 0, STAT_VALUE_MAX);
    codec_u16(codec, &fighter->bide_damage, 0, STORED_DAMAGE_MAX);
    codec_u8(codec, &fighter->locked_turns, 0, LOCKED_TURNS_MAX);
    codec_u8(codec, &fighter->confusion_turns, 0, SLEEP_TURNS_MAX);
    codec_u8(codec, &fighter->toxic_turns, 0, TOXIC_TURNS_MAX);
    codec_u8(codec, &fighter->stockpile, 0, STOCKPILE_MAX);
    codec_u8(codec, &fighter->fury_cuts, 0, DOUBLINGS_MAX);
    codec_u8(codec, &fighter->protect_streak, 0, PROTECT_STREAK_MAX);
    CODEC_SINCE(codec, 2, 0, codec_u8, &fighter->studied, 0, STUDIED_MAX);
    CODEC_SINCE(codec, 2, ITEM_NONE, held_item_codec, &fighter->item);
    CODEC_SINCE(codec, 2, MOVE_NONE, move_codec, &fighter->choice_move);
    for (int counter = 0; counter < HIDDEN_SLEEP; counter++)
        CODEC_SINCE(codec, 2, 0, codec_u8, &fighter->doubts[counter], 0, DOUBT_MAX);
}

void charms_codec(struct codec *codec, struct charms *charms) {
    struct charms before = {0};
    codec_u8(codec, &charms->count, 0, CHARMS_MAX);
    for (int i = 0; i < charms->count; i++) {
        codec_u8(codec, &charms->list[i], CHARM_NONE + 1, CHARM_COUNT - 1);
        codec_require(codec, !charms_include(&before, charms->list[i]));
        charms_add(&before, charms->list[i]);
    }
}

static bool has_own_moves(const struct team *team) {
    const struct fighter *fighter = &team->fighter;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (!(fighter->borrowed_slots >> slot & 1) &&
            fighter->moves[slot] != team->party[team->active].moves[slot])
            return false;
    return true;
}

static void team_charms_codec(struct codec *codec, struct team *team) {
    enum { COUNT_MAX = 99 };
    charms_codec(codec, &team->charms);
    codec_u8(codec, &team->told_charms, 0, UINT8_MAX);
    codec_block(codec, team->counts, PER_COUNT, COUNT_MAX);
    codec_block(codec, team->kin, team->count, PARTY_MAX - 1);
}

static void team_codec(struct codec *codec, struct team *team) {
    codec_u8(codec, &team->count, 1, PARTY_MAX);
    for (int member = 0; member < team->count; member++) {
        creature_codec(codec, &team->party[member]);
        codec_u8(codec, &team->seen_slots[member], 0, ALL_SLOTS);
        CODEC_SINCE(codec, 2, 0, codec_u8, &team->sleep_doubts[member], 0, DOUBT_MAX);
    }
    codec_u8(codec, &team->active, 0, team->count - 1);
    fighter_codec(codec, &team->fighter);
    codec_require(codec, has_own_moves(team));
    codec_require(codec,
                  !team->fighter.item || team->fighter.item == team->party[team->active].item);
    order_codec(codec, &team->pending);
    codec_u8(codec, &team->vacancy, VACANCY_NONE, VACANCY_BATON_PASS);
    codec_block(codec, team->shields, SHIELD_COUNT, SHIELD_TURNS);
    codec_u8(codec, &team->spikes, 0, SPIKES_MAX);
    codec_u8(codec, &team->wish_turns, 0, TIMER_TURNS_MAX);
    codec_u8(codec, &team->future_turns, 0, TIMER_TURNS_MAX);
    move_codec(codec, &team->future_move);
    codec_u16(codec, &team->future_damage, 0, STORED_DAMAGE_MAX);
    int everyone = (1 << team->count) - 1;
    codec_u8(codec, &team->seen_members, 0, everyone);
    CODEC_SINCE(codec, 2, 0, codec_u8, &team->seen_abilities, 0, everyone);
    CODEC_SINCE(codec, 2, 0, codec_u8, &team->seen_items, 0, everyone);
    CODEC_SINCE(codec, 2, 0, codec_u8, &team->knocked_off, 0, everyone);
    CODEC_SINCE(codec, 2, ITEM_NONE, held_item_codec, &team->used_item);
    if (codec_has(codec, 2))
        team_charms_codec(codec, team);
    team->fighter.charm_points = charms_points(&team->charms);
    fighter_equip(&team->fighter, team->fighter.ability, team->fighter.item);
}

/* Only a move can be left waiting at a prompt, and only by the foe's Baton Pass. */
static bool can_wait(const struct battle *battle, int side) {
    const struct team *team = &battle->teams[side];
    return team->pending.kind == ORDER_NONE ||
           (order_is_a_move(team->pending) && !team->vacancy &&
            battle->teams[other_side(side)].vacancy == VACANCY_BATON_PASS);
}

static bool can_play_on(const struct battle *battle, int side) {
    const struct team *team = &battle->teams[side];
    bool fainted = battle_active(battle, side)->hp == 0;
    return fainted == (team->vacancy == VACANCY_FAINT) && (!team->vacancy || team_reserves(team)) &&
           can_wait(battle, side);
}

void battle_codec(struct codec *codec, struct battle *battle) {
    if (codec_is_reading(codec))
        *battle = (struct battle){0};
    codec_u64(codec, &battle->rng.state);
    codec_u16(codec, &battle->turn_limit, 1, UINT16_MAX - 1);
    codec_u16(codec, &battle->turn, 0, battle->turn_limit);
    codec_u16(codec, &battle->pay_day, 0, PAY_DAY_MAX);
    codec_u8(codec, &battle->kind, BATTLE_KIND_WILD, BATTLE_KIND_TRAINER);
    codec_u8(codec, &battle->verdict, VERDICT_NONE, VERDICT_OUT_OF_TURNS);
    codec_u8(codec, &battle->weather, WEATHER_NONE, WEATHER_COUNT - 1);
    codec_u8(codec, &battle->weather_turns, 0, SHIELD_TURNS);
    codec_u8(codec, &battle->first_side, SIDE_PLAYER, SIDE_FOE);
    codec_u8(codec, &battle->escape_attempts, 0, UINT8_MAX);
    codec_bool(codec, &battle->upkeep_due);
    codec_bool(codec, &battle->foe_caught_before);
    CODEC_SINCE(codec, 2, true, codec_bool, &battle->guards_items);
    CODEC_SINCE(codec, 2, false, codec_bool, &battle->inverse);
    for (int side = 0; side < SIDE_COUNT; side++)
        team_codec(codec, &battle->teams[side]);

    enum battle_prompt prompt = battle_prompt(battle);
    if (prompt != BATTLE_IS_OVER)
        codec_require(codec, can_play_on(battle, SIDE_PLAYER) && can_play_on(battle, SIDE_FOE));
    if (prompt == BATTLE_WANTS_ORDERS)
        codec_require(codec, battle->turn < battle->turn_limit && !battle->upkeep_due);
}
