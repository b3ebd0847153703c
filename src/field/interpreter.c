/* interpreter.c - running a level's rules. */
#include "field/interpreter.h"

#include "field/props.h"

enum { TIME_PER_MILLISECOND = FIELD_SECOND / 1000 };

void interpreter_add(int *sum, int amount) {
    int64_t total = (int64_t)*sum + amount;
    *sum = total > STAGE_SUM_MAX    ? STAGE_SUM_MAX
           : total < -STAGE_SUM_MAX ? -STAGE_SUM_MAX
                                    : (int)total;
}

static void add_lives(struct stage *stage, int amount) {
    if (stage->outcome != STAGE_RUNNING && (stage->outcome == STAGE_LOST || amount < 0))
        return;
    stage->lives = int_clamp(stage->lives + amount, 0, STAGE_LIVES_MAX);
    if (stage->lives == 0)
        stage->outcome = STAGE_LOST;
}

void interpreter_lose_life(struct stage *stage, struct field *field, struct events *events) {
    if (stage->outcome != STAGE_RUNNING)
        return;
    add_lives(stage, -1);
    events_push(events, (struct event){.kind = EVENT_LIFE_LOST, .after = stage->lives});
    if (stage->outcome == STAGE_RUNNING)
        props_regroup(stage, field);
}

static void perform(struct stage *stage, struct field *field, int index, struct events *events) {
    const struct level_action *action = &stage->level->actions[index];
    switch (action->kind) {
    case DO_SAY:
        events_push(events, (struct event){.kind = EVENT_SAID, .what = index});
        break;
    case DO_SCORE:
        interpreter_add(&stage->score, action->number);
        break;
    case DO_LIVES:
        add_lives(stage, action->number);
        break;
    case DO_ADD:
        interpreter_add(&stage->counters[action->counter], action->number);
        break;
    case DO_OPEN:
    case DO_CLOSE:
        props_set_open(stage, field, action->mark, action->kind == DO_OPEN);
        break;
    case DO_TOGGLE:
        props_set_open(stage, field, action->mark, !(stage->open_doors & mark_bit(action->mark)));
        break;
    case DO_TELEPORT:
        field_put(field, &field->player, stage->level->marks[action->mark].first);
        break;
    case DO_SPAWN:
    case DO_REMOVE:
        props_set_present(stage, field, action->mark, action->kind == DO_SPAWN);
        break;
    case DO_MOVES:
        for (int i = 0; i < field->actor_count; i++)
            if (field->actors[i].kind == action->mark)
                field->actors[i].motion = (uint8_t)action->motion;
        break;
    case DO_WIN:
        if (stage->outcome == STAGE_RUNNING)
            stage->outcome = STAGE_CLEARED;
        break;
    case DO_LOSE:
        interpreter_lose_life(stage, field, events);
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

static bool condition_holds(const struct stage *stage, const struct condition *condition) {
    switch (condition->subject) {
    case SUBJECT_NONE:
        break;
    case SUBJECT_COUNTER:
        return level_condition_holds(condition, stage->counters[condition->counter]);
    case SUBJECT_SCORE:
        return level_condition_holds(condition, stage->score);
    case SUBJECT_LIVES:
        return level_condition_holds(condition, stage->lives);
    case SUBJECT_DOTS:
        return level_condition_holds(condition, stage->dots_left);
    }
    return true;
}

bool interpreter_is_armed(const struct stage *stage, int rule) {
    return !stage->spent[rule] && condition_holds(stage, &stage->level->rules[rule].condition);
}

void interpreter_run(struct stage *stage, struct field *field, struct happenings happenings,
                     struct events *events) {
    for (int i = 0; i < stage->level->rule_count; i++) {
        const struct rule *rule = &stage->level->rules[i];
        if (!is_triggered(rule, &happenings, field->now) || !interpreter_is_armed(stage, i))
            continue;
        stage->spent[i] = rule->once;
        for (int step = 0; step < rule->action_count; step++)
            perform(stage, field, rule->first_action + step, events);
    }
}
