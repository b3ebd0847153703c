/* rules.c - the `rules` of a level's script, with the `status` that shows their counters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/rules.h"

#include "base/memory.h"
#include "level/caption.h"
#include "level/marks.h"
#include "level/phrase.h"
#include "syntax/word.h"

#include <string.h>

struct counter {
    struct phrase_word name;
    int first_line;
    int changed_line; /* of an action that adds to it or sets it, or 0 */
    bool started;     /* as a timer, by some action */
};

struct reader {
    struct level *level;
    struct certainty certain;
    struct counter counters[LEVEL_COUNTERS_MAX];
    struct diag *diag;
};

static const char *const subject_names[] = {
    [SUBJECT_SCORE] = "score", [SUBJECT_LIVES] = "lives", [SUBJECT_DOTS] = "dots"};

/* The phrase has failed already if the setting is not a text. */
static struct phrase open_phrase(const config_setting_t *setting, const char *form,
                                 struct diag *diag) {
    const char *text = value_text(setting, diag);
    const char *start = text ? text : "";
    return (struct phrase){start, start, form, value_line(setting), !text, diag};
}

static int choose_word(struct phrase *phrase, struct vocabulary vocabulary, const char *what) {
    struct phrase_word word = phrase_word(phrase);
    int index = 0;
    phrase->failed = phrase->failed || !vocabulary_choose(vocabulary, word.text, what, phrase->line,
                                                          &index, phrase->diag);
    return index;
}

static int read_mark(const struct reader *reader, struct phrase *phrase) {
    int mark = phrase_mark(phrase);
    if (!phrase->failed && reader->certain.map && reader->level->marks[mark].cell_count == 0) {
        diag_error(reader->diag, phrase->line, 0, N_("the mark '%c' is not on the map"),
                   level_mark_letter(mark));
        phrase->failed = true;
    }
    return mark;
}

static bool is_surely_not(const struct reader *reader, int mark, enum mark_kind kind) {
    return reader->certain.kinds && reader->level->marks[mark].kind != kind;
}

static int find_counter(struct reader *reader, struct phrase *phrase, struct phrase_word name) {
    int *count = &reader->level->counter_count;
    if (phrase->failed)
        return 0;
    for (int i = 0; i < *count; i++)
        if (word_equal(name.text, reader->counters[i].name.text))
            return i;
    if (word_is_digit(name.text[0]) || strchr("+-<>=!", name.text[0]) ||
        vocabulary_find(VOCABULARY(subject_names, NOUN_SETTING), name.text) != VOCABULARY_UNKNOWN) {
        diag_error(reader->diag, phrase->line, 0,
                   N_("'%s' cannot name a counter: use a word other than score, lives and dots"),
                   word_excerpt(name.text).text);
    } else if (*count == LEVEL_COUNTERS_MAX) {
        diag_error(reader->diag, phrase->line, 0, N_("too many counters: the limit is %d"),
                   LEVEL_COUNTERS_MAX);
    } else {
        reader->counters[*count] = (struct counter){name, phrase->line, 0, false};
        return (*count)++;
    }
    phrase->failed = true;
    return 0;
}

static int read_timer(struct reader *reader, struct phrase *phrase) {
    int timer = find_counter(reader, phrase, phrase_word(phrase));
    if (!phrase->failed)
        reader->level->timers |= UINT64_C(1) << timer;
    return timer;
}

static int read_enemy(const struct reader *reader, struct phrase *phrase, const char *verb) {
    int mark = read_mark(reader, phrase);
    if (!phrase->failed && is_surely_not(reader, mark, MARK_ENEMY))
        diag_error(reader->diag, phrase->line, 0,
                   N_("%s is only for an enemy, and '%c' is not one"), verb,
                   level_mark_letter(mark));
    return mark;
}

static int read_plate(const struct reader *reader, struct phrase *phrase, const char *verb) {
    int mark = read_mark(reader, phrase);
    if (!phrase->failed && is_surely_not(reader, mark, MARK_PLATE) &&
        is_surely_not(reader, mark, MARK_SPOT))
        diag_error(reader->diag, phrase->line, 0,
                   N_("%s is only for a plate or a spot, and '%c' is neither"), verb,
                   level_mark_letter(mark));
    return mark;
}

static void read_trigger(struct reader *reader, const config_setting_t *setting,
                         struct rule *rule) {
    static const char *const names[] = {"start", "touch", "hit",    "dots_cleared",
                                        "after", "every", "timer",  "life_lost",
                                        "exit",  "cover", "uncover"};
    static const char *const forms[COUNT_OF(names)] = {
        "start",      "touch MARK", "hit",  "dots_cleared", "after SECONDS", "every SECONDS",
        "timer NAME", "life_lost",  "exit", "cover MARK",   "uncover MARK"};
    struct phrase phrase = open_phrase(setting, forms[TRIGGER_TOUCH], reader->diag);
    rule->trigger = (enum trigger)choose_word(&phrase, VOCABULARY(names, NOUN_SETTING), "on");
    phrase.form = forms[rule->trigger];
    if (rule->trigger == TRIGGER_TOUCH)
        rule->mark = read_mark(reader, &phrase);
    if (rule->trigger == TRIGGER_COVER || rule->trigger == TRIGGER_UNCOVER)
        rule->mark = read_plate(reader, &phrase, names[rule->trigger]);
    if (rule->trigger == TRIGGER_TIMER)
        rule->timer = read_timer(reader, &phrase);
    if (rule->trigger == TRIGGER_AFTER || rule->trigger == TRIGGER_EVERY)
        rule->milliseconds = phrase_milliseconds(&phrase);
    phrase_end(&phrase);
    if (!phrase.failed && rule->trigger == TRIGGER_EVERY && rule->milliseconds == 0)
        diag_error(reader->diag, phrase.line, 0, N_("'every' needs more than 0 seconds"));
}

static struct quantity find_quantity(struct reader *reader, struct phrase *phrase,
                                     struct phrase_word name) {
    int subject = vocabulary_find(VOCABULARY(subject_names, NOUN_SETTING), name.text);
    if (subject != VOCABULARY_UNKNOWN)
        return (struct quantity){(enum subject)subject, 0};
    return (struct quantity){SUBJECT_COUNTER, find_counter(reader, phrase, name)};
}

static struct condition read_condition(struct reader *reader, struct phrase *phrase) {
    static const char *const signs[] = {"<", "<=", "==", "!=", ">=", ">"};
    struct condition condition;
    struct phrase_word name = phrase_word(phrase);
    condition.comparison =
        (enum comparison)choose_word(phrase, VOCABULARY(signs, NOUN_SETTING), "OP");
    condition.number = phrase_number(phrase);
    condition.quantity = find_quantity(reader, phrase, name);
    return condition;
}

static void read_conditions(struct reader *reader, const config_setting_t *setting,
                            struct rule *rule) {
    struct phrase phrase = open_phrase(setting, "NAME OP N [and NAME OP N]...", reader->diag);
    do {
        if (rule->condition_count == LEVEL_CONDITIONS_MAX) {
            diag_error(reader->diag, phrase.line, 0, N_("too many conditions: the limit is %d"),
                       LEVEL_CONDITIONS_MAX);
            return;
        }
        rule->conditions[rule->condition_count++] = read_condition(reader, &phrase);
    } while (phrase_accept(&phrase, "and"));
    phrase_end(&phrase);
}

static void read_arguments(struct reader *reader, struct phrase *phrase, const char *verb,
                           struct level_action *action) {
    switch (action->kind) {
    case DO_SAY:
        action->text = caption_copy(phrase_remainder(phrase), LEVEL_TEXT_CHARACTERS_MAX,
                                    phrase->line, reader->diag);
        break;
    case DO_SCORE:
    case DO_LIVES:
    case DO_ENERGY:
        action->number = phrase_number(phrase);
        break;
    case DO_ADD:
    case DO_SET:
    case DO_ROLL:
        action->counter = find_counter(reader, phrase, phrase_word(phrase));
        if (!phrase->failed)
            reader->counters[action->counter].changed_line = phrase->line;
        action->number = phrase_number(phrase);
        if (!phrase->failed && action->kind == DO_ROLL && action->number < 1)
            diag_error(reader->diag, phrase->line, 0, N_("'roll' needs a number above 0"));
        break;
    case DO_OPEN:
    case DO_CLOSE:
    case DO_TOGGLE:
        action->mark = read_mark(reader, phrase);
        if (!phrase->failed && is_surely_not(reader, action->mark, MARK_DOOR))
            diag_error(reader->diag, phrase->line, 0,
                       N_("%s is only for a door, and '%c' is not one"), verb,
                       level_mark_letter(action->mark));
        break;
    case DO_TELEPORT:
    case DO_SPAWN:
    case DO_REMOVE:
        action->mark = read_mark(reader, phrase);
        break;
    case DO_MOVES:
        action->mark = read_enemy(reader, phrase, verb);
        action->motion =
            (enum motion)choose_word(phrase, VOCABULARY(marks_motion_names, NOUN_SETTING), verb);
        break;
    case DO_SPEED:
        action->mark = read_enemy(reader, phrase, verb);
        action->number = phrase_number_within(phrase, verb, 1, LEVEL_SPEED_MAX);
        break;
    case DO_TIMER:
        action->counter = read_timer(reader, phrase);
        reader->counters[action->counter].started = true;
        action->number = phrase_milliseconds(phrase);
        if (!phrase->failed && action->number == 0)
            diag_error(reader->diag, phrase->line, 0, N_("'timer' needs more than 0 seconds"));
        break;
    case DO_STOP:
        action->counter = read_timer(reader, phrase);
        break;
    case DO_WIN:
    case DO_LOSE:
        break;
    }
}

static void read_action(struct reader *reader, const config_setting_t *setting,
                        struct level_action *action) {
    static const char *const verbs[] = {
        "say",   "score", "lives", "add", "open", "close", "toggle", "teleport", "spawn", "remove",
        "moves", "win",   "lose",  "set", "roll", "timer", "stop",   "heal",     "speed"};
    static const char *const forms[COUNT_OF(verbs)] = {
        "say TEXT",           "score N",     "lives N",       "add COUNTER N", "open MARK",
        "close MARK",         "toggle MARK", "teleport MARK", "spawn MARK",    "remove MARK",
        "moves MARK KIND",    "win",         "lose",          "set COUNTER N", "roll COUNTER N",
        "timer NAME SECONDS", "stop NAME",   "heal N",        "speed MARK N"};
    struct phrase phrase = open_phrase(setting, forms[DO_SAY], reader->diag);
    struct phrase_word verb = phrase_word(&phrase);
    int kind = 0;
    if (phrase.failed || !vocabulary_choose(VOCABULARY(verbs, NOUN_ACTION), verb.text, "do",
                                            phrase.line, &kind, reader->diag))
        return;
    action->kind = (enum deed)kind;
    phrase.form = forms[kind];
    read_arguments(reader, &phrase, verbs[kind], action);
    phrase_end(&phrase);
}

static void read_actions(struct reader *reader, const config_setting_t *list, struct rule *rule) {
    struct level *level = reader->level;
    rule->first_action = level->action_count;
    rule->action_count = value_count(list);
    level->action_count += rule->action_count;
    if (rule->action_count == 0)
        return;
    level->actions =
        memory_resize(level->actions, (size_t)level->action_count, sizeof *level->actions);
    for (int i = 0; i < rule->action_count; i++) {
        struct level_action *action = &level->actions[rule->first_action + i];
        *action = (struct level_action){0};
        read_action(reader, value_at(list, i), action);
    }
}

static void read_rule(struct reader *reader, const config_setting_t *group, struct rule *rule) {
    enum { ON, WHEN, DO, ONCE };
    static const char *const names[] = {"on", "when", "do", "once"};
    const config_setting_t *found[COUNT_OF(names)] = {NULL};
    if (!value_members(group, VOCABULARY(names, NOUN_SETTING), found, reader->diag))
        return;
    if (found[ON])
        read_trigger(reader, found[ON], rule);
    if (found[WHEN])
        read_conditions(reader, found[WHEN], rule);
    read_actions(reader, found[DO], rule);
    value_bool(found[ONCE], &rule->once, reader->diag);
    if (reader->certain.script && (!found[ON] || rule->action_count == 0))
        diag_error(reader->diag, value_line(group), 0,
                   N_("a rule needs a trigger and an action: { on = \"start\"; do = \"win\"; }"));
}

static void refuse_counting_with_timers(const struct reader *reader) {
    for (int i = 0; i < reader->level->counter_count; i++) {
        const struct counter *counter = &reader->counters[i];
        if (level_is_timer(reader->level, i) && counter->changed_line)
            diag_error(reader->diag, counter->changed_line, 0,
                       N_("'%s' is a timer, so it cannot be a counter too"),
                       word_excerpt(counter->name.text).text);
    }
}

static void warn_of_idle_counters(const struct reader *reader) {
    for (int i = 0; i < reader->level->counter_count; i++) {
        const struct counter *counter = &reader->counters[i];
        if (level_is_timer(reader->level, i) && !counter->started)
            diag_warning(reader->diag, counter->first_line, N_("no rule starts the timer '%s'"),
                         word_excerpt(counter->name.text).text);
        else if (!counter->started && !counter->changed_line)
            diag_warning(reader->diag, counter->first_line,
                         N_("the counter '%s' is always 0, since no rule adds to it"),
                         word_excerpt(counter->name.text).text);
    }
}

/* A teleport may lead to a mark that is absent. */
static void warn_of_absent_marks(const struct level *level, struct diag *diag) {
    uint64_t used = 0;
    for (int i = 0; i < level->action_count; i++)
        if (level->actions[i].kind == DO_SPAWN || level->actions[i].kind == DO_TELEPORT)
            used |= mark_bit(level->actions[i].mark);
    for (int index = 0; index < LEVEL_MARKS; index++) {
        const struct mark *mark = &level->marks[index];
        if (mark->hidden && mark->cell_count > 0 && !(used & mark_bit(index)))
            diag_warning(diag, mark->line, N_("no rule spawns the hidden mark '%c'"),
                         level_mark_letter(index));
    }
}

static void read_rules(struct reader *reader, const config_setting_t *list) {
    struct level *level = reader->level;
    int count = value_count(list);
    if (count > LEVEL_RULES_MAX)
        diag_error(reader->diag, value_line(value_at(list, LEVEL_RULES_MAX)), 0,
                   N_("too many rules: the limit is %d"), LEVEL_RULES_MAX);
    if (count == 0 || count > LEVEL_RULES_MAX)
        return;
    level->rule_count = count;
    level->rules = memory_zeroed((size_t)count, sizeof *level->rules);
    for (int i = 0; i < count; i++)
        read_rule(reader, value_at(list, i), &level->rules[i]);
}

static void read_gauge(struct reader *reader, const config_setting_t *setting,
                       struct gauge *gauge) {
    struct phrase name = {
        value_name(setting), value_name(setting), "COUNTER", value_line(setting), false,
        reader->diag};
    gauge->quantity = find_quantity(reader, &name, phrase_word(&name));
    const char *label = value_text(setting, reader->diag);
    if (label)
        gauge->label = caption_copy(label, LEVEL_LABEL_CHARACTERS_MAX, name.line, reader->diag);
}

static void read_status(struct reader *reader, const config_setting_t *group) {
    if (!value_is_group(group, reader->diag))
        return;
    struct level *level = reader->level;
    level->gauge_count = int_min(config_setting_length(group), LEVEL_GAUGES_MAX);
    for (int i = 0; i < level->gauge_count; i++)
        read_gauge(reader, config_setting_get_elem(group, (unsigned)i), &level->gauges[i]);
    if (config_setting_length(group) > LEVEL_GAUGES_MAX)
        diag_error(reader->diag, value_line(config_setting_get_elem(group, LEVEL_GAUGES_MAX)), 0,
                   N_("too many numbers on the status row: the limit is %d"), LEVEL_GAUGES_MAX);
}

void rules_read(const config_setting_t *list, const config_setting_t *status,
                struct certainty certain, struct level *level, struct diag *diag) {
    struct reader reader = {.level = level, .certain = certain, .diag = diag};
    read_rules(&reader, list);
    read_status(&reader, status);
    refuse_counting_with_timers(&reader);
    if (diag->error_count > 0)
        return;
    warn_of_idle_counters(&reader);
    warn_of_absent_marks(level, diag);
}
