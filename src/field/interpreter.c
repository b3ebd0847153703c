/* interpreter.c - running a level's rules. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/interpreter.h"

#include "field/props.h"

enum { TIME_PER_MILLISECOND = FIELD_SECOND / 1000 };

void interpreter_add(int *sum, int amount) {
    int64_t total = (int64_t)*sum + amount;
    *sum = total > LEVEL_SUM_MAX    ? LEVEL_SUM_MAX
           : total < -LEVEL_SUM_MAX ? -LEVEL_SUM_MAX
                                    : (int)total;
}

static void add_lives(struct level_state *state, int amount) {
    if (state->outcome != LEVEL_RUNNING && (state->outcome == LEVEL_LOST || amount < 0))
        return;
    state->lives = int_clamp(state->lives + amount, 0, LEVEL_EARNED_LIVES_MAX);
    if (state->lives == 0)
        state->outcome = LEVEL_LOST;
}

void interpreter_lose_life(struct level_state *state, struct field *field,
                           struct happenings *happenings, struct events *events) {
    if (state->outcome != LEVEL_RUNNING)
        return;
    happenings->life_lost = true;
    add_lives(state, -1);
    events_push(events, (struct event){.kind = EVENT_LIFE_LOST, .after = state->lives});
    if (state->outcome == LEVEL_RUNNING)
        props_regroup(state, field);
}

/* The turn of the step that starts it does not count. */
static int timer_ticks(const struct field *field, const struct happenings *happenings,
                       int milliseconds) {
    bool is_in_step = field->pace == FIELD_IN_TURNS && !happenings->start && !happenings->elapsed;
    int64_t time = (int64_t)milliseconds * TIME_PER_MILLISECOND + (is_in_step ? FIELD_SECOND : 0);
    return (int)((time + FIELD_TICK - 1) / FIELD_TICK);
}

uint64_t interpreter_count_down(struct level_state *state, int time) {
    uint64_t rung = 0;
    for (int i = 0; i < state->level->counter_count; i++) {
        if (!level_is_timer(state->level, i) || state->counters[i] <= 0)
            continue;
        state->counters[i] = int_max(state->counters[i] - time / FIELD_TICK, 0);
        rung |= (uint64_t)(state->counters[i] == 0) << i;
    }
    return rung;
}

static void perform(struct level_state *state, struct field *field, int index,
                    struct happenings *happenings, struct events *events) {
    const struct level_action *action = &state->level->actions[index];
    switch (action->kind) {
    case DO_SAY:
        events_push(events, (struct event){.kind = EVENT_SAID, .what = index});
        break;
    case DO_SCORE:
        interpreter_add(&state->score, action->number);
        break;
    case DO_LIVES:
        add_lives(state, action->number);
        break;
    case DO_ADD:
        interpreter_add(&state->counters[action->counter], action->number);
        break;
    case DO_SET:
        state->counters[action->counter] = action->number;
        break;
    case DO_ROLL:
        state->counters[action->counter] = rng_between(&field->rng, 1, action->number);
        break;
    case DO_OPEN:
    case DO_CLOSE:
        props_set_open(state, field, action->mark, action->kind == DO_OPEN);
        break;
    case DO_TOGGLE:
        props_set_open(state, field, action->mark, !(state->open_doors & mark_bit(action->mark)));
        break;
    case DO_TELEPORT:
        field_put(field, &field->player, state->level->marks[action->mark].first);
        break;
    case DO_SPAWN:
    case DO_REMOVE:
        props_set_present(state, field, action->mark, action->kind == DO_SPAWN);
        break;
    case DO_MOVES:
        for (int i = 0; i < field->actor_count; i++)
            if (field->actors[i].kind == action->mark)
                field->actors[i].motion = (uint8_t)action->motion;
        break;
    case DO_WIN:
        if (state->outcome == LEVEL_RUNNING)
            state->outcome = LEVEL_CLEARED;
        break;
    case DO_LOSE:
        interpreter_lose_life(state, field, happenings, events);
        break;
    case DO_TIMER:
        state->counters[action->counter] = timer_ticks(field, happenings, action->number);
        break;
    case DO_STOP:
        state->counters[action->counter] = 0;
        break;
    case DO_ENERGY:
        state->energy = int_clamp(state->energy + action->number, 0, LEVEL_FULL_ENERGY);
        if (state->energy == 0)
            interpreter_lose_life(state, field, happenings, events);
        break;
    case DO_SPEED:
        props_set_speed(field, action->mark, action->number);
        break;
    }
}

/* A rule runs at most once at a moment, however short its period. */
static bool is_triggered(const struct rule *rule, const struct happenings *happenings,
                         int64_t now) {
    int64_t time = (int64_t)rule->milliseconds * TIME_PER_MILLISECOND;
    int64_t before = now - happenings->elapsed;
    switch (rule->trigger) {
    case TRIGGER_START:
        return happenings->start;
    case TRIGGER_TOUCH:
        return (happenings->touched & mark_bit(rule->mark)) != 0;
    case TRIGGER_HIT:
        return happenings->hit;
    case TRIGGER_DOTS_CLEARED:
        return happenings->dots_cleared;
    case TRIGGER_AFTER:
        return time == 0 ? happenings->start : before < time && time <= now;
    case TRIGGER_EVERY:
        return before / time != now / time;
    case TRIGGER_TIMER:
        return happenings->rung >> rule->timer & 1;
    case TRIGGER_LIFE_LOST:
        return happenings->life_lost;
    case TRIGGER_EXIT:
        return happenings->exit;
    case TRIGGER_COVER:
        return (happenings->covered & mark_bit(rule->mark)) != 0;
    case TRIGGER_UNCOVER:
        return (happenings->uncovered & mark_bit(rule->mark)) != 0;
    }
    return false;
}

int interpreter_value(const struct level_state *state, struct quantity quantity) {
    switch (quantity.subject) {
    case SUBJECT_COUNTER:
        if (level_is_timer(state->level, quantity.counter))
            return (state->counters[quantity.counter] + FIELD_TICKS_PER_SECOND - 1) /
                   FIELD_TICKS_PER_SECOND;
        return state->counters[quantity.counter];
    case SUBJECT_SCORE:
        return state->score;
    case SUBJECT_LIVES:
        return state->lives;
    case SUBJECT_DOTS:
        return state->dots_left;
    }
    return 0;
}

static bool holds(const struct level_state *state, const struct condition *condition) {
    int value = interpreter_value(state, condition->quantity);
    switch (condition->comparison) {
    case COMPARE_LESS:
        return value < condition->number;
    case COMPARE_LESS_OR_EQUAL:
        return value <= condition->number;
    case COMPARE_EQUAL:
        return value == condition->number;
    case COMPARE_NOT_EQUAL:
        return value != condition->number;
    case COMPARE_GREATER_OR_EQUAL:
        return value >= condition->number;
    case COMPARE_GREATER:
        return value > condition->number;
    }
    return false;
}

bool interpreter_is_armed(const struct level_state *state, int rule) {
    const struct condition *conditions = state->level->rules[rule].conditions;
    for (int i = 0; i < state->level->rules[rule].condition_count; i++)
        if (!holds(state, &conditions[i]))
            return false;
    return !state->spent[rule];
}

static void run_rules(struct level_state *state, struct field *field, bool of_lost_life,
                      struct happenings *happenings, struct events *events) {
    for (int i = 0; i < state->level->rule_count; i++) {
        const struct rule *rule = &state->level->rules[i];
        if ((rule->trigger == TRIGGER_LIFE_LOST) != of_lost_life ||
            !is_triggered(rule, happenings, field->now) || !interpreter_is_armed(state, i))
            continue;
        state->spent[i] = rule->once;
        for (int step = 0; step < rule->action_count; step++)
            perform(state, field, rule->first_action + step, happenings, events);
    }
}

void interpreter_run(struct level_state *state, struct field *field, struct happenings happenings,
                     struct events *events) {
    run_rules(state, field, false, &happenings, events);
    if (happenings.life_lost)
        run_rules(state, field, true, &happenings, events);
}
