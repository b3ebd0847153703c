/* duel.c - battles that play themselves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/duel.h"

static void draw_moves(struct creature *creature, struct rng *rng) {
    uint16_t moves[LESSONS_MAX];
    int count = species_moves_by_level(creature_tutor(creature), creature->level, moves);
    for (int slot = 0; slot < MOVE_SLOTS && count > 0; slot++) {
        int pick = rng_below(rng, count);
        creature_set_move(creature, slot, moves[pick]);
        moves[pick] = moves[--count];
    }
}

/* Six species at DUEL_LEVEL, each with four random moves that it has learnt by then. */
static void draw_team(struct creature team[PARTY_MAX], struct rng *rng) {
    for (struct creature *member = team; member < team + PARTY_MAX; member++) {
        *member = creature_standard(rng_between(rng, 1, SPECIES_COUNT - 1), DUEL_LEVEL);
        creature_draw_ability(member, rng);
        creature_draw_gender(member, rng);
        draw_moves(member, rng);
    }
}

static struct party_view field(struct party_view given, struct creature team[PARTY_MAX],
                               struct rng *rng) {
    if (given.count == 0) {
        draw_team(team, rng);
        return (struct party_view){team, PARTY_MAX};
    }
    for (int i = 0; i < given.count; i++) {
        team[i] = given.members[i];
        creature_settle_gender(&team[i], rng);
    }
    return (struct party_view){team, given.count};
}

void duel_start(const struct duel *duel, struct rng *rng, struct battle *battle) {
    struct creature teams[SIDE_COUNT][PARTY_MAX];
    struct party_view player = field(duel->parties[0], teams[0], rng);
    struct party_view foe = duel->mirror ? player : field(duel->parties[1], teams[1], rng);
    battle_start(battle, BATTLE_KIND_TRAINER, player, foe, (struct rng){rng_next(rng)}, NULL);
    battle->turn_limit = player.count + foe.count == 2 ? DUEL_TURN_LIMIT : DUEL_TEAM_TURN_LIMIT;
}

/* Random battles are the measure of the engine's speed, so they go the shortest way. */
static inline struct order choose(const struct duel *duel, const struct battle *battle, int side,
                                  struct rng *rng) {
    return duel->skills[side] == SKILL_RANDOM ? battle_random_order(battle, side, rng)
                                              : choice_make(battle, side, duel->skills[side], rng);
}

void duel_play(const struct duel *duel, struct rng *rng, struct duel_tally *tally) {
    struct battle battle;
    duel_start(duel, rng, &battle);
    while (battle.verdict == VERDICT_NONE) {
        struct order orders[SIDE_COUNT];
        orders[SIDE_PLAYER] = choose(duel, &battle, SIDE_PLAYER, rng);
        orders[SIDE_FOE] = choose(duel, &battle, SIDE_FOE, rng);
        battle_play_legal(&battle, orders, NULL);
    }
    tally->battles++;
    tally->first_wins += battle.verdict == VERDICT_WON;
    tally->draws += battle.verdict != VERDICT_WON && battle.verdict != VERDICT_LOST;
    tally->turns += battle.turn;
}
