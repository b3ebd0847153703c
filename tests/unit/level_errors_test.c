/* level_errors_test.c - a wrong level gets its real causes; one that can be won is let through. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/level.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <string.h>

#define OUT_OF_REACH "the goal needs this"

static void expect(const char *text, const char *faults) {
    struct diag diag = {0};
    struct level *level = level_parse((const uint8_t *)text, strlen(text), "file", &diag);
    ck_assert(!level == (diag.error_count > 0));
    input_assert_faults(&diag, faults);
    level_free(level);
}

static void expect_of_made(char *text, const char *faults) {
    expect(text, faults);
    free(text);
}

/* The rule is on line 4. */
static void expect_of_rule(const char *rule, const char *faults) {
    expect_of_made(
        input_replacing(
            "@.AD\n---\nmarks = { D = { is = \"door\"; open = true } }\nrules = ({ RULE })", "RULE",
            rule),
        faults);
}

static void expect_of_action(const char *action, const char *faults) {
    char *rule = input_replacing("on = \"start\"; do = \"ACTION\"", "ACTION", action);
    expect_of_rule(rule, faults);
    free(rule);
}

START_TEST(a_fault_in_the_map_has_a_line_and_a_column) {
    expect("; title\n\n@\t\t.", "3:2: a tab in the map");
    expect("@.\n█é?", "2:1: unknown glyph '█'\n2:2: unknown glyph 'é'\n2:3: unknown glyph '?'");
    expect("@.\n; note\n  x x", "3:3: the small letter 'x' is not defined");
    expect("\n#.#", "2:1: the map has no start");
    expect("@.\n @", "2:2: this is a second start '@'; the first is on line 1");
    expect("@\xe9.", "1: this line has bytes that are not UTF-8");
    expect("", "1: there is no map");
    expect("@.\nname = \"A\";", "2:1: a line of three dashes");
    expect("@.\n--\nlives = 0;",
           "2:1: a line of three dashes\n3: lives must be a whole number from 1 to 99");
}
END_TEST

START_TEST(each_limit_allows_its_number_and_no_more) {
    expect("@.\n---\nrules = ({ on = \"start\"; do = \"roll way 1\" })", "");
    expect("@.\n---\nrules = ({ on = \"start\"; do = \"roll way 0\" })",
           "3: 'roll' needs a number");
    expect_of_made(input_repeating("@", ".", 79, "   "), "");
    expect_of_made(input_repeating("", ".", 80, "@"), "1:81: the map is too wide");
    expect_of_made(input_repeating("@\n", ".\n", 20, "\n\n"), "");
    expect_of_made(input_repeating("@\n", ".\n", 9999, ""), "22:1: the map is too tall");
    expect_of_made(input_repeating("@.\n", "AAAAAAAAAAAAAAAA\n", 16, ""), "");
    expect_of_made(input_repeating("@.\n", "AAAAAAAAAAAAAAAA\n", 16, "B"),
                   "18:1: too many enemies");

    static const char head[] = "@.\n---\nrules = (\n";
    static const char rule[] = "{ on = \"hit\"; do = \"win\" },\n";
    static const char counting[] = "{ on = \"hit\"; do = \"add c%d 1\" },\n";
    expect_of_made(input_repeating(head, rule, 256, ")"), "");
    expect_of_made(input_repeating(head, rule, 257, ")"), "260: too many rules");
    expect_of_made(input_repeating(head, counting, 64, ")"), "");
    expect_of_made(input_repeating(head, counting, 65, ")"), "68: too many counters");
    expect_of_made(input_repeating("@.\n---\nname = \"", "é", 200, "\""), "");
    expect_of_made(input_repeating("@.\n---\nname = \"", "é", 201, "\""),
                   "3: this text is too long");
}
END_TEST

START_TEST(the_script_gets_the_configs_errors_with_lines_from_the_top_of_the_file) {
    expect(
        "; c\n@.\n---\nnmae = “A”;\n@include \"x\"",
        "4: curly quotes\n4: unknown setting 'nmae'; the nearest known one is 'name'\n5: @include");
    expect("@.k\n---\nmarks = { k = { is = \"item; }; };", "3: unclosed string");
    expect("@.\n---\nrules = (\n{ on = \"hit\"; do = \"win\" }\n{ on = \"hit\"; do = \"win\" })",
           "5: a comma is missing");
    expect("@.\n---\nrules = [{ on = \"hit\"; do = \"win\" }]", "3: an array in [ ] holds only");
}
END_TEST

START_TEST(a_mark_is_checked) {
    expect("@.A\n---\nmarks = { A = { is = \"door\"; needs = [\"Ice\", \"rock-smash\"] } }", "");
    expect("@.A\n---\nmarks = { A = { is = \"door\"; needs = \"lava\" } }",
           "3: 'lava' is no type or move");
    expect(
        "@.A\n---\nmarks = { A = { is = \"door\"; needs = [\"ice\", \"cut\", \"dig\", \"fly\"] } }",
        "3: too many needs");
    expect("@.A\n---\nmarks = { A = { needs = \"ice\" } }", "3: needs is only for a door");
    expect("@.A\n---\nmarks = { A = { speed = 31; damage = -1; moves = \"fly\" } }",
           "3: moves must be one of bounce, chase, patrol, wander, still\n3: speed must\n3: damage "
           "must");
    expect("@.A\n---\nmarks = { A = { is = \"door\"; speed = 3 } }",
           "3: speed is only for an enemy");
    expect("@.A\n---\nmarks = { A = \"door\"; AB = {} }",
           "3: A needs a group\n3: a mark is one letter");
    expect("@.aA\n---\nmarks = { a = { is = \"item\" }; A = { is = \"spot\" } }", "");
    expect("@.\n---\nmarks = { A = {} }", "3: warning: the mark 'A' is not on the map");
}
END_TEST

START_TEST(a_rule_is_checked) {
    expect_of_rule("do = \"win\"", "4: a rule needs a trigger and an action");
    expect_of_rule("on = \"hit\"; do = []", "4: a rule needs a trigger and an action");
    expect_of_rule("on = \"tuch A\"; do = \"win\"", "4: on must be one of start, touch");
    expect_of_rule("on = \"touch a\"; do = \"win\"", "4: the mark 'a' is not on the map");
    expect_of_rule("on = \"touch\"; do = \"win\"", "4: 'touch' must have the form: touch MARK");
    expect_of_rule("on = \"every 0\"; do = \"win\"", "4: 'every' needs more than 0 seconds");
    expect_of_rule("on = \"every 0.0001\"; do = \"win\"", "");
    expect_of_rule("on = \"after 1,5\"; do = \"win\"", "4: the seconds must be");
    expect_of_rule("on = \"after 99999999999\"; do = \"win\"", "4: the seconds must be");
    expect_of_rule("on = \"hit\"; when = \"dots = 0\"; do = \"win\"",
                   "4: OP must be one of <, <=, ==");
    expect_of_rule("on = \"hit\"; when = \"dot > 0\"; do = \"win\"",
                   "4: warning: the counter 'dot' is always 0");
    expect_of_rule("on = \"hit\"; do = [\"say Hi\" \"win\"]", "4: a comma is missing");
}
END_TEST

START_TEST(an_action_is_checked) {
    expect_of_action("opne D", "4: unknown action 'opne'; the nearest known one is 'open'");
    expect_of_action("open A", "4: open is only for a door");
    expect_of_action("moves D chase", "4: moves is only for an enemy");
    expect_of_action("teleport Z", "4: the mark 'Z' is not on the map");
    expect_of_action("score 4294967297", "4: N must be a whole number");
    expect_of_action("add score 1", "4: 'score' cannot name a counter");
    expect_of_action("add keys", "4: 'add keys' must have the form: add COUNTER N");
    expect_of_action("win now", "4: 'win now' must have the form: win");
    expect_of_action("say", "4: 'say' must have the form: say TEXT");
}
END_TEST

START_TEST(there_must_be_something_to_win_by) {
    expect("@ A", "1: there is nothing to win by");
    expect("@.\n---\ngoal = \"exit\"", "3: the goal needs a '>', but the map has none");
    expect("@>\n---\ngoal = \"dots\"", "3: the goal needs a '.', but the map has none");
    expect(
        "@#k\n---\nmarks = { k = { is = \"item\" } }\nrules = ({ on = \"touch k\"; do = \"win\" })",
        "1: the level can only be won by a rule");
    expect("@\n---\nrules = ({ on = \"dots_cleared\"; do = \"win\" })",
           "1: the level can only be won by a rule");
    expect("@k#.\n---\nmarks = { k = { is = \"item\" } }\nrules = ({ on = \"touch k\"; do = "
           "\"win\" })",
           "");
}
END_TEST

START_TEST(only_what_the_goal_needs_must_be_in_reach) {
    expect("@.#*", "1:4: " OUT_OF_REACH " '*'");
    expect("@.~>", "1:4: " OUT_OF_REACH " '>'");
    expect("@>#.>", "");
    expect("@>#.\n---\ngoal = \"both\"", "1:4: " OUT_OF_REACH " '.'");
    expect("@.#>\n---\ngoal = \"dots\"", "");
}
END_TEST

START_TEST(a_diagonal_is_blocked_only_between_two_walls) {
    expect("@#\n%.", "2:2: " OUT_OF_REACH);
    expect("@#\n~.", "");
    expect("@D\n#.\n---\nmarks = { D = { is = \"door\" } }",
           "4: warning: nothing opens\n4: warning: the level cannot");
    expect("@D#\n##.\n---\nmarks = { D = { is = \"door\" } }", "2:3: " OUT_OF_REACH);
}
END_TEST

START_TEST(ice_carries_the_player_past_a_turning_unless_a_door_stops_the_slide) {
    expect("@==== \n##.###", "2:3: " OUT_OF_REACH);
    expect("@==#\n##.#", "");
    expect("@==D== \n##.####\n---\nmarks = { D = { is = \"door\" } }", "4: warning: nothing opens");
}
END_TEST

START_TEST(a_teleport_counts_if_its_trigger_can_fire) {
    static const char level[] =
        "@p.#q>#A\n---\nmarks = { p = { is = \"plate\" }; q = { is = \"spot\" } }\n"
        "rules = ({ on = \"TRIGGER\"; do = \"teleport q\" })";
    static const char *const possible[] = {"touch p", "touch A", "hit", "dots_cleared", "after 5"};
    for (int i = 0; i < COUNT_OF(possible); i++)
        expect_of_made(input_replacing(level, "TRIGGER", possible[i]), "");
    expect_of_made(input_replacing(level, "TRIGGER", "touch q"), "1:6: " OUT_OF_REACH);
}
END_TEST

START_TEST(the_status_row_takes_three_labelled_numbers) {
    expect("@.\n---\nstatus = { dots = \"Left\" }", "");
    expect("@.\n---\nstatus = { tmie = \"Time\" }", "3: warning: the counter 'tmie' is always 0");
    expect("@.\n---\nstatus = \"dots\"", "3: status needs a group");
    expect("@.\n---\nstatus = { dots = \"The dots that are still left\" }",
           "3: this text is too long");
    expect("@.\n---\nstatus = { a = \"A\"; b = \"B\"; c = \"C\";\nd = \"D\" }",
           "4: too many numbers");
}
END_TEST

#define DOORS                                                                                      \
    "---\nmarks = { k = { is = \"item\" };\nD = { is = \"door\" };\nE = { is = \"door\"; open = "  \
    "true } }\n"
#define CANNOT_FINISH                                                                              \
    "\n4: warning: the level cannot be finished, since a door stays shut; 'pokeroguec simulate "   \
    "--level"

START_TEST(a_door_that_stays_shut_gets_a_warning_and_another_if_it_bars_the_goal) {
    expect("kD@E>\n" DOORS, "4: warning: nothing opens the door 'D'");
    expect("k@ED>\n" DOORS, "4: warning: nothing opens the door 'D'" CANNOT_FINISH);
    expect("k@ED>\n" DOORS "rules = ({ on = \"touch k\"; do = \"open D\" })", "");
    expect("@EDk>\n" DOORS "rules = ({ on = \"touch k\"; do = \"open D\" })",
           "4: warning: the door 'D' stays shut, since what would open it" CANNOT_FINISH);
    expect("k@ED>\n" DOORS "rules = ({ on = \"timer t\"; do = \"remove D\" },"
           "{ on = \"touch k\"; do = \"timer t 1\" })",
           "");
}
END_TEST

START_TEST(timers_speeds_crates_and_colours_are_checked) {
    expect_of_action("timer t 0", "4: 'timer' needs more than 0 seconds");
    expect_of_action("speed A 31", "4: speed must be a whole number from 1 to 30");
    expect_of_action("speed D 3", "4: speed is only for an enemy");
    expect_of_rule("on = \"timer t\"; do = \"add t 1\"", "4: 't' is a timer, so it cannot be");
    expect_of_rule("on = \"timer t\"; do = \"win\"", "4: warning: no rule starts the timer 't'");
    expect("@k.\n---\nmarks = { k = { is = \"item\"; hidden = true; }; };",
           "3: warning: no rule spawns the hidden mark 'k'");
    expect_of_rule("on = \"cover D\"; do = \"win\"", "4: cover is only for a plate or a spot");
    expect_of_rule("on = \"hit\"; when = \"dots > 1 and\"; do = \"win\"",
                   "4: 'dots > 1 and' must have the form");
    expect_of_rule("on = \"hit\"; do = \"win\"; when = \"a>0 and a>0 and a>0 and a>0 and a>0 and "
                   "a>0 and a>0 and a>0 and a>0\"",
                   "4: too many conditions: the limit is 8");
    expect("@.A\n---\nmarks = { A = { colour = \"taupe\";\nopen = true } }",
           "3: colour must be one of default, red\n4: open is only for a door");
    expect("@.ccccccccccccccccccccccccccccccccc\n---\nmarks = { c = { is = \"crate\" } }",
           "1:35: too many crates: the limit is 32");
}
END_TEST

Suite *test_suite(void) {
    return SUITE(
        "level errors", a_fault_in_the_map_has_a_line_and_a_column,
        each_limit_allows_its_number_and_no_more,
        the_script_gets_the_configs_errors_with_lines_from_the_top_of_the_file, a_mark_is_checked,
        a_rule_is_checked, an_action_is_checked, there_must_be_something_to_win_by,
        only_what_the_goal_needs_must_be_in_reach, a_diagonal_is_blocked_only_between_two_walls,
        ice_carries_the_player_past_a_turning_unless_a_door_stops_the_slide,
        a_teleport_counts_if_its_trigger_can_fire, the_status_row_takes_three_labelled_numbers,
        a_door_that_stays_shut_gets_a_warning_and_another_if_it_bars_the_goal,
        timers_speeds_crates_and_colours_are_checked);
}
