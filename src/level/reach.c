/* reach.c - everywhere that a player might get to in a level. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/reach.h"

struct search {
    const struct level *level;
    struct reach *reach;
    struct place open, closed; /* the ground with as few doors shut as may be, and with all */
    bool touched[LEVEL_MARKS];
    bool started[LEVEL_COUNTERS_MAX];
    bool fired[LEVEL_RULES_MAX];
    struct point pending[GRID_CELLS];
    int pending_count;
};

static void arrive(struct search *search, struct point cell) {
    struct reach *reach = search->reach;
    if (reach->cells[cell.y][cell.x])
        return;
    reach->cells[cell.y][cell.x] = true;
    search->pending[search->pending_count++] = cell;

    char glyph = search->level->glyphs[cell.y][cell.x];
    reach->dot_count += glyph == GLYPH_DOT || glyph == GLYPH_BONUS;
    reach->exit = reach->exit || glyph == GLYPH_EXIT;
    if (level_mark_index(glyph) != LEVEL_NO_MARK)
        search->touched[level_mark_index(glyph)] = true;
}

static void step(struct search *search, struct point cell, enum direction direction) {
    const struct place *open = &search->open;
    struct point next = point_step(cell, direction);
    /* Most steps lead nowhere new. */
    if (!place_is_slippery(open, next) && place_contains(open, next) &&
        search->reach->cells[next.y][next.x])
        return;
    while (place_can_step(open, MOVER_PLAYER, cell, direction)) {
        cell = point_step(cell, direction);
        if (search->level->crate_count > 0 ||
            !place_slides_on(&search->closed, MOVER_PLAYER, cell, direction))
            arrive(search, cell);
        if (!place_is_slippery(open, cell))
            return;
    }
}

static bool may_fire(const struct search *search, const struct rule *rule) {
    const struct level *level = search->level;
    switch (rule->trigger) {
    case TRIGGER_TOUCH:
        /* An enemy may come to the player, even off the ice or out of a pen. */
        return search->touched[rule->mark] || level->marks[rule->mark].kind == MARK_ENEMY;
    case TRIGGER_HIT:
        return level->enemy_count > 0;
    case TRIGGER_DOTS_CLEARED:
        return level->dot_count > 0 && search->reach->dot_count == level->dot_count;
    case TRIGGER_EXIT:
        return search->reach->exit;
    case TRIGGER_COVER:
    case TRIGGER_UNCOVER:
        return level->crate_count > 0;
    case TRIGGER_TIMER:
        return search->started[rule->timer];
    case TRIGGER_LIFE_LOST:
    case TRIGGER_START:
    case TRIGGER_AFTER:
    case TRIGGER_EVERY:
        break;
    }
    return true;
}

uint64_t reach_opened_by(const struct level_action *action) {
    bool opens = action->kind == DO_OPEN || action->kind == DO_TOGGLE || action->kind == DO_REMOVE;
    return opens ? mark_bit(action->mark) : 0;
}

/* Returns whether any was new. */
static bool fire_rules(struct search *search) {
    const struct level *level = search->level;
    bool any = false;
    for (int index = 0; index < level->rule_count; index++) {
        const struct rule *rule = &level->rules[index];
        if (search->fired[index] || !may_fire(search, rule))
            continue;
        search->fired[index] = any = true;
        for (int i = 0; i < rule->action_count; i++) {
            const struct level_action *action = &level->actions[rule->first_action + i];
            search->reach->win = search->reach->win || action->kind == DO_WIN;
            search->reach->opened |= reach_opened_by(action);
            search->started[action->counter] |= action->kind == DO_TIMER;
            if (action->kind == DO_TELEPORT)
                arrive(search, level->marks[action->mark].first);
        }
    }
    return any;
}

static void close_doors(const struct level *level, uint64_t doors, struct place *out) {
    *out = level->place;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++) {
            int mark = level_mark_index(level->glyphs[y][x]);
            if (mark != LEVEL_NO_MARK && level->marks[mark].kind == MARK_DOOR &&
                doors & mark_bit(mark))
                out->ground[y][x] = TERRAIN_DOOR;
        }
}

void reach_explore(const struct level *level, uint64_t shut, struct reach *out) {
    *out = (struct reach){0};
    struct search search = {.level = level, .reach = out};
    close_doors(level, shut, &search.open);
    close_doors(level, UINT64_MAX, &search.closed);
    arrive(&search, level->start);
    do {
        while (search.pending_count > 0) {
            struct point cell = search.pending[--search.pending_count];
            for (int direction = 0; direction < DIRECTION_COUNT; direction++)
                step(&search, cell, (enum direction)direction);
        }
    } while (fire_rules(&search));
}
