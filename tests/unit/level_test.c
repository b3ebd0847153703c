/* level_test.c - what a sound level file means, however it was saved. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/level.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <string.h>

static const char example[] =
    "; A comment.\n"
    "\n"
    "#########\n"
    "#@.*_k A\n"
    "; Another.\n"
    "%=~D>BB#\n"
    "\n"
    "-----\n"
    "name = \"Torhaus \\x1b[2J 100%s 🙂\";\n"
    "; A third, with a \" in it.\n"
    "goal = \"both\"; pace = \"turns\"; lives = 5;\n"
    "marks = {\n"
    "  B = { moves = \"chase\"; heading = \"up_left\"; speed = 3; damage = 50; hidden = true; };\n"
    "  D = { is = \"door\"; };\n"
    "  k = { is = \"item\"; };\n"
    "};\n"
    "rules = (\n"
    "  { on = \"touch k\"; once = true; do = [\"open D\", \"say It  opens.\", \"add keys 2\"]; },\n"
    "  { on = \"every 0.25\"; when = \"keys >= 2\"; do = [\"score -5\", \"moves B still\"]; },\n"
    "  { on = \"dots_cleared\"; when = \"lives != 1\"; do = \"teleport B\"; }\n"
    ");\n"
    "# the end\n";

static struct level *given_bytes(const void *bytes, size_t length) {
    struct diag diag = {0};
    struct level *level = level_parse(bytes, length, "file", &diag);
    input_assert_faults(&diag, "");
    ck_assert_ptr_nonnull(level);
    return level;
}

static struct level *given(const char *text) { return given_bytes(text, strlen(text)); }

static const struct mark *mark(const struct level *level, char letter) {
    return &level->marks[level_mark_index(letter)];
}

static void assert_examples_map(const struct level *level) {
    ck_assert(level->place.width == 9 && level->place.height == 3 && level->place.tight_corners);
    ck_assert_mem_eq(level->glyphs[1], "#@.* k A ", 9);
    ck_assert_mem_eq(level->glyphs[2], "%=~D>BB# ", 9);
    static const uint8_t ground[] = {TERRAIN_WALL, TERRAIN_ICE, TERRAIN_WATER, TERRAIN_FLOOR};
    ck_assert_mem_eq(level->place.ground[2], ground, sizeof ground);
    ck_assert_int_eq(level->place.ground[2][8], TERRAIN_FLOOR);
    ck_assert(point_equal(level->start, (struct point){1, 1}));
    ck_assert(level->dot_count == 2 && level->enemy_count == 3);

    const struct mark *chaser = mark(level, 'B');
    ck_assert(chaser->kind == MARK_ENEMY && chaser->motion == MOTION_CHASE && chaser->hidden);
    ck_assert(chaser->heading == DIRECTION_UP_LEFT && chaser->speed == 3 && chaser->damage == 50);
    ck_assert(chaser->cell_count == 2 && point_equal(chaser->first, (struct point){5, 2}));
    ck_assert(mark(level, 'D')->kind == MARK_DOOR && mark(level, 'k')->kind == MARK_ITEM);
}

static void assert_examples_rules(const struct level *level) {
    ck_assert(level->rule_count == 3 && level->action_count == 6 && level->counter_count == 1);
    const struct rule *rules = level->rules;
    ck_assert(rules[0].trigger == TRIGGER_TOUCH && level_mark_letter(rules[0].mark) == 'k');
    ck_assert(rules[0].once && rules[0].condition_count == 0);
    ck_assert(rules[1].trigger == TRIGGER_EVERY && rules[1].milliseconds == 250 && !rules[1].once);
    ck_assert(rules[1].first_action == 3 && rules[1].action_count == 2);
    ck_assert(rules[1].conditions[0].quantity.subject == SUBJECT_COUNTER &&
              rules[1].conditions[0].number == 2);
    ck_assert(rules[2].trigger == TRIGGER_DOTS_CLEARED);
    ck_assert(rules[2].conditions[0].quantity.subject == SUBJECT_LIVES);

    const struct level_action *actions = level->actions;
    ck_assert(actions[0].kind == DO_OPEN && level_mark_letter(actions[0].mark) == 'D');
    ck_assert_str_eq(actions[1].text, "It  opens.");
    ck_assert(actions[2].kind == DO_ADD && actions[2].number == 2);
    ck_assert(actions[3].kind == DO_SCORE && actions[3].number == -5);
    ck_assert(actions[4].kind == DO_MOVES && actions[4].motion == MOTION_STILL);
    ck_assert(actions[5].kind == DO_TELEPORT);
}

/* Frees the level. */
static void assert_is_example(struct level *level) {
    ck_assert_str_eq(level->name, "Torhaus ?[2J 100%s 🙂");
    ck_assert(level->goal == GOAL_BOTH && level->pace == PACE_TURNS && level->lives == 5);
    assert_examples_map(level);
    assert_examples_rules(level);
    level_free(level);
}

START_TEST(a_bare_map_gets_every_default) {
    struct level *level = given("@ A.");
    ck_assert_str_eq(level->name, "file");
    ck_assert(level->goal == GOAL_DOTS && level->pace == PACE_REAL_TIME && level->lives == 3);
    const struct mark *enemy = mark(level, 'A');
    ck_assert(enemy->kind == MARK_ENEMY && enemy->motion == MOTION_BOUNCE && !enemy->hidden);
    ck_assert(enemy->heading == DIRECTION_RIGHT && enemy->speed == 8 && enemy->damage == 34);
    level_free(level);

    level = given("@.\n\n>\n---\n");
    ck_assert(level->goal == GOAL_EXIT && level->place.height == 3);
    level_free(level);
}
END_TEST

START_TEST(a_level_won_by_a_rule_alone_has_no_dots_as_its_goal) {
    struct level *level = given("@\n---\nrules = ({ on = \"after 1\"; do = \"win\"; });");
    ck_assert_int_eq(level->goal, GOAL_EXIT);
    level_free(level);
}
END_TEST

START_TEST(every_way_of_saving_gives_the_same_level_and_so_does_its_stored_source) {
    assert_is_example(given(example));
    for (int form = 0; form < SAVED_FORM_COUNT; form++) {
        struct bytes saved = input_saved_as(example, (enum saved_form)form);
        struct level *level = given_bytes(saved.data, saved.length);
        assert_is_example(given_bytes(level->source, level->source_length));
        assert_is_example(level);
        bytes_free(&saved);
    }
}
END_TEST

START_TEST(every_way_of_typing_gives_the_same_level) {
    static const char *const changes[][2] = {{"\"]", "\",]"},
                                             {"}\n)", "},\n)"},
                                             {" = ", ": "},
                                             {"; }", " }"},
                                             {"\";\n", "\"\n"},
                                             {"marks", "MARKS"},
                                             {"up_left", "Up-Left"},
                                             {"dots_cleared", "dots-cleared"},
                                             {"\"touch k", "\" Touch  k"},
                                             {"open D", "OPEN D"},
                                             {"keys >= 2", "Keys>=+2"},
                                             {"0.25", ".250"},
                                             {"= 50", "= \"50\""},
                                             {"true", "\"true\""},
                                             {"-----", "---"},
                                             {"It  opens", "It \" \" opens"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        ck_assert_ptr_nonnull(strstr(example, changes[i][0]));
        char *text = input_replacing(example, changes[i][0], changes[i][1]);
        assert_is_example(given(text));
        free(text);
    }
}
END_TEST

START_TEST(a_mistyped_level_is_either_sound_or_refused_with_a_line) {
    int refused = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        struct bytes mistyped = input_mistyped(example, &(struct rng){seed});
        struct diag diag = {0};
        struct level *level = level_parse(mistyped.data, mistyped.length, "file", &diag);
        ck_assert(!level == (diag.error_count > 0));
        refused += !level;
        for (int i = 0; i < diag.count; i++)
            if (diag.entries[i].line == 0 || strstr(diag.entries[i].cause, "libconfig"))
                ck_abort_msg("%s:\n%.*s", diag.entries[i].cause, (int)mistyped.length,
                             mistyped.data);
        level_free(level);
        diag_free(&diag);
        bytes_free(&mistyped);
    }
    ck_assert(refused > 1500 && refused < 3000);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("level", a_bare_map_gets_every_default,
                 a_level_won_by_a_rule_alone_has_no_dots_as_its_goal,
                 every_way_of_saving_gives_the_same_level_and_so_does_its_stored_source,
                 every_way_of_typing_gives_the_same_level,
                 a_mistyped_level_is_either_sound_or_refused_with_a_line);
}
