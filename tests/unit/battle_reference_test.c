/* battle_reference_test.c - the engine against results from independent implementations. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/calculator.h"
#include "battle/duel.h"
#include "cli/creature_spec.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"
#include "tests/support/teams.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_BYTES = 256, OWN_BATTLES = 4000 };

static void assert_numbers(const char *expected, const int *numbers, int count, const char *row) {
    char text[TEXT_BYTES] = "";
    for (int i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d", i ? "," : "", numbers[i]);
    ck_assert_msg(strcmp(text, expected) == 0, "%s: %s, not %s", row, text, expected);
}

static void read_side(const struct row *row, const char *who, struct calculation *calculation,
                      int side) {
    char spec[TEXT_BYTES];
    snprintf(spec, sizeof spec,
             "%s,level=%s,nature=%s,ability=%s,ivs=%s,evs=%s,stage=%s,status=%s,item=%s",
             cell(row, who, ""), cell(row, who, "_level"), cell(row, who, "_nature"),
             cell(row, who, "_ability"), cell(row, who, "_ivs"), cell(row, who, "_evs"),
             cell(row, who, "_stage"), cell(row, who, "_status"), cell(row, who, "_item"));
    ck_assert(spec_read_creature(spec, &calculation->creatures[side], &calculation->stages[side]));
    int values[STAT_COUNT];
    for (int stat = 0; stat < STAT_COUNT; stat++)
        values[stat] = calculation->creatures[side].stats[stat];
    assert_numbers(cell(row, who, "_stats"), values, STAT_COUNT, spec);
}

static void check_damage(const struct row *row) {
    static const char *const weathers[WEATHER_COUNT] = {"none", "sun", "rain", "sand", "hail"};
    struct calculation calculation = {.critical = *cell(row, "", "critical") == '1'};
    read_side(row, "attacker", &calculation, SIDE_PLAYER);
    read_side(row, "defender", &calculation, SIDE_FOE);
    ck_assert(spec_read_name(DEX_MOVE, cell(row, "", "move"), &calculation.move));
    for (int weather = 0; weather < WEATHER_COUNT; weather++)
        if (strcmp(cell(row, "", "weather"), weathers[weather]) == 0)
            calculation.weather = weather;
    calculation.shields[SHIELD_REFLECT] = strcmp(cell(row, "", "screen"), "reflect") == 0;
    calculation.shields[SHIELD_LIGHT_SCREEN] = strcmp(cell(row, "", "screen"), "lightscreen") == 0;

    int rolls[ROLL_COUNT];
    calculator_rolls(&calculation, rolls);
    assert_numbers(cell(row, "", "rolls"), rolls, ROLL_COUNT, cell(row, "", "move"));
}

START_TEST(every_stat_and_roll_matches_the_damage_calculator) {
    ck_assert_int_eq(for_each_row("tests/data/damage.tsv", check_damage), 1000);
    ck_assert_int_eq(for_each_row("tests/data/item_damage.tsv", check_damage), 300);
}
END_TEST

static struct creature duellist(const struct row *row, const char *who) {
    char spec[TEXT_BYTES];
    snprintf(spec, sizeof spec, "%s,level=%s,ability=%s,moves=%s", cell(row, who, ""),
             cell(row, who, "_level"), cell(row, who, "_ability"), cell(row, who, "_moves"));
    return arena_creature(spec);
}

/* With k = sqrt(1 / their battles + 1 / ours), a share may be off by 2k and the mean by 4k times
 * its standard deviation: four standard errors each. */
static void assert_duel(const struct row *row, const struct duel *duel) {
    struct rng rng = {1};
    struct duel_tally tally = {0};
    while (tally.battles < OWN_BATTLES)
        duel_play(duel, &rng, &tally);

    double battles = strtod(cell(row, "", "battles"), NULL);
    double k_squared = 1 / battles + 1.0 / OWN_BATTLES;
    double wins = (double)tally.first_wins / OWN_BATTLES -
                  strtod(cell(row, "", "first_wins"), NULL) / battles;
    double draws =
        (double)tally.draws / OWN_BATTLES - strtod(cell(row, "", "draws"), NULL) / battles;
    double turns = (double)tally.turns / OWN_BATTLES - strtod(cell(row, "", "mean_turns"), NULL);
    double deviation = strtod(cell(row, "", "sd_turns"), NULL);
    ck_assert_msg(wins * wins <= 4 * k_squared && draws * draws <= 4 * k_squared &&
                      turns * turns <= 16 * k_squared * deviation * deviation,
                  "%s against %s: wins off by %.3f, draws by %.3f, turns by %.3f",
                  cell(row, "first", ""), cell(row, "second", ""), wins, draws, turns);
}

static void check_duel(const struct row *row) {
    struct creature first = duellist(row, "first");
    struct creature second = duellist(row, "second");
    assert_duel(row, &(struct duel){.parties = {{&first, 1}, {&second, 1}}});
}

static void check_team_duel(const struct row *row) {
    struct team_sheet first = teams_sample(cell(row, "first", ""));
    struct team_sheet second = teams_sample(cell(row, "second", ""));
    struct creature members[SIDE_COUNT][PARTY_MAX];
    assert_duel(row, &(struct duel){.parties = {team_sheet_party(&first, members[0]),
                                                team_sheet_party(&second, members[1])}});
}

START_TEST(battles_between_players_teams_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/teams/team_duels.tsv", check_team_duel), 3);
}
END_TEST

START_TEST(duels_over_the_common_rules_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/duels.tsv", check_duel), 41);
}
END_TEST

START_TEST(duels_over_the_rarer_moves_and_abilities_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/peer_duels.tsv", check_duel), 92);
}
END_TEST

START_TEST(duels_with_held_items_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/item_duels.tsv", check_duel), 22);
}
END_TEST

START_TEST(plus_and_minus_and_confusion_behind_reflect_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/corrections.tsv", check_duel), 4);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_reference", every_stat_and_roll_matches_the_damage_calculator,
                 duels_over_the_common_rules_match_the_simulator,
                 duels_over_the_rarer_moves_and_abilities_match_the_simulator,
                 duels_with_held_items_match_the_simulator,
                 battles_between_players_teams_match_the_simulator,
                 plus_and_minus_and_confusion_behind_reflect_match_the_simulator);
}
