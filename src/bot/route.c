/* route.c - how many key presses each cell of a level is from the bot's next goal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/route.h"

#include "field/interpreter.h"

#include <limits.h>

enum { NOWHERE = -1, NOT_WANTED = INT_MAX, URGENCY_EXIT = -2, URGENCY_PICK_UP = -1 };

/* Each is tried if the one before finds no goal. A shut door is walked up to, in case it opens. */
enum daring { ROUND_ENEMIES, THROUGH_ENEMIES, THROUGH_DOORS };

/* A slide crosses only ice, so all that a step achieves is on the cell that it `touches`. */
struct hop {
    int16_t touches, lands;
};

struct graph {
    struct hop moves[GRID_CELLS][DIRECTION_COUNT];
    int cell_count;
    int16_t cells[GRID_CELLS]; /* those that the player can reach, nearest first */
};

/* Where touching each mark leaves the player: NOWHERE if it costs a life. */
struct traps {
    bool set[LEVEL_MARKS];
    int16_t lands[LEVEL_MARKS];
};

/* Where a teleport leads is learnt by taking it. */
static bool has_touched(const struct bot *bot, const struct level *level, int mark) {
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        if (bot->last_visit[cell.y][cell.x] &&
            level_mark_index(level->glyphs[cell.y][cell.x]) == mark)
            return true;
    }
    return false;
}

static struct traps find_traps(const struct bot *bot, const struct level_state *state) {
    const struct level *level = state->level;
    struct traps traps = {0};
    for (int i = 0; i < level->rule_count; i++) {
        const struct rule *rule = &level->rules[i];
        if (rule->trigger != TRIGGER_TOUCH || !interpreter_is_armed(state, i))
            continue;
        for (int j = 0; j < rule->action_count; j++) {
            const struct level_action *action = &level->actions[rule->first_action + j];
            if (action->kind != DO_LOSE &&
                (action->kind != DO_TELEPORT || !has_touched(bot, level, rule->mark)))
                continue;
            traps.set[rule->mark] = true;
            traps.lands[rule->mark] =
                (int16_t)(action->kind == DO_LOSE ? NOWHERE
                                                  : grid_index(level->marks[action->mark].first));
        }
    }
    return traps;
}

static struct hop make_move(const struct level_state *state, const struct place *place,
                            const struct traps *traps, struct point at, enum direction way) {
    if (!place_can_step(place, MOVER_PLAYER, at, way))
        return (struct hop){NOWHERE, NOWHERE};
    at = place_slide_end(place, MOVER_PLAYER, at, way);
    struct hop move = {(int16_t)grid_index(at), (int16_t)grid_index(at)};
    int mark = level_mark_index(level_state_glyph(state, at));
    if (mark != LEVEL_NO_MARK && traps->set[mark])
        move.lands = traps->lands[mark];
    return move;
}

/* Other enemies move out of the way by themselves. */
static void mark_blockers(const struct field *field, bool blocked[GRID_CELLS]) {
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *enemy = &field->actors[i];
        if (!enemy->absent && (enemy->motion == MOTION_CHASE || enemy->motion == MOTION_STILL))
            blocked[grid_index(enemy->at)] = true;
    }
}

struct place route_with_doors_open(struct place place) {
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++)
            if (place.ground[y][x] == TERRAIN_DOOR)
                place.ground[y][x] = TERRAIN_FLOOR;
    return place;
}

static void explore(struct graph *graph, const struct bot *bot, const struct game *game,
                    enum daring daring) {
    struct place place =
        daring == THROUGH_DOORS ? route_with_doors_open(game->field.place) : game->field.place;
    struct traps traps = find_traps(bot, &game->level_state);
    bool blocked[GRID_CELLS] = {false};
    if (daring == ROUND_ENEMIES)
        mark_blockers(&game->field, blocked);
    bool seen[GRID_CELLS] = {false};
    graph->cell_count = 1;
    graph->cells[0] = (int16_t)grid_index(game->field.player.at);
    seen[graph->cells[0]] = true;
    for (int i = 0; i < graph->cell_count; i++) {
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
            struct hop move =
                make_move(&game->level_state, &place, &traps, grid_cell(graph->cells[i]), way);
            if (move.touches != NOWHERE && blocked[move.touches])
                move = (struct hop){NOWHERE, NOWHERE};
            graph->moves[graph->cells[i]][way] = move;
            if (move.lands != NOWHERE && !seen[move.lands]) {
                seen[move.lands] = true;
                graph->cells[graph->cell_count++] = move.lands;
            }
        }
    }
}

/* The lower, the more the bot wants to touch the cell. */
static int urgency(const struct bot *bot, const struct level_state *state, struct hop move) {
    if (move.lands == NOWHERE)
        return NOT_WANTED;
    struct point cell = grid_cell(move.touches);
    char glyph = level_state_glyph(state, cell);
    if (glyph == GLYPH_EXIT)
        return level_state_exit_is_open(state) ? URGENCY_EXIT : NOT_WANTED;
    if (glyph == GLYPH_FLOOR)
        return NOT_WANTED;
    int mark = level_mark_index(glyph);
    if (mark == LEVEL_NO_MARK || mark_is_picked_up(state->level->marks[mark].kind))
        return URGENCY_PICK_UP;
    return state->level->marks[mark].kind == MARK_DOOR ? NOT_WANTED
                                                       : bot->last_visit[cell.y][cell.x];
}

static int find_most_urgent(const struct graph *graph, const struct bot *bot,
                            const struct level_state *state) {
    int most_urgent = NOT_WANTED;
    for (int i = 0; i < graph->cell_count; i++)
        for (int way = 0; way < DIRECTION_COUNT; way++)
            most_urgent =
                int_min(most_urgent, urgency(bot, state, graph->moves[graph->cells[i]][way]));
    return most_urgent;
}

static void aim_at(struct route *route, const struct graph *graph, const struct bot *bot,
                   const struct level_state *state, int most_urgent) {
    for (int i = 0; i < graph->cell_count; i++)
        for (int way = 0, cell = graph->cells[i]; way < DIRECTION_COUNT; way++)
            if (urgency(bot, state, graph->moves[cell][way]) == most_urgent)
                route->presses[cell][way] = route->fewest[cell] = 1;
}

/* One round of Bellman and Ford's search, which suits moves that cannot be taken back. */
static bool improve(struct route *route, const struct graph *graph, bool farthest_first) {
    bool improved = false;
    for (int i = 0; i < graph->cell_count; i++) {
        int cell = graph->cells[farthest_first ? graph->cell_count - 1 - i : i];
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            int lands = graph->moves[cell][way].lands;
            if (lands == NOWHERE || route->fewest[lands] + 1 >= route->presses[cell][way])
                continue;
            route->presses[cell][way] = (int16_t)(route->fewest[lands] + 1);
            route->fewest[cell] = (int16_t)int_min(route->fewest[cell], route->presses[cell][way]);
            improved = true;
        }
    }
    return improved;
}

void route_plan(struct route *route, const struct bot *bot, const struct game *game) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        route->fewest[cell] = ROUTE_NO_WAY;
        for (int way = 0; way < DIRECTION_COUNT; way++)
            route->presses[cell][way] = ROUTE_NO_WAY;
    }
    struct graph graph;
    int most_urgent = NOT_WANTED;
    enum daring daring = bot->idle_moves < BOT_PATIENCE_MOVES ? ROUND_ENEMIES : THROUGH_ENEMIES;
    for (; daring <= THROUGH_DOORS && most_urgent == NOT_WANTED; daring++) {
        explore(&graph, bot, game, daring);
        most_urgent = find_most_urgent(&graph, bot, &game->level_state);
    }
    if (most_urgent == NOT_WANTED)
        return;
    aim_at(route, &graph, bot, &game->level_state, most_urgent);
    for (bool farthest_first = true; improve(route, &graph, farthest_first);)
        farthest_first = !farthest_first;
    struct point at = game->field.player.at;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (!game_allows(game, command_step(way)))
            route->presses[grid_index(at)][way] = ROUTE_NO_WAY;
}
