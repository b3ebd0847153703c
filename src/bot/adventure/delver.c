/* delver.c - the bot inside a gym or a landmark. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/delver.h"

#include "bot/adventure/nurse.h"
#include "game/adventure/dungeon.h"

enum {
    EXHAUSTED = 40,      /* fitness, in percent, at which it leaves a landmark */
    PATIENCE_MOVES = 70, /* on one walk, after which it stops dodging */
    FIND_STEPS = 25,     /* how far it goes for a find */
};

static bool plan_for_find(const struct level_trial *start, struct puzzle_plan *plan) {
    uint64_t foes = level_route_foes(start->state.level);
    for (int i = 0; i < GRID_CELLS; i++) {
        const struct mark *mark = level_state_mark(&start->state, grid_cell(i));
        if (!mark || mark->kind != MARK_FIND)
            continue;
        struct level_trial trial = *start;
        trial.field.actor_count = 0;
        if (puzzle_walk(&trial, grid_cell(i), foes | level_route_triggers(&trial.state)) &&
            trial.field.now - start->field.now <= FIND_STEPS * FIELD_SECOND) {
            *plan = (struct puzzle_plan){foes, 1, {grid_cell(i)}};
            return true;
        }
    }
    return false;
}

/* It fights only where there is no other way. */
static bool make_plan(const struct level_trial *trial, struct puzzle_plan *plan) {
    return plan_for_find(trial, plan) ||
           puzzle_solve(trial, level_route_foes(trial->state.level), plan) ||
           puzzle_solve(trial, 0, plan);
}

static bool follow_plan(const struct level_trial *trial, const struct puzzle_plan *plan,
                        struct level_route *route) {
    return plan->count > 0 && level_route_find(route, trial, plan->cells[plan->count - 1],
                                               plan->shunned | level_route_triggers(&trial->state));
}

struct command delver_choose(struct bot *bot, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    struct command command = {.kind = COMMAND_LEAVE};
    if (adventure->dungeon.kind == DUNGEON_LANDMARK) {
        if (nurse_tend(adventure, CARE_ON_THE_ROAD, &command))
            return command;
        if (nurse_fitness_percent(adventure) < EXHAUSTED)
            return (struct command){.kind = COMMAND_LEAVE};
    }
    struct level_trial trial;
    struct level_route route;
    struct puzzle_plan *plan = &bot->plan;
    dungeon_start_trial(game, &trial);
    if (!follow_plan(&trial, plan, &route) &&
        !(make_plan(&trial, plan) && follow_plan(&trial, plan, &route)))
        return (struct command){.kind = COMMAND_LEAVE};

    int move = bot->idle_moves++ < PATIENCE_MOVES ? level_route_dodge(&route, &trial)
                                                  : (int)level_route_step(&route, &trial.field);
    if (move != LEVEL_ROUTE_REST && point_equal(route.goal, level_route_end(&trial.field, move))) {
        plan->count--;
        bot->idle_moves = 0;
    }
    return dungeon_command(move);
}
