/* own_moves.c - moves aimed at the user or its team. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/orders.h"
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/held_items.h"
#include "battle/turn/moves.h"

enum { REST_TURNS = 3 };

int move_of_shield(int shield) {
    static const uint16_t moves[SHIELD_COUNT] = {MOVE_REFLECT, MOVE_LIGHT_SCREEN, MOVE_SAFEGUARD,
                                                 MOVE_MIST};
    return moves[shield];
}

bool move_change_user(struct battler *user, int stats, int stages) {
    if (stages > 0 && has_perk(user, POINT_EXTRA_STAGES)) {
        reveal_perks(user, POINT_BIT(POINT_EXTRA_STAGES), NULL);
        stages += perks_sum(user->battle, user->side, POINT_EXTRA_STAGES, NULL);
    }
    return stages_change(user, stats, stages);
}

static bool raise_shield(struct battler *user, int move) {
    uint8_t *turns = &user->team->shields[move_table[move].amount];
    if (*turns)
        return fails_for(user, OBSTACLE_IN_EFFECT);
    *turns = SHIELD_TURNS;
    tell_of(user, BATTLE_EFFECT_BEGAN, move);
    return true;
}

static bool heal_by_weather(struct battler *user) {
    int weather = battle_weather(user->battle);
    if (weather == WEATHER_SUN)
        return heal(user, max_hp(user) * 2 / 3);
    return heal(user, hp_share(user, weather == WEATHER_NONE ? 2 : 4));
}

static bool rest(struct battler *user) {
    struct creature *creature = user->creature;
    uint8_t status = creature->status;
    if (creature->hp == max_hp(user) || status == AILMENT_SLEEP)
        return fails_for(user, status == AILMENT_SLEEP ? OBSTACLE_ASLEEP : OBSTACLE_FULL_HP);
    creature->status = AILMENT_NONE;
    if (!ailment_befall(user, AILMENT_SLEEP)) {
        creature->status = status;
        return false;
    }
    creature->sleep_turns = REST_TURNS;
    user->team->sleep_doubts[user->team->active] = 0;
    return heal(user, max_hp(user));
}

static bool refresh(struct battler *user) {
    if (user->creature->status < AILMENT_PARALYSIS)
        return fails_for(user, OBSTACLE_NOTHING_TO_CURE);
    ailment_cure_status(user);
    return true;
}

static bool cure_party(struct battler *user, const struct move *move) {
    struct team *team = user->team;
    if (!(move->traits & TRAIT_SOUND && perk_at(user, POINT_BLOCKS_SOUND)))
        ailment_cure_status(user);
    for (int member = 0; member < team->count; member++) {
        if (member != team->active && team->party[member].status != AILMENT_NONE) {
            creature_cure(&team->party[member]);
            battler_push_event(user, member, BATTLE_CURED, 0, 0);
        }
    }
    return true;
}

static bool wish(struct battler *user) {
    if (user->team->wish_turns)
        return fails_for(user, OBSTACLE_IN_EFFECT);
    user->team->wish_turns = UNTIL_END_OF_NEXT_TURN;
    return true;
}

static bool stockpile(struct battler *user) {
    if (user->fighter->stockpile == STOCKPILE_MAX)
        return fails_for(user, OBSTACLE_IN_EFFECT);
    user->fighter->stockpile++;
    tell_amount(user, BATTLE_STOCKPILED, 0, user->fighter->stockpile);
    return true;
}

static bool swallow(struct battler *user) {
    int stock = user->fighter->stockpile;
    user->fighter->stockpile = 0;
    return stock == 0 ? fails_for(user, OBSTACLE_NO_STOCKPILE)
                      : heal(user, hp_share(user, 1 << (STOCKPILE_MAX - stock)));
}

/* For a move that waits for the foe's. */
static bool is_in_time(struct battler *user) {
    return is_yet_to_act(user->foe) || fails_for(user, OBSTACLE_TOO_SLOW);
}

static bool brace(struct battler *user, int mark, int move) {
    struct fighter *fighter = user->fighter;
    if (!is_in_time(user))
        return false;
    if (!draw_one_in(user, 1 << fighter->protect_streak))
        return fails_for(user, OBSTACLE_REPEATED);
    fighter->protect_streak = (uint8_t)int_min(fighter->protect_streak + 1, PROTECT_STREAK_MAX);
    return begin_mark(user, mark, move);
}

/* Fails unless some HP would be left. */
static bool pay_hp(struct battler *user, int parts) {
    int cost = hp_share(user, parts);
    return user->creature->hp <= cost ? fails_for(user, OBSTACLE_LOW_HP)
                                      : hurt(user, cost, BATTLE_HIT, 0) > 0;
}

static bool make_decoy(struct battler *user) {
    if (user->fighter->decoy_hp)
        return fails_for(user, OBSTACLE_IN_EFFECT);
    if (!pay_hp(user, 4))
        return false;
    user->fighter->decoy_hp = (uint16_t)hp_share(user, 4);
    user->fighter->timers[TIMER_BIND] = 0;
    tell_of(user, BATTLE_EFFECT_BEGAN, MOVE_SUBSTITUTE);
    return true;
}

static bool belly_drum(struct battler *user) {
    if (user->fighter->stages[STAT_ATTACK] == STAGE_MAX)
        return fails_for(user, OBSTACLE_STAGE_LIMIT);
    return pay_hp(user, 2) && stages_change(user, 1 << STAT_ATTACK, 2 * STAGE_MAX);
}

static bool imprison(struct battler *user) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = user->fighter->moves[slot];
        if (move != MOVE_NONE && slot_of_move(user->foe->fighter->moves, move) >= 0)
            return begin_mark(user, MARK_IMPRISONING, MOVE_IMPRISON);
    }
    return false;
}

static bool convert(struct battler *user) {
    uint8_t types[MOVE_SLOTS];
    int count = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        uint8_t type = move_table[user->fighter->moves[slot]].type;
        if (type != TYPE_NONE && !has_type(user, type))
            types[count++] = type;
    }
    if (count > 0)
        become_type(user, types[draw_below(user, count)]);
    return count > 0;
}

static bool camouflage(struct battler *user) {
    if (has_type(user, TYPE_NORMAL))
        return fails_for(user, OBSTACLE_IN_EFFECT);
    become_type(user, TYPE_NORMAL);
    return true;
}

static bool pass_baton(struct battler *user) {
    if (!team_reserves(user->team))
        return fails_for(user, OBSTACLE_NO_RESERVE);
    user->team->vacancy = VACANCY_BATON_PASS;
    return true;
}

static bool teleport(struct battler *user) {
    if (user->battle->kind != BATTLE_KIND_WILD || !battle_may_flee(user->battle, user->side))
        return fails_for(user, OBSTACLE_NO_ESCAPE);
    user->battle->verdict = VERDICT_FLED;
    tell(user, BATTLE_FLED);
    return true;
}

static bool call_move(struct battler *user, int move) {
    int called = move_called_by(user, move);
    if (called == MOVE_NONE)
        return false;
    /* The forecast says only whether there will be a move. */
    move_note_working(user);
    move_end_watch(user);
    move_use(user, called);
    return true;
}

bool move_on_user(struct battler *user, int move) {
    const struct move *row = &move_table[move];
    switch (row->effect) {
    case EFFECT_CHANGE:
        return move_change_user(user, row->stats, row->stages);
    case EFFECT_MINIMIZE:
    case EFFECT_DEFENSE_CURL:
        user->fighter->marks |= row->effect == EFFECT_MINIMIZE ? MARK_MINIMIZED : MARK_CURLED;
        return move_change_user(user, row->stats, row->stages);
    case EFFECT_HEAL:
        return heal(user, hp_share(user, 2));
    case EFFECT_SUN_HEAL:
        return heal_by_weather(user);
    case EFFECT_REST:
        return rest(user);
    case EFFECT_REFRESH:
        return refresh(user);
    case EFFECT_CURE_PARTY:
        return cure_party(user, row);
    case EFFECT_WISH:
        return wish(user);
    case EFFECT_INGRAIN:
        return begin_mark(user, MARK_ROOTED, move);
    case EFFECT_STOCKPILE:
        return stockpile(user);
    case EFFECT_SWALLOW:
        return swallow(user);
    case EFFECT_SHIELD:
        return raise_shield(user, move);
    case EFFECT_PROTECT:
        return brace(user, MARK_PROTECTED, move);
    case EFFECT_ENDURE:
        return brace(user, MARK_ENDURING, move);
    case EFFECT_SUBSTITUTE:
        return make_decoy(user);
    case EFFECT_BELLY_DRUM:
        return belly_drum(user);
    case EFFECT_FOCUS_ENERGY:
        return begin_mark(user, MARK_FOCUSED, move);
    case EFFECT_CHARGE:
        user->fighter->timers[TIMER_CHARGE] = 0;
        return begin_timer(user, TIMER_CHARGE, UNTIL_END_OF_NEXT_TURN, move);
    case EFFECT_DESTINY_BOND:
        return begin_mark(user, MARK_DESTINY_BOND, move);
    case EFFECT_GRUDGE:
        return begin_mark(user, MARK_GRUDGE, move);
    case EFFECT_IMPRISON:
        return imprison(user);
    case EFFECT_MAGIC_COAT:
        return is_in_time(user) && begin_mark(user, MARK_MAGIC_COAT, move);
    case EFFECT_SNATCH:
        return begin_mark(user, MARK_SNATCHING, move);
    case EFFECT_CONVERSION:
        return convert(user);
    case EFFECT_CAMOUFLAGE:
        return camouflage(user);
    case EFFECT_BATON_PASS:
        return pass_baton(user);
    case EFFECT_TELEPORT:
        return teleport(user);
    case EFFECT_RECYCLE:
        return item_recycle(user);
    case EFFECT_SPLASH:
        tell(user, BATTLE_NOTHING_HAPPENED);
        return true;
    default:
        return call_move(user, move);
    }
}
