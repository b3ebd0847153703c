/* dex_commands_test.c - pokeroguec dex, damage and duel. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

START_TEST(dex_describes_a_species_or_a_move) {
    assert_prints(PROGRAM_RUN("dex", "PIKA chu"), "#025 Pikachu (Electric)", "90 Speed",
                  "Static: ", "26 Thunderbolt", "Raichu, with Thunder Stone", "Pichu", "forests",
                  "Iron Tail");
    assert_prints(PROGRAM_RUN("dex", "mr", "mime"), "#122 Mr. Mime");
    assert_prints(PROGRAM_RUN("dex", "386"), "Deoxys", "Psycho Boost");
    assert_prints(PROGRAM_RUN("dex", "thunderbolt"), "(Electric, special)",
                  "Power 95, accuracy 100%, PP 15", "10% of the time: Paralyses the foe.",
                  "Pikachu", "TM24");
    assert_prints(PROGRAM_RUN("dex", "Psychic"),
                  "10% of the time, for the foe: Special Defense -1.");
}
END_TEST

START_TEST(dex_describes_an_ability_or_an_item) {
    assert_prints(PROGRAM_RUN("dex", "sticky", "hold"), "(ability)", "cannot take its item", "Muk");
    assert_prints(PROGRAM_RUN("dex", "kingsrock"), "King's Rock (held item)", "flinch");
    assert_prints(PROGRAM_RUN("dex", "rain stick"), "Rain Stick (charm: weather)", "brings rain");
    assert_prints(PROGRAM_RUN("dex", "Link Cable"), "(item)", "evolve");
}
END_TEST

START_TEST(damage_takes_items_and_says_why_a_move_has_no_effect) {
    assert_prints(PROGRAM_RUN("damage", "Marowak,item=Thick Club", "Strength", "Mew,item=none"),
                  "A hit takes 51 to 60 of");
    assert_prints(PROGRAM_RUN("damage", "Mew", "Toxic", "Steelix"), "no effect", "type is immune");
    assert_prints(PROGRAM_RUN("damage", "Mew", "Spore", "Hypno"), "no effect", "Insomnia");
    assert_prints(PROGRAM_RUN("damage", "Mew", "Toxic", "Golem"), "works 85% of the time");
    assert_refuses(PROGRAM_RUN("damage", "Mew,item=Potion", "Toxic", "Golem"),
                   "Potion is not an item that can be held");
}
END_TEST

START_TEST(damage_prints_the_stats_and_rolls_with_lists_in_either_spelling) {
    assert_prints(
        PROGRAM_RUN(
            "damage", "ludicolo,level=92,ability=none,ivs=9,13,28,1,6,16,status=none", "Mud-Slap",
            "Silcoon,level=94,nature=Lonely,ivs=11/31/12/9/4/19,evs=0/255/88/53/5/109,stage=-1",
            "--weather=none", "--screen", "none"),
        "\nattacker_stats: 257,145,159,171,194,148\n", "\ndefender_stats: 208,174,126,72,56,76\n",
        "\nrolls: 11,12,12,12,12,12,12,12,13,13,13,13,13,13,13,14\n");
    assert_prints(PROGRAM_RUN("damage", "Golem", "Earthquake", "Gengar", "--critical"),
                  "rolls: 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n");
}
END_TEST

START_TEST(the_summary_of_damage_does_not_mislead) {
    assert_prints(PROGRAM_RUN("damage", "Pikachu", "Counter", "Golem"),
                  "As things stand, it does no damage.", "Returns a physical hit");
    assert_prints(PROGRAM_RUN("damage", "Mew", "Surf", "Golem"), "knocks out");
    struct outcome critical = PROGRAM_RUN("damage", "Mew", "Surf", "Golem", "--critical");
    ck_assert_ptr_null(strstr(critical.out, "knocks out"));
    assert_prints(critical, "A hit takes");
}
END_TEST

START_TEST(duel_counts_the_results_and_a_seed_repeats_them) {
    assert_prints(PROGRAM_RUN("duel", "Mewtwo,moves=Psychic", "Magikarp,level=2", "--battles=7"),
                  "battles: 7\nfirst_wins: 7\ndraws: 0\nmean_turns: 1.000\n");
    struct outcome first = PROGRAM_RUN("duel", "random", "random", "--battles=200", "--seed=5");
    struct outcome other = PROGRAM_RUN("duel", "random", "random", "--battles=200", "--seed=6");
    assert_prints(PROGRAM_RUN("duel", "random", "random", "--battles=200", "--seed=5"),
                  "battles: 200\n", first.out);
    ck_assert_str_ne(first.out, other.out);
    outcome_free(&first);
    outcome_free(&other);
}
END_TEST

START_TEST(duel_gives_each_side_its_skill_and_tells_the_margin_of_error) {
    const char *mew = "Mew,moves=Splash/Growl/Psychic";
    /* 1.96 * sqrt(p * (1 - p) / 100), where p is 2 or 98 in 100. */
    assert_prints(
        PROGRAM_RUN("duel", mew, "Magikarp,level=2", "--skills=trainer,random", "--battles=96"),
        "first_wins: 96\ndraws: 0\nmean_turns: 1.000\nmargin: 0.0275\n");
    assert_prints(
        PROGRAM_RUN("duel", "Magikarp,level=2", mew, "--skills=random,trainer", "--battles=96"),
        "first_wins: 0\ndraws: 0\nmean_turns: 1.000\nmargin: 0.0275\n");
    struct outcome apart = PROGRAM_RUN("duel", "random", "random");
    struct outcome alike = PROGRAM_RUN("duel", "random", "random", "--mirror");
    assert_contains(alike.out, "margin: 0.03");
    ck_assert_str_ne(apart.out, alike.out);
    outcome_free(&apart);
    outcome_free(&alike);
}
END_TEST

START_TEST(a_mistake_is_named_with_its_cure) {
    static const struct {
        const char *arguments[6];
        const char *complaint;
    } cases[] = {
        {{"dex", "Pikachoo"}, "did you mean 'Pikachu'?"},
        {{"dex", "%s\033[2J"}, "unknown species, move, ability, item or charm '%s\\033[2J'"},
        {{"dex"}, "an argument is missing"},
        {{"damage", "Mew", "Thunderblot", "Mew"}, "did you mean 'Thunderbolt'?"},
        {{"damage", "Mew,level=101", "Cut", "Mew"}, "level must be a whole number from 1 to 100"},
        {{"damage", "Mew,ivs=1/2/3", "Cut", "Mew"}, "ivs must be six numbers"},
        {{"damage", "Mew", "Cut", "Mew,colour=red"}, "one of level, nature"},
        {{"damage", "Mew", "Cut", "Mew", "--weather=fog"}, "one of none, sun"},
        {{"duel", "Mew,moves=Cut/Cut", "random"}, "one to four different moves"},
        {{"duel", "Mew,ability=Statik", "random"}, "did you mean 'Static'?"},
        {{"duel", "random", "random", "--battles=0"}, "from 1 to"},
        {{"duel", "random", "random", "--skills=leader"}, "two skills with a comma"},
        {{"duel", "random", "random", "--skills=wild,boss"}, "one of random, wild"},
        {{"duel", "Mew", "random", "--mirror"}, "needs 'random' for both sides"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(program_run((struct launch){.arguments = cases[i].arguments}),
                       cases[i].complaint);
}
END_TEST

START_TEST(a_name_in_utf8_is_known_in_any_locale) {
    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("simulate", "--starters=Nidoran♀,Nidoran♀"),
                                    .environment = WORDS("LC_ALL=C")});
    assert_contains(outcome.err, "NidoranF can start only once");
    outcome_free(&outcome);
}
END_TEST

START_TEST(the_help_explains_how_a_creature_is_written) {
    assert_prints(PROGRAM_RUN("damage", "--help"), "--critical", "ivs=");
    assert_prints(PROGRAM_RUN("duel", "--help"), "--battles", "moves=");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("dex_commands", dex_describes_a_species_or_a_move,
                 dex_describes_an_ability_or_an_item,
                 damage_takes_items_and_says_why_a_move_has_no_effect,
                 the_summary_of_damage_does_not_mislead,
                 damage_prints_the_stats_and_rolls_with_lists_in_either_spelling,
                 duel_counts_the_results_and_a_seed_repeats_them,
                 duel_gives_each_side_its_skill_and_tells_the_margin_of_error,
                 a_mistake_is_named_with_its_cure, a_name_in_utf8_is_known_in_any_locale,
                 the_help_explains_how_a_creature_is_written);
}
