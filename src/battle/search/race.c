/* race.c - a battle boiled down to creatures that race each other to a knockout. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/race.h"

#include "battle/odds.h"

enum { TURN = 16, WHOLE = 256, LEAST_DAMAGE = FULL_HP / 20 };

/* What bends a creature's races. The factors are in parts of WHOLE. */
struct form {
    int physical, special; /* of the damage that it deals */
    int physical_taken, special_taken;
    int wear; /* HP lost in each turn */
};

static const struct {
    int16_t physical, special, wear, delay;
} statuses[LAST_STATUS + 1] = {
    [AILMENT_NONE] = {WHOLE, WHOLE, 0, 0},
    [AILMENT_SLEEP] = {WHOLE, WHOLE, 0, 0},
    [AILMENT_FREEZE] = {WHOLE, WHOLE, 0, 3 * TURN},
    [AILMENT_PARALYSIS] = {WHOLE * 3 / 4, WHOLE * 3 / 4, 0, 0},
    [AILMENT_BURN] = {WHOLE / 2, WHOLE, FULL_HP / 8, 0},
    [AILMENT_POISON] = {WHOLE, WHOLE, FULL_HP / 8, 0},
    [AILMENT_TOXIC] = {WHOLE, WHOLE, FULL_HP / 8, 0},
};

/* Only a part of a screen's turns fall in any one race. */
static int screened(int factor, int turns) { return factor - factor * int_min(turns, 4) / 10; }

static int aimed(int factor, int stage) { return stage >= 0 ? factor : factor * 3 / (3 - stage); }

static void add_stages(struct form *form, const struct team *team) {
    const int8_t *stages = team->fighter.stages;
    int aim = aimed(WHOLE, stages[STAT_ACCURACY]);
    if (team->fighter.marks & MARK_ATTRACTED)
        aim /= 2;
    int exposure = aimed(WHOLE, -stages[STAT_EVASION]);
    form->physical = stat_at_stage(form->physical * aim / WHOLE, stages[STAT_ATTACK]);
    form->special = stat_at_stage(form->special * aim / WHOLE, stages[STAT_SP_ATTACK]);
    form->physical_taken =
        screened(stat_at_stage(exposure, -stages[STAT_DEFENSE]), team->shields[SHIELD_REFLECT]);
    form->special_taken = screened(stat_at_stage(exposure, -stages[STAT_SP_DEFENSE]),
                                   team->shields[SHIELD_LIGHT_SCREEN]);
}

static int wear_on_field(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    int sixteenths = fighter->toxic_turns + (fighter->timers[TIMER_BIND] > 0);
    sixteenths += fighter->marks & MARK_SEEDED ? 2 : 0;
    sixteenths += fighter->marks & (MARK_CURSED | MARK_NIGHTMARE) ? 4 : 0;
    sixteenths -= fighter->marks & MARK_ROOTED ? 1 : 0;
    sixteenths -= foe->marks & MARK_SEEDED ? 1 : 0;
    if (fighter->timers[TIMER_PERISH])
        sixteenths += 16 / fighter->timers[TIMER_PERISH];
    return sixteenths * FULL_HP / 16;
}

static int delay_on_field(const struct fighter *fighter) {
    return (fighter->marks & (MARK_RECHARGING | MARK_LOAFING) ? TURN : 0) +
           (fighter->timers[TIMER_YAWN] ? 3 * TURN / 2 : 0) +
           int_max(0, fighter->confusion_turns - 1) * TURN / 2;
}

static void line_up(struct lineup *lineup, struct form forms[PARTY_MAX],
                    const struct battle *battle, int side, const struct matchups *matchups) {
    const struct team *team = &battle->teams[side];
    lineup->count = 0;
    lineup->active = -1;
    for (int member = 0; member < team->count; member++) {
        const struct creature *creature = &team->party[member];
        if (creature->hp == 0)
            continue;
        struct racer *racer = &lineup->racers[lineup->count];
        struct form *form = &forms[lineup->count];
        const struct talents *talents = &matchups->talents[side][member];
        int status = creature->status;
        int hp = creature->hp;
        *form = (struct form){statuses[status].physical, statuses[status].special, WHOLE, WHOLE,
                              statuses[status].wear - talents->healing};
        racer->delay = statuses[status].delay + int_max(0, creature->sleep_turns - 1) * TURN;
        racer->speed = talents->speed / (status == AILMENT_PARALYSIS ? 4 : 1);
        if (member == team->active) {
            add_stages(form, team);
            form->wear += wear_on_field(battle, side);
            racer->delay += delay_on_field(&team->fighter);
            racer->speed = odds_speed(battle, side);
            hp += team->fighter.decoy_hp;
            lineup->active = lineup->count;
        }
        racer->hp = hp * FULL_HP / creature->stats[STAT_HP];
        lineup->members[lineup->count++] = (uint8_t)member;
    }
}

static int damage_between(struct punch punch, const struct form *user, const struct form *target) {
    int physical = punch.physical * user->physical / WHOLE * target->physical_taken;
    int special = punch.special * user->special / WHOLE * target->special_taken;
    return int_max(LEAST_DAMAGE, int_max(physical, special) / WHOLE + target->wear);
}

void race_line_up(struct lineup lineups[SIDE_COUNT], const struct battle *battle, int side,
                  const struct matchups *matchups) {
    struct form forms[SIDE_COUNT][PARTY_MAX];
    struct lineup *own = &lineups[OWN];
    struct lineup *foe = &lineups[FOE];
    int foe_side = other_side(side);
    line_up(own, forms[OWN], battle, side, matchups);
    line_up(foe, forms[FOE], battle, foe_side, matchups);
    for (int i = 0; i < own->count; i++) {
        for (int j = 0; j < foe->count; j++) {
            struct punch dealt = matchups->punches[side][own->members[i]][foe->members[j]];
            struct punch taken = matchups->punches[foe_side][foe->members[j]][own->members[i]];
            own->racers[i].damage[j] = damage_between(dealt, &forms[OWN][i], &forms[FOE][j]);
            foe->racers[j].damage[i] = damage_between(taken, &forms[FOE][j], &forms[OWN][i]);
        }
    }
}

/* A part of the last hit is wasted. */
static int time_to_beat(const struct racer *racer, int damage, int hp) {
    return racer->delay + int_max(TURN, hp * TURN / damage + TURN * 3 / 8);
}

/* `exposure` is how long the other has been hitting it. */
static int hp_left(const struct racer *winner, int exposure, int damage) {
    return int_max(1, winner->hp - int_max(0, exposure) * damage / TURN);
}

int race_run(const struct lineup lineups[SIDE_COUNT], int own, int foe) {
    const struct racer *first = &lineups[OWN].racers[own];
    const struct racer *second = &lineups[FOE].racers[foe];
    int own_time = time_to_beat(first, first->damage[foe], second->hp);
    int foe_time = time_to_beat(second, second->damage[own], first->hp);
    int head_start = int_sign(first->speed - second->speed) * TURN / 2;
    int kept =
        hp_left(first, own_time - second->delay - TURN / 2 - head_start, second->damage[own]);
    int left = hp_left(second, foe_time - first->delay - TURN / 2 + head_start, first->damage[foe]);
    return own_time - head_start < foe_time ? kept : -left;
}
