/* encounter_table.c - the rows of encounters.def, and the shorthand that they are written in. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/encounter_table.h"

#include "base/arith.h"
#include "base/markers.h"
#include "battle/creature.h"
#include "dex/charms.h"

// clang-format off
#define AMONG(...) .among = {(const uint16_t[]){__VA_ARGS__}, \
                             COUNT_OF(((const uint16_t[]){__VA_ARGS__}))}

#define OPTION(text, ...) {.label = text, __VA_ARGS__}
#define SURE(...) .stakes[BRANCH_SURE] = {__VA_ARGS__}
#define WON(chance, ...) .percent = (chance), .stakes[BRANCH_WON] = {__VA_ARGS__}
#define LOST(...) .stakes[BRANCH_LOST] = {__VA_ARGS__}
#define TESTS(stat) .tested_stat = STAT_##stat

#define NEEDS_TYPE(first, second) .need = {NEED_TYPE, AMONG(TYPE_##first, TYPE_##second)}
#define NEEDS_MOVE(...) .need = {NEED_MOVE, AMONG(__VA_ARGS__)}
#define NEEDS_ATTACK(type) .need = {NEED_MOVE_TYPE, .what = TYPE_##type}
#define NEEDS_STAT(stat, percent) .need = {NEED_STAT, .what = STAT_##stat, .amount = (percent)}
#define NEEDS_VETERAN .need = {NEED_VETERAN, .amount = 2}
#define NEEDS_VARIETY(types) .need = {NEED_VARIETY, .amount = (types)}

#define PAY(money) {STAKE_PAY, .amount = (money)}
#define PAY_SHARE(percent, least) {STAKE_PAY, .what = (percent), .amount = (least)}
#define HAND_OVER(count, ...) {STAKE_HAND_OVER, .amount = (count), AMONG(__VA_ARGS__)}
#define LOSE_HELD {.kind = STAKE_LOSE_HELD}
#define LOSE_CHARM {.kind = STAKE_LOSE_CHARM}
#define TIME(steps) {STAKE_TIME, .amount = (steps)}
#define HURT(percent) {STAKE_HURT, .amount = (percent)}
#define HURT_ALL(percent) {STAKE_HURT_ALL, .amount = (percent)}
#define TIRE_ALL {.kind = STAKE_TIRE_ALL}
#define AFFLICT(status) {STAKE_AFFLICT, .what = AILMENT_##status}
#define LOSE_LEVELS(count) {STAKE_LOSE_LEVELS, .amount = (count)}
#define SAP(stat) {STAKE_SAP, .what = STAT_##stat}
#define PART {.kind = STAKE_PART}

#define MONEY(money) {STAKE_MONEY, .amount = (money)}
#define MONEY_SHARE(percent, least) {STAKE_MONEY, .what = (percent), .amount = (least)}
#define ITEMS(count, ...) {STAKE_ITEM, .amount = (count), AMONG(__VA_ARGS__)}
#define ANY_CHARM(grade) {STAKE_CHARM, .amount = GRADE_##grade}
#define CHARM_OF(...) {STAKE_CHARM, .amount = GRADE_PLAIN, AMONG(__VA_ARGS__)}
#define DRAFT {.kind = STAKE_DRAFT}
#define RARE_DRAFT {STAKE_DRAFT, .amount = 1}
#define HEAL {.kind = STAKE_HEAL}
#define DELAY_RIVAL(steps) {STAKE_DELAY_RIVAL, .amount = (steps)}
#define CREATURE(levels, ...) {STAKE_CREATURE, .amount = (levels), AMONG(__VA_ARGS__)}
#define LEVELS(count) {STAKE_LEVELS, .amount = (count)}
#define TRAIN(stat) {STAKE_TRAIN, .what = STAT_##stat}
#define NATURE(stat) {STAKE_NATURE, .what = STAT_##stat}
#define OTHER_ABILITY {.kind = STAKE_ABILITY}
#define TEACH(...) {STAKE_TEACH, AMONG(__VA_ARGS__)}
#define EVOLVE(levels) {STAKE_EVOLVE, .amount = (levels)}
#define FITTING_ITEM {.kind = STAKE_FITTING_ITEM}
#define LATER_MOVE(levels) {STAKE_LATER_MOVE, .amount = (levels)}
#define PEER(levels) {STAKE_PEER, .amount = (levels)}
// clang-format on

const struct encounter encounter_table[ENCOUNTER_COUNT] = {
#define ENCOUNTER(id, badges, picture, title, story, ...)                                          \
    [ENCOUNTER_##id] = {badges, PICTURE_##picture, title, story, {__VA_ARGS__}},
#include "game/adventure/encounters.def"
#undef ENCOUNTER
};

int encounter_option_count(int encounter) {
    int count = 0;
    while (count < OPTIONS_MAX && encounter_table[encounter].options[count].label)
        count++;
    return count;
}
