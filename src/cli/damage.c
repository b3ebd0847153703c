/* damage.c - the `damage` command. */
#include "base/arith.h"
#include "battle/forecast.h"
#include "battle/scene.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/creature_spec.h"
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

static bool read_option(int option, struct scene *scene) {
    static const char *const weathers[WEATHER_COUNT] = {"none", "sun", "rain", "sand", "hail"};
    static const char *const screens[] = {"none", "reflect", "lightscreen"};
    int screen = 0;
    switch (option) {
    case 'c':
        scene->critical = true;
        return true;
    case 'w':
        return arguments_word("--weather", optarg, weathers, WEATHER_COUNT, &scene->weather);
    case 's':
        if (!arguments_word("--screen", optarg, screens, COUNT_OF(screens), &screen))
            return false;
        scene->shields[SHIELD_REFLECT] = screen == 1;
        scene->shields[SHIELD_LIGHT_SCREEN] = screen == 2;
        return true;
    default:
        return false;
    }
}

static void print_summary(const struct scene *scene, const int rolls[ROLL_COUNT]) {
    const struct creature *defender = &scene->creatures[SIDE_FOE];
    struct battle battle = scene_battle(scene);
    struct forecast forecast = forecast_move(&battle, SIDE_PLAYER, scene->move);
    /* TRANSLATORS: A creature, a move and another creature. */
    display_print(stdout, _("%s uses %s on %s.\n"),
                  dex_name(DEX_SPECIES, scene->creatures[SIDE_PLAYER].species),
                  dex_name(DEX_MOVE, scene->move), dex_name(DEX_SPECIES, defender->species));
    int least = rolls[0];
    int most = rolls[ROLL_COUNT - 1];
    if (most == 0) {
        char description[DESCRIPTION_BYTES];
        describe_move(scene->move, description, sizeof description);
        display_print(stdout, "%s\n%s\n", _("As things stand, it does no damage."), description);
        return;
    }
    display_print(stdout, _("A hit takes %d to %d of %d HP (%d%% to %d%%)"), least, most,
                  defender->hp, 100 * least / defender->hp, 100 * most / defender->hp);
    const char *remark = forecast.futile ? "" : describe_effectiveness(forecast.effectiveness);
    display_print(stdout, "%s%s\n", *remark ? ": " : "", remark);
    if (forecast.futile)
        display_print(stdout, "%s\n", _("As things stand, the move would fail."));
    else if (!scene->critical) /* the forecast weighs ordinary hits too */
        display_print(stdout, _("In a battle it hits %d%% of the time, and knocks out %d.%d%%.\n"),
                      forecast.hit_percent, forecast.knockout_permille / 10,
                      forecast.knockout_permille % 10);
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
    struct scene scene = {0};
    for (int option; (option = arguments_next(argc, argv, options)) != ARGUMENTS_END;) {
        if (option == 'h') {
            print_help();
            return STATUS_OK;
        }
        if (!read_option(option, &scene))
            return STATUS_BAD_INPUT;
    }
    if (!arguments_expect(argc, argv, 3, 3) ||
        !spec_read_creature(argv[optind], &scene.creatures[0], &scene.stages[0]) ||
        !spec_read_name(DEX_MOVE, argv[optind + 1], &scene.move) ||
        !spec_read_creature(argv[optind + 2], &scene.creatures[1], &scene.stages[1]))
        return STATUS_BAD_INPUT;

    int rolls[ROLL_COUNT];
    scene_rolls(&scene, rolls);
    print_summary(&scene, rolls);
    print_stats("attacker_stats: ", &scene.creatures[SIDE_PLAYER]);
    print_stats("defender_stats: ", &scene.creatures[SIDE_FOE]);
    for (int roll = 0; roll < ROLL_COUNT; roll++)
        printf("%s%d", roll == 0 ? "rolls: " : ",", rolls[roll]);
    putchar('\n');
    return STATUS_OK;
}
