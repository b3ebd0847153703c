/* battle_reference_test.c - the engine against results from independent implementations. */
#include "battle/calculator.h"
#include "battle/duel.h"
#include "cli/creature_spec.h"
#include "tests/support/arena.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS_MAX = 24, TEXT_BYTES = 256, OWN_BATTLES = 4000 };

/* Calls `check` on each row below the header, and returns how many there were. */
static int for_each_row(const char *file, void (*check)(char **columns)) {
    char *text = input_from_source_tree(file);
    char *lines = NULL;
    int count = 0;
    strtok_r(text, "\n", &lines);
    for (char *line; (line = strtok_r(NULL, "\n", &lines)); count++) {
        char *columns[COLUMNS_MAX];
        char *rest = NULL;
        for (int i = 0; i < COLUMNS_MAX; i++)
            columns[i] = strtok_r(i == 0 ? line : NULL, "\t", &rest);
        check(columns);
    }
    free(text);
    return count;
}

static void assert_numbers(const char *expected, const int *numbers, int count, const char *row) {
    char text[TEXT_BYTES] = "";
    for (int i = 0; i < count; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%d", i ? "," : "", numbers[i]);
    ck_assert_msg(strcmp(text, expected) == 0, "%s: %s, not %s", row, text, expected);
}

static void read_side(char **columns, const char *status, const char *stats,
                      struct calculation *calculation, int side) {
    char spec[TEXT_BYTES];
    snprintf(spec, sizeof spec, "%s,level=%s,nature=%s,ability=%s,ivs=%s,evs=%s,stage=%s,status=%s",
             columns[0], columns[1], columns[2], columns[3], columns[4], columns[5], columns[6],
             status);
    ck_assert(spec_read_creature(spec, &calculation->creatures[side], &calculation->stages[side]));
    int values[STAT_COUNT];
    for (int stat = 0; stat < STAT_COUNT; stat++)
        values[stat] = calculation->creatures[side].stats[stat];
    assert_numbers(stats, values, STAT_COUNT, spec);
}

static void check_damage(char **columns) {
    enum { STATUS = 7, MOVE, DEFENDER, CRITICAL = 16, WEATHER, SCREEN, STATS, ROLLS = 21 };
    static const char *const weathers[WEATHER_COUNT] = {"none", "sun", "rain", "sand", "hail"};
    struct calculation calculation = {.critical = columns[CRITICAL][0] == '1'};
    read_side(columns, columns[STATUS], columns[STATS], &calculation, SIDE_PLAYER);
    read_side(columns + DEFENDER, "none", columns[STATS + 1], &calculation, SIDE_FOE);
    ck_assert(spec_read_name(DEX_MOVE, columns[MOVE], &calculation.move));
    for (int weather = 0; weather < WEATHER_COUNT; weather++)
        if (strcmp(columns[WEATHER], weathers[weather]) == 0)
            calculation.weather = weather;
    calculation.shields[SHIELD_REFLECT] = strcmp(columns[SCREEN], "reflect") == 0;
    calculation.shields[SHIELD_LIGHT_SCREEN] = strcmp(columns[SCREEN], "lightscreen") == 0;

    int rolls[ROLL_COUNT];
    calculator_rolls(&calculation, rolls);
    assert_numbers(columns[ROLLS], rolls, ROLL_COUNT, columns[MOVE]);
}

START_TEST(every_stat_and_roll_matches_the_damage_calculator) {
    ck_assert_int_eq(for_each_row("tests/data/damage.tsv", check_damage), 1000);
}
END_TEST

static struct creature duellist(char **columns) {
    char spec[TEXT_BYTES];
    snprintf(spec, sizeof spec, "%s,level=%s,ability=%s,moves=%s", columns[0], columns[1],
             columns[2], columns[3]);
    return arena_creature(spec);
}

/* With k = sqrt(1 / their battles + 1 / ours), a share may be off by 2k and the mean by 4k times
 * its standard deviation: four standard errors each. */
static void check_duel(char **columns) {
    enum { SECOND = 4, BATTLES = 8, WINS, DRAWS, MEAN, DEVIATION };
    struct creature first = duellist(columns);
    struct creature second = duellist(columns + SECOND);
    struct rng rng = {1};
    struct duel_tally tally = {0};
    while (tally.battles < OWN_BATTLES)
        duel_play(&(struct duel){.creatures = {&first, &second}}, &rng, &tally);

    double battles = strtod(columns[BATTLES], NULL);
    double k_squared = 1 / battles + 1.0 / OWN_BATTLES;
    double wins = (double)tally.first_wins / OWN_BATTLES - strtod(columns[WINS], NULL) / battles;
    double draws = (double)tally.draws / OWN_BATTLES - strtod(columns[DRAWS], NULL) / battles;
    double turns = (double)tally.turns / OWN_BATTLES - strtod(columns[MEAN], NULL);
    double deviation = strtod(columns[DEVIATION], NULL);
    ck_assert_msg(wins * wins <= 4 * k_squared && draws * draws <= 4 * k_squared &&
                      turns * turns <= 16 * k_squared * deviation * deviation,
                  "%s against %s: wins off by %.3f, draws by %.3f, turns by %.3f", columns[3],
                  columns[SECOND + 3], wins, draws, turns);
}

START_TEST(duels_over_the_common_rules_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/duels.tsv", check_duel), 41);
}
END_TEST

START_TEST(duels_over_the_rarer_moves_and_abilities_match_the_simulator) {
    ck_assert_int_eq(for_each_row("tests/data/peer_duels.tsv", check_duel), 92);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_reference", every_stat_and_roll_matches_the_damage_calculator,
                 duels_over_the_common_rules_match_the_simulator,
                 duels_over_the_rarer_moves_and_abilities_match_the_simulator);
}
