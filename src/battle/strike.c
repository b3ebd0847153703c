/* strike.c - a move's type, power and conditions as things stand. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/strike.h"

#include "base/arith.h"
#include "battle/hidden_power.h"

enum { SPIT_UP_POWER = 100 };

/* A value that holds up to a limit. */
struct step {
    int16_t limit;
    uint8_t value;
};

static int value_at(const struct step *steps, int amount) {
    while (amount > steps->limit)
        steps++;
    return steps->value;
}

static int flail_power(const struct creature *user) {
    static const struct step steps[] = {{1, 200}, {4, 150}, {9, 100}, {16, 80}, {32, 40}, {48, 20}};
    return value_at(steps, 48 * user->hp / user->stats[STAT_HP]);
}

static int low_kick_power(const struct fighter *foe) {
    static const struct step steps[] = {{99, 20},  {249, 40},   {499, 60},
                                        {999, 80}, {1999, 100}, {INT16_MAX, 120}};
    return value_at(steps, species_table[foe->species].weight_hectograms);
}

static void shape_weather_ball(struct strike *strike) {
    static const uint8_t types[WEATHER_COUNT] = {TYPE_NORMAL, TYPE_FIRE, TYPE_WATER, TYPE_ROCK,
                                                 TYPE_ICE};
    int weather = battle_weather(strike->battle);
    strike->type = types[weather];
    strike->doublings += weather != WEATHER_NONE;
}

static void apply_effect(struct strike *strike) {
    const struct battle *battle = strike->battle;
    const struct creature *user = battle_active(battle, strike->side);
    const struct fighter *fighter = battle_fighter(battle, strike->side);
    const struct team *foes = &battle->teams[other_side(strike->side)];
    switch (strike->move->effect) {
    case EFFECT_FLAIL:
        strike->power = flail_power(user);
        break;
    case EFFECT_ERUPTION:
        strike->power = int_max(1, strike->power * user->hp / user->stats[STAT_HP]);
        break;
    case EFFECT_LOW_KICK:
        strike->power = low_kick_power(&foes->fighter);
        break;
    case EFFECT_RETURN:
        strike->power = int_max(1, user->friendship * 10 / 25);
        break;
    case EFFECT_FRUSTRATION:
        strike->power = int_max(1, (FRIENDSHIP_MAX - user->friendship) * 10 / 25);
        break;
    case EFFECT_HIDDEN_POWER:
        strike->type = hidden_power_type(user);
        strike->power = hidden_power_strength(user);
        break;
    case EFFECT_WEATHER_BALL:
        shape_weather_ball(strike);
        break;
    case EFFECT_ROLLOUT:
        strike->power <<= int_min(fighter->locked_turns, DOUBLINGS_MAX);
        strike->power *= fighter->marks & MARK_CURLED ? 2 : 1;
        break;
    case EFFECT_FURY_CUTTER:
        strike->power <<= fighter->fury_cuts;
        break;
    case EFFECT_SPIT_UP:
        strike->power = fighter->stockpile ? SPIT_UP_POWER : 0;
        break;
    case EFFECT_FACADE:
        strike->doublings += user->status >= AILMENT_PARALYSIS;
        break;
    case EFFECT_REVENGE:
        strike->doublings += (fighter->marks & MARKS_OF_A_HIT) != 0;
        break;
    case EFFECT_SMELLING_SALTS:
        strike->doublings +=
            foes->party[foes->active].status == AILMENT_PARALYSIS && !foes->fighter.decoy_hp;
        break;
    case EFFECT_PURSUIT:
        strike->doublings += foes->pending.kind == ORDER_SWITCH;
        break;
    default:
        break;
    }
}

struct strike strike_of_row(const struct battle *battle, int side, const struct move *row) {
    struct strike strike = {battle, row, side, .type = row->type, .power = row->power};
    if (!(row->traits & TRAIT_DAMAGING))
        return strike;

    const struct fighter *foe = battle_fighter(battle, other_side(side));
    apply_effect(&strike);
    strike.doublings += foe->marks & MARK_MINIMIZED && row->traits & TRAIT_TRAMPLES;
    strike.doublings += foe->locked_move && row->traits & TRAIT_PUNISHES_HIDING &&
                        fighter_hideout(foe) != HIDEOUT_NONE;
    strike.doublings +=
        battle_fighter(battle, side)->timers[TIMER_CHARGE] && strike.type == TYPE_ELECTRIC;
    strike.special = type_is_special(strike.type);
    if (row->effect == EFFECT_FUTURE || row->effect == EFFECT_BEAT_UP)
        strike.type = TYPE_NONE;
    return strike;
}

static bool joins_beat_up(const struct creature *member) {
    return member->hp > 0 && member->status == AILMENT_NONE;
}

static int count_helpers(const struct team *team) {
    int count = 0;
    for (int member = 0; member < team->count; member++)
        count += joins_beat_up(&team->party[member]);
    return count;
}

static enum obstacle unless(bool met, enum obstacle obstacle) {
    return met ? OBSTACLE_NONE : obstacle;
}

enum obstacle strike_obstacle(const struct strike *strike) {
    const struct battle *battle = strike->battle;
    int foe_side = other_side(strike->side);
    const struct creature *user = battle_active(battle, strike->side);
    const struct creature *foe = battle_active(battle, foe_side);
    const struct fighter *fighter = battle_fighter(battle, strike->side);
    switch (strike->move->effect) {
    case EFFECT_DREAM_EATER:
        return battle_fighter(battle, foe_side)->decoy_hp
                   ? OBSTACLE_DECOY
                   : unless(foe->status == AILMENT_SLEEP, OBSTACLE_FOE_AWAKE);
    case EFFECT_SNORE:
        return unless(user->status == AILMENT_SLEEP, OBSTACLE_AWAKE);
    case EFFECT_FAKE_OUT:
        return unless(!(fighter->marks & MARK_HAS_ACTED), OBSTACLE_NOT_FIRST_TURN);
    case EFFECT_FOCUS_PUNCH:
        return unless(!(fighter->marks & MARKS_OF_A_HIT), OBSTACLE_FORESTALLED);
    case EFFECT_COUNTER:
        return unless(fighter->marks & MARK_HIT_PHYSICALLY, OBSTACLE_OTHER);
    case EFFECT_MIRROR_COAT:
        return unless(fighter->marks & MARK_HIT_SPECIALLY, OBSTACLE_OTHER);
    case EFFECT_BIDE:
        return unless(fighter->bide_damage, OBSTACLE_OTHER);
    case EFFECT_SPIT_UP:
        return unless(fighter->stockpile, OBSTACLE_NO_STOCKPILE);
    case EFFECT_ENDEAVOR:
        return unless(foe->hp > user->hp, OBSTACLE_FOE_LOW_HP);
    case EFFECT_ONE_HIT_KO:
        return unless(foe->level <= user->level, OBSTACLE_FOE_LEVEL);
    case EFFECT_EXPLODE:
        return unless(!battle_has_perk(battle, POINT_BLOCKS_EXPLOSIONS), OBSTACLE_ABILITY);
    case EFFECT_BEAT_UP:
        return unless(count_helpers(&battle->teams[strike->side]), OBSTACLE_OTHER);
    case EFFECT_FUTURE:
        return unless(!battle->teams[foe_side].future_turns, OBSTACLE_IN_EFFECT);
    default:
        return OBSTACLE_NONE;
    }
}

enum { PSYWAVE_LOWEST_PERCENT = 50, PSYWAVE_HIGHEST_PERCENT = 150 };
static const uint8_t hit_counts[] = {2, 2, 2, 3, 3, 3, 4, 5};
static const uint8_t present_powers[] = {0, 0, 40, 40, 40, 40, 80, 80, 80, 120};
static const uint8_t magnitude_powers[] = {10, 30, 30, 50, 50, 50, 50, 70,  70,  70,
                                           70, 70, 70, 90, 90, 90, 90, 110, 110, 150};

int strike_variant_count(const struct strike *strike) {
    switch (strike->move->effect) {
    case EFFECT_HITS_2_TO_5:
        return COUNT_OF(hit_counts);
    case EFFECT_PRESENT:
        return COUNT_OF(present_powers);
    case EFFECT_MAGNITUDE:
        return COUNT_OF(magnitude_powers);
    case EFFECT_PSYWAVE:
        return PSYWAVE_HIGHEST_PERCENT - PSYWAVE_LOWEST_PERCENT + 1;
    default:
        return 1;
    }
}

int strike_take_variant(struct strike *strike, int variant) {
    switch (strike->move->effect) {
    case EFFECT_HITS_2_TO_5:
        return hit_counts[variant];
    case EFFECT_HITS_TWICE:
        return 2;
    case EFFECT_TRIPLE_KICK:
        return 3;
    case EFFECT_BEAT_UP:
        return count_helpers(&strike->battle->teams[strike->side]);
    case EFFECT_PRESENT:
        strike->power = present_powers[variant];
        return strike->power > 0;
    case EFFECT_MAGNITUDE:
        strike->power = magnitude_powers[variant];
        return 1;
    case EFFECT_PSYWAVE:
        strike->power = PSYWAVE_LOWEST_PERCENT + variant;
        return 1;
    default:
        return 1;
    }
}

void strike_begin_hit(struct strike *strike, int hit) {
    strike->effectiveness = 0;
    if (strike->move->effect == EFFECT_TRIPLE_KICK)
        strike->power = strike->move->power * (hit + 1);
    if (strike->move->effect != EFFECT_BEAT_UP)
        return;
    const struct team *team = &strike->battle->teams[strike->side];
    for (int member = 0; member < team->count; member++)
        if (joins_beat_up(&team->party[member]) && hit-- == 0)
            strike->helper = &team->party[member];
}

int strike_fixed_damage(const struct strike *strike) {
    const struct creature *user = battle_active(strike->battle, strike->side);
    const struct creature *foe = battle_active(strike->battle, other_side(strike->side));
    const struct fighter *fighter = battle_fighter(strike->battle, strike->side);
    switch (strike->move->effect) {
    case EFFECT_LEVEL_DAMAGE:
        return user->level;
    case EFFECT_PSYWAVE:
        return int_max(1, user->level * strike->power / 100);
    case EFFECT_SUPER_FANG:
        return int_max(1, foe->hp / 2);
    case EFFECT_ENDEAVOR:
        return foe->hp - user->hp;
    case EFFECT_COUNTER:
    case EFFECT_MIRROR_COAT:
        return int_max(1, 2 * fighter->last_damage);
    case EFFECT_BIDE:
        return 2 * fighter->bide_damage;
    case EFFECT_ONE_HIT_KO:
        return foe->hp;
    default:
        return strike->move->amount;
    }
}
