/* interpreter.c - running a level's rules. */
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

void interpreter_lose_life(struct level_state *state, struct field *field, struct events *events) {
    if (state->outcome != LEVEL_RUNNING)
        return;
    add_lives(state, -1);
    events_push(events, (struct event){.kind = EVENT_LIFE_LOST, .after = state->lives});
    if (state->outcome == LEVEL_RUNNING)
        props_regroup(state, field);
}

static void perform(struct level_state *state, struct field *field, int index,
                    struct events *events) {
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
        interpreter_lose_life(state, field, events);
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
    }
    return false;
}

int interpreter_value(const struct level_state *state, struct quantity quantity) {
    switch (quantity.subject) {
    case SUBJECT_NONE:
        break;
    case SUBJECT_COUNTER:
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

bool interpreter_is_armed(const struct level_state *state, int rule) {
    const struct condition *condition = &state->level->rules[rule].condition;
    return !state->spent[rule] &&
           level_condition_holds(condition, interpreter_value(state, condition->quantity));
}

void interpreter_run(struct level_state *state, struct field *field, struct happenings happenings,
                     struct events *events) {
    for (int i = 0; i < state->level->rule_count; i++) {
        const struct rule *rule = &state->level->rules[i];
        if (!is_triggered(rule, &happenings, field->now) || !interpreter_is_armed(state, i))
            continue;
        state->spent[i] = rule->once;
        for (int step = 0; step < rule->action_count; step++)
            perform(state, field, rule->first_action + step, events);
    }
}
