/* damage.c - the `damage` command. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "battle/calculator.h"
#include "battle/forecast.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/creature_spec.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/display.h"
#include "text/translate.h"

#include <stdio.h>

static void print_help(void) {
    display_print(stdout, "%s\n%s%s",
                  _("Usage: pokeroguec damage ATTACKER MOVE DEFENDER [OPTION]...\n"
                    "Print the damage of one hit at each of its sixteen rolls.\n\n"
                    "  --critical   make it a critical hit\n"
                    "  --weather=W  none, sun, rain, sand or hail\n"
                    "  --screen=S   the defender's: none, reflect or lightscreen\n"),
                  spec_creature_help(),
                  _("  stage=0, from -6 to 6, of the stat that the move uses\n"));
}

static bool read_option(int option, struct calculation *calculation) {
    static const char *const weathers[WEATHER_COUNT] = {"none", "sun", "rain", "sand", "hail"};
    static const char *const screens[] = {"none", "reflect", "lightscreen"};
    int screen = 0;
    switch (option) {
    case 'c':
        calculation->critical = true;
        return true;
    case 'w':
        return arguments_word("--weather", optarg, weathers, WEATHER_COUNT, &calculation->weather);
    case 's':
        if (!arguments_word("--screen", optarg, screens, COUNT_OF(screens), &screen))
            return false;
        calculation->shields[SHIELD_REFLECT] = screen == 1;
        calculation->shields[SHIELD_LIGHT_SCREEN] = screen == 2;
        return true;
    default:
        return false;
    }
}

static void print_hit(const struct forecast *forecast, const int rolls[ROLL_COUNT], int hp) {
    int least = rolls[0];
    int most = rolls[ROLL_COUNT - 1];
    display_print(stdout, _("A hit takes %d to %d of %d HP (%d%% to %d%%)"), least, most, hp,
                  100 * least / hp, 100 * most / hp);
    const char *remark = forecast->futile ? "" : describe_effectiveness(forecast->effectiveness);
    display_print(stdout, "%s%s\n", *remark ? ": " : "", remark);
}

static void print_description(int move, const struct forecast *forecast) {
    char description[DESCRIPTION_BYTES];
    describe_move(move, description, sizeof description);
    if (!forecast->futile)
        display_print(stdout, "%s\n", _("As things stand, it does no damage."));
    display_print(stdout, "%s\n", description);
}

static void print_summary(const struct calculation *calculation, const int rolls[ROLL_COUNT]) {
    const struct creature *defender = &calculation->creatures[SIDE_FOE];
    struct battle battle = calculator_battle(calculation);
    struct forecast forecast = forecast_move(&battle, SIDE_PLAYER, calculation->move);
    /* TRANSLATORS: A creature, a move and another creature. */
    display_print(stdout, _("%s uses %s on %s.\n"),
                  dex_name(DEX_SPECIES, calculation->creatures[SIDE_PLAYER].species),
                  dex_name(DEX_MOVE, calculation->move), dex_name(DEX_SPECIES, defender->species));
    if (rolls[ROLL_COUNT - 1] > 0)
        print_hit(&forecast, rolls, defender->hp);
    else
        print_description(calculation->move, &forecast);

    char reason[BATTLE_SENTENCE_BYTES];
    battle_obstacle_text(&forecast, reason, sizeof reason);
    if (forecast.futile)
        display_print(stdout, "%s\n", _("As things stand, it has no effect."));
    else if (forecast.damaging && !calculation->critical) /* it weighs ordinary hits too */
        display_print(stdout, _("In a battle it hits %d%% of the time, and knocks out %d.%d%%.\n"),
                      forecast.hit_percent, forecast.knockout_permille / 10,
                      forecast.knockout_permille % 10);
    else if (!forecast.damaging && !forecast.awaits_foe)
        display_print(stdout, _("In a battle it works %d%% of the time.\n"), forecast.hit_percent);
    if (*reason)
        display_print(stdout, "%s\n", reason);
}

static void print_stats(const char *key, const struct creature *creature) {
    for (int stat = 0; stat < STAT_COUNT; stat++)
        printf("%s%d", stat == 0 ? key : ",", creature->stats[stat]);
    putchar('\n');
}

enum exit_status command_damage(int argc, char **argv) {
    static const struct option options[] = {{"critical", no_argument, NULL, 'c'},
                                            {"weather", required_argument, NULL, 'w'},
                                            {"screen", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    struct calculation calculation = {0};
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (!read_option(option, &calculation))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 3, 3) ||
        !spec_read_creature(argv[optind], &calculation.creatures[0], &calculation.stages[0]) ||
        !spec_read_name(DEX_MOVE, argv[optind + 1], &calculation.move) ||
        !spec_read_creature(argv[optind + 2], &calculation.creatures[1], &calculation.stages[1]))
        return STATUS_BAD_INPUT;

    int rolls[ROLL_COUNT];
    calculator_rolls(&calculation, rolls);
    print_summary(&calculation, rolls);
    print_stats("attacker_stats: ", &calculation.creatures[SIDE_PLAYER]);
    print_stats("defender_stats: ", &calculation.creatures[SIDE_FOE]);
    for (int roll = 0; roll < ROLL_COUNT; roll++)
        printf("%s%d", roll == 0 ? "rolls: " : ",", rolls[roll]);
    putchar('\n');
    return STATUS_OK;
}
