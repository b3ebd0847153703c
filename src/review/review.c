/* review.c - a run's battles, gone over decision by decision. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review/review.h"

#include "base/memory.h"
#include "game/snapshot.h"
#include "game/versus/versus.h"
#include "text/dex_names.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"

enum {
    FATEFUL = SURE_WIN * 3 / 20,
    IN_DOUBT = SURE_WIN * 9 / 10,
    /* A longer run shares the same time among its decisions. */
    DECISIONS_AT_FULL_EFFORT = 800,
};

bool decision_is_costly(const struct decision *decision) {
    return decision_cost(decision) >= REVIEW_COSTLY;
}

bool decision_is_fateful(const struct decision *decision) { return abs(decision->luck) >= FATEFUL; }

const struct decision *review_turning_point(const struct reviewed_battle *battle) {
    const struct decision *costliest = battle->decisions, *luckiest = battle->decisions;
    for (int i = 1; i < battle->count; i++) {
        const struct decision *decision = &battle->decisions[i];
        costliest = decision_cost(decision) > decision_cost(costliest) ? decision : costliest;
        luckiest = abs(decision->luck) > abs(luckiest->luck) ? decision : luckiest;
    }
    return decision_is_costly(costliest) ? costliest : luckiest;
}

/* Room for one more after `count`, in an array that doubles. */
static void *grown(void *array, int count, size_t size) {
    return count & (count - 1) ? array : memory_resize(array, (size_t)int_max(1, 2 * count), size);
}

static void name_foe(const struct game *game, struct game_battle at, char out[REVIEW_TITLE_BYTES]) {
    if (at.battle->kind == BATTLE_KIND_WILD)
        /* TRANSLATORS: A foe, in the review. %s is a species. */
        sentence_add(out, REVIEW_TITLE_BYTES, _("Wild %s"),
                     dex_name(DEX_SPECIES, battle_active(at.battle, SIDE_FOE)->species));
    else
        opponent_title(game, out, REVIEW_TITLE_BYTES);
}

/* `sides` holds the battle under way, for each side that has given an order in it. */
static void note_order(struct reviewed_battle sides[SIDE_COUNT], const struct replay *replay,
                       struct command command) {
    struct game_battle at = game_battle(&replay->game);
    struct order order = game_battle_order(at.battle, at.side, command);
    if (battle_check_order(at.battle, at.side, order) != VETO_NONE)
        return;
    struct reviewed_battle *battle = &sides[at.side];
    if (battle->count == 0) {
        *battle = (struct reviewed_battle){.side = at.side,
                                           .foe_skill = at.foe_skill,
                                           .has_two_sides = versus_has_two_players(&replay->game)};
        name_foe(&replay->game, at, battle->title);
    }
    battle->decisions = grown(battle->decisions, battle->count, sizeof *battle->decisions);
    struct decision *decision = &battle->decisions[battle->count++];
    *decision =
        (struct decision){.position = replay->position, .state = *at.battle, .played.order = order};
    if (at.bag)
        memcpy(decision->bag, at.bag, sizeof decision->bag);
}

static void drop_battles(struct review *review) {
    while (review->battle_count > 0)
        free(review->battles[--review->battle_count].decisions);
    review->decision_count = 0;
}

static bool is_standing(const struct team *team) {
    return team->party[team->active].hp > 0 || team_reserves(team);
}

static void keep_battle(struct review *review, struct reviewed_battle battle,
                        const struct battle *end) {
    battle.verdict = end->verdict;
    battle.given_up = (end->verdict == VERDICT_WON || end->verdict == VERDICT_LOST) &&
                      is_standing(&end->teams[SIDE_PLAYER]) && is_standing(&end->teams[SIDE_FOE]);
    battle.won = evaluate_ending(end, battle.side) == SURE_WIN;
    for (int i = 0; i < battle.count; i++)
        battle.decisions[i].battle = review->battle_count;
    review->battles = grown(review->battles, review->battle_count, sizeof battle);
    review->battles[review->battle_count++] = battle;
    review->decision_count += battle.count;
}

/* Most of a run is walking, whose states need not be read. */
static bool reach_battle(struct replay *replay) {
    do {
        if (!replay_next(replay) || !run_reader_take(replay->reader))
            return false;
    } while (snapshot_phase(&replay->reader->state) != PHASE_BATTLE);
    int64_t position = replay->reader->entry.command_count;
    replay_seek(replay, position);
    return !replay->lost && replay->position == position;
}

/* Returns how the battle on show ends, or NULL if the file ends first. */
static const struct battle *follow_battle(struct replay *replay,
                                          struct reviewed_battle sides[SIDE_COUNT]) {
    while (replay->game.phase == PHASE_BATTLE && game_battle(&replay->game).battle) {
        const struct run_entry *next = replay_next(replay);
        if (next && next->kind == RUN_COMMAND && game_allows(&replay->game, next->command))
            note_order(sides, replay, next->command);
        if (!replay_step(replay))
            return NULL;
    }
    return game_battle(&replay->game).battle;
}

static void find_battles(struct review *review, enum review_scope scope) {
    struct replay *replay = review->replay;
    for (int number = 1; replay->game.phase == PHASE_BATTLE || reach_battle(replay); number++) {
        struct reviewed_battle sides[SIDE_COUNT] = {0};
        const struct battle *end = follow_battle(replay, sides);
        if (end && scope == REVIEW_LAST_BATTLE)
            drop_battles(review);
        for (int side = 0; side < SIDE_COUNT; side++) {
            sides[side].number = number;
            if (end && sides[side].count > 0)
                keep_battle(review, sides[side], end);
            else
                free(sides[side].decisions);
        }
        if (!end)
            break;
    }
}

struct review *review_open(struct replay *replay, enum review_scope scope) {
    struct review *review = memory_zeroed(1, sizeof *review);
    review->replay = replay;
    find_battles(review, scope);
    review->mattered = memory_zeroed((size_t)review->battle_count + 1, sizeof *review->mattered);
    return review;
}

void review_close(struct review *review) {
    replay_close(review->replay);
    drop_battles(review);
    free(review->battles);
    free(review->mattered);
    free(review);
}

static void rank_by_cost(struct review *review, const struct decision *decision) {
    int place = review->costliest_count;
    for (; place > 0 && decision_cost(decision) > decision_cost(review->costliest[place - 1]);
         place--)
        if (place < REVIEW_COSTLIEST_MAX)
            review->costliest[place] = review->costliest[place - 1];
    if (place < REVIEW_COSTLIEST_MAX)
        review->costliest[place] = decision;
    review->costliest_count = int_min(review->costliest_count + 1, REVIEW_COSTLIEST_MAX);
}

static void sum_up(struct review *review, struct reviewed_battle *battle) {
    bool mattered = !battle->won || battle->foe_skill >= SKILL_LEADER;
    for (int i = 0; i < battle->count; i++) {
        struct decision *decision = &battle->decisions[i];
        int after = i + 1 < battle->count ? decision[1].best.chance
                    : battle->given_up    ? decision->played.chance
                                          : battle->won * SURE_WIN;
        decision->luck = after - decision->played.chance;
        battle->cost += decision_cost(decision);
        mattered |= decision->played.chance < IN_DOUBT || decision_is_costly(decision);
        if (decision_is_costly(decision))
            rank_by_cost(review, decision);
    }
    if (mattered)
        review->mattered[review->mattered_count++] = (int)(battle - review->battles);
}

void review_work(struct review *review) {
    struct reviewed_battle *battle = &review->battles[review->judging_battle];
    struct decision *decision = &battle->decisions[review->judging_index];
    struct game_battle at = {&decision->state, battle->side, decision->bag, battle->foe_skill};
    int effort = int_clamp(JUDGE_FULL_EFFORT * DECISIONS_AT_FULL_EFFORT / review->decision_count, 1,
                           JUDGE_FULL_EFFORT);
    /* Each turn of a battle gets the same draws, so that less of their noise passes for luck. */
    struct judgement judgement =
        judge_order(at, decision->played.order, effort, (struct rng){(uint64_t)battle->number});
    decision->played = judgement.played;
    decision->best = judgement.best;
    review->judged_count++;
    if (++review->judging_index == battle->count) {
        sum_up(review, battle);
        review->judging_battle++;
        review->judging_index = 0;
    }
}
