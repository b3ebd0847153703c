/* party_pages_test.c - an adventure's party, bag and dex, its Mart and its Center. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"

#include <stdio.h>

static struct play *given_party(void) {
    struct play *play = battles_adventure(
        CREATURE(PIKACHU, 30, MOVE_THUNDER_SHOCK, MOVE_GROWL, MOVE_SLAM, MOVE_AGILITY));
    battles_add_member(play, CREATURE(ONIX, 12, MOVE_TACKLE));
    return play;
}

static struct pty *enter(struct play *play, enum terrain building) {
    expedition_stand_on(&play->game, building);
    struct pty *pty = battles_show(play);
    pty_type(pty, ">");
    return pty;
}

START_TEST(the_party_is_reordered_with_hotkeys_and_a_summary_pages_through_it) {
    struct pty *pty = battles_show(given_party());
    pty_type(pty, "p2");
    menu_choose(pty, "Lead the party");
    assert_shows(pty, "1 Onix");
    pty_type(pty, "11");
    assert_shows(pty, "Ability: Rock Head");
    pty_type(pty, TYPE_RIGHT);
    assert_shows(pty, "Ability: Static");
    ck_assert_int_eq(battles_saved_by(pty).player.party[0].species, SPECIES_ONIX);
}
END_TEST

START_TEST(a_nickname_of_any_script_is_kept_shown_as_typed_and_can_be_taken_away) {
    struct pty *pty = battles_show(given_party());
    pty_type(pty, "p2");
    menu_choose(pty, "Nickname");
    pty_type(pty, "%sQ岩é" TYPE_ENTER);
    assert_shows(pty, "2 %sQ岩é");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_str_eq(saved.player.party[1].nickname, "%sQ岩é");
    ck_assert_str_eq(saved.player.party[0].nickname, "");

    pty = battles_resume();
    pty_type(pty, "p2");
    menu_choose(pty, "Nickname");
    pty_type(pty, "\177\177\177\177\177" TYPE_ENTER);
    assert_shows(pty, "2 Onix");
    pty_close(pty);
}
END_TEST

START_TEST(medicine_goes_to_whoever_needs_it_and_is_not_wasted) {
    struct play *play = given_party();
    play->game.adventure.player.party[1].hp = 1;
    play->game.adventure.player.bag[ITEM_POTION] = 2;
    play->game.adventure.player.bag[ITEM_ANTIDOTE] = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "i");
    assert_line_of(pty, "can use it", "Onix");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Onix is treated with Potion.");
    assert_contains(pty->screen->lines[0], "Bag");
    pty_type(pty, TYPE_DOWN TYPE_ENTER);
    assert_shows(pty, "That would have no effect.");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[1].hp, 1 + item_table[ITEM_POTION].amount);
    ck_assert_int_eq(saved.player.bag[ITEM_POTION], 1);
}
END_TEST

START_TEST(a_machine_asks_which_move_to_forget_and_escape_keeps_them_all) {
    struct play *play = given_party();
    play->game.adventure.player.bag[ITEM_TM24] = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "i");
    assert_line_of(pty, "can use it", "Pikachu");
    pty_type(pty, TYPE_ENTER "2");
    assert_shows(pty, "That creature cannot learn this move.");
    pty_type(pty, "1");
    assert_shows(pty, "Forget which move to learn Thunderbolt?");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Growl");
    pty_type(pty, "12" TYPE_ENTER);
    assert_shows(pty, "Pikachu learnt Thunderbolt!");
    assert_contains(pty->screen->lines[0], "Bag");
    ck_assert_int_eq(battles_saved_by(pty).player.party[0].moves[1], MOVE_THUNDERBOLT);
}
END_TEST

START_TEST(an_ether_refills_the_chosen_move_and_a_stone_leads_to_the_evolution) {
    struct play *play = given_party();
    play->game.adventure.player.party[0].pp[2] = 0;
    play->game.adventure.player.bag[ITEM_ETHER] =
        play->game.adventure.player.bag[ITEM_THUNDER_STONE] = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "i" TYPE_ENTER "13");
    assert_not_shown(pty, "Ether  ");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "Raichu");
    ck_assert_int_eq(battles_saved_by(pty).player.party[0].pp[2], item_table[ITEM_ETHER].amount);
}
END_TEST

START_TEST(the_mart_buys_and_sells_in_quantities_that_the_money_and_the_bag_allow) {
    struct play *play = given_party();
    int price = item_table[ITEM_POKE_BALL].price;
    play->game.adventure.player.money = 5 * price + 1;
    struct pty *pty = enter(play, TERRAIN_MART);
    pty_type(pty, "1" TYPE_LEFT);
    assert_line_of(pty, "< 5 >", "Poké Ball");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "You buy Poké Ball x5");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "You do not have enough money.");
    pty_type(pty, TYPE_ESCAPE "2" TYPE_RIGHT TYPE_ENTER "<");
    assert_shows(pty, "Press > to go in.");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.bag[ITEM_POKE_BALL], 3);
    ck_assert_int_eq(saved.player.money, 1 + 2 * (price / 2));
}
END_TEST

START_TEST(the_center_heals_and_boxes_all_but_the_last_creature) {
    struct play *play = given_party();
    play->game.adventure.player.party[0].hp = 1;
    struct pty *pty = enter(play, TERRAIN_CENTER);
    assert_shows(pty, "Your party is fully healed.");
    menu_choose(pty, "Put in the box");
    pty_type(pty, "1");
    assert_shows(pty, "Pikachu goes to the box.");
    pty_type(pty, "1");
    assert_shows(pty, "You need at least one creature that can battle.");
    pty_type(pty, TYPE_ESCAPE "1" TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "The box is empty.");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party_count, 2);
    ck_assert_int_eq(saved.player.party[1].hp, saved.player.party[1].stats[STAT_HP]);
}
END_TEST

START_TEST(taking_from_the_box_with_a_full_party_is_a_swap) {
    struct play *play = given_party();
    expedition_set_party(&play->game, CREATURE(ONIX, 12, MOVE_TACKLE), PARTY_MAX);
    struct archive *archive = play->game.adventure.archive;
    archive->box[archive->box_count++] = CREATURE(EEVEE, 9, MOVE_TACKLE);
    struct pty *pty = enter(play, TERRAIN_CENTER);
    pty_type(pty, "1" TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "Who swaps places with Eevee?");
    pty_type(pty, "3");
    assert_contains(pty->screen->lines[2], "Onix");
    ck_assert_int_eq(battles_saved_by(pty).player.party[PARTY_MAX - 1].species, SPECIES_EEVEE);
}
END_TEST

START_TEST(a_release_is_asked_about_and_enter_alone_keeps_the_creature) {
    struct pty *pty = enter(given_party(), TERRAIN_CENTER);
    pty_type(pty, "p2");
    menu_choose(pty, "Release");
    assert_shows(pty, "Release Onix for good?");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "2 Onix");
    pty_type(pty, "2");
    menu_choose(pty, "Release");
    pty_type(pty, "2" TYPE_ENTER);
    assert_shows(pty, "Onix returns to the wild.");
    ck_assert_int_eq(battles_saved_by(pty).player.party_count, 1);
}
END_TEST

START_TEST(the_reminder_fills_a_free_slot_without_asking) {
    struct pty *pty = enter(given_party(), TERRAIN_CENTER);
    menu_choose(pty, "Move reminder");
    pty_type(pty, "2");
    menu_choose(pty, "Screech");
    assert_shows(pty, "Onix learnt Screech!");
    ck_assert_int_eq(battles_saved_by(pty).player.party[1].moves[1], MOVE_SCREECH);
}
END_TEST

START_TEST(the_dex_lists_only_what_was_seen_with_where_it_lives) {
    struct play *play = given_party();
    uint8_t *dex = play->game.adventure.dex;
    memset(dex, DEX_UNKNOWN, SPECIES_COUNT);
    dex[SPECIES_PIKACHU] = DEX_CAUGHT;
    dex[SPECIES_RAIKOU] = DEX_SEEN;
    struct pty *pty = battles_show(play);
    pty_type(pty, "d");
    assert_shows(pty, "2 seen, 1 caught");
    assert_contains(pty->screen->lines[2], "025 * Pikachu");
    assert_contains(pty->screen->lines[3], "243   Raikou");
    assert_shows(pty, "Lives in tall grass: ");
    assert_shows(pty, "Evolves into Raichu, with Thunder Stone.");
    pty_type(pty, "j");
    assert_shows(pty, "A legend.");
    pty_close(pty);
}
END_TEST

START_TEST(no_run_of_keys_through_the_pages_ends_the_game_or_spoils_its_save) {
    enum { BURSTS = 60, KEYS_PER_BURST = 10 };
    static const char *const keys[] = {
        TYPE_ENTER, TYPE_ENTER, TYPE_ENTER, TYPE_ESCAPE, TYPE_END, "1",  "2", "3",
        "4",        "5",        "6",        "h",         "j",      "l",  "p", "i",
        "d",        "m",        "x",        "f",         "M",      "\t", ">"};
    for (int way = 0; way < 4; way++) {
        struct play *play = given_party();
        battles_add_member(play, CREATURE(PIDGEY, 20, MOVE_GUST));
        memset(play->game.adventure.player.bag + 1, 1, ITEM_COUNT - 1);
        struct pty *pty = enter(play, way % 2 ? TERRAIN_MART : TERRAIN_CENTER);
        struct rng rng = rng_stream(1, RNG_TERRAIN, way, 0);
        for (int burst = 0; burst < BURSTS; burst++) {
            char typed[KEYS_PER_BURST * sizeof TYPE_ESCAPE] = "";
            size_t length = 0;
            for (int i = 0; i < KEYS_PER_BURST; i++)
                length += (size_t)snprintf(typed + length, sizeof typed - length, "%s",
                                           keys[rng_below(&rng, COUNT_OF(keys))]);
            pty_type(pty, typed);
        }
        ck_assert_int_gt(battles_saved_by(pty).player.party_count, 0);
    }
}
END_TEST

START_TEST(with_several_hurt_the_list_moves_to_the_next_and_closes_after_the_last) {
    struct play *play = given_party();
    battles_add_member(play, CREATURE(EEVEE, 9, MOVE_TACKLE));
    play->game.adventure.player.party[1].hp--;
    play->game.adventure.player.party[2].hp--;
    play->game.adventure.player.bag[ITEM_POTION] = 5;
    struct pty *pty = battles_show(play);
    pty_type(pty, "i" TYPE_ENTER "1");
    assert_shows(pty, "That would have no effect.");
    pty_type(pty, "2");
    assert_shows(pty, "Use Potion on whom?");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Eevee is treated with Potion.");
    assert_contains(pty->screen->lines[0], "Bag");
    ck_assert_int_eq(battles_saved_by(pty).player.bag[ITEM_POTION], 3);
}
END_TEST

START_TEST(the_dex_finds_part_of_a_name_and_shows_abilities_and_learnsets) {
    struct play *play = given_party();
    memset(play->game.adventure.dex + 1, DEX_SEEN, SPECIES_COUNT - 1);
    struct pty *pty = battles_show(play);
    pty_type(pty, "d/Qz");
    assert_shows(pty, "No name here has those letters.");
    pty_type(pty, TYPE_ESCAPE "/R.MIM");
    assert_shows(pty, "Mr. Mime");
    assert_not_shown(pty, "Bulbasaur");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "Soundproof");
    assert_shows(pty, describe_ability(ABILITY_SOUNDPROOF));
    pty_type(pty, TYPE_RIGHT);
    assert_shows(pty, "  1 Barrier");
    pty_type(pty, TYPE_RIGHT);
    assert_shows(pty, "Focus Punch");
    pty_type(pty, TYPE_ESCAPE TYPE_ESCAPE);
    assert_shows(pty, "Starmie");
    assert_shows(pty, "Psychic");
    pty_close(pty);
}
END_TEST

START_TEST(an_item_is_given_from_the_party_or_the_bag_and_taken_back) {
    struct play *play = given_party();
    play->game.adventure.player.bag[ITEM_MAGNET] =
        play->game.adventure.player.bag[ITEM_SILK_SCARF] = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "p1");
    assert_not_shown(pty, "Take its item");
    menu_choose(pty, "Give an item");
    pty_type(pty, "/magn" TYPE_ENTER TYPE_ENTER);
    assert_line_of(pty, "Electric  ", "Magnet");
    pty_type(pty, "11");
    assert_shows(pty, "Holds: Magnet");
    assert_shows(pty, "Electric moves hit");
    pty_type(pty, TYPE_ESCAPE TYPE_ESCAPE "i" TYPE_ENTER);
    assert_shows(pty, "Who should hold Silk Scarf?");
    pty_type(pty, TYPE_ENTER TYPE_ESCAPE "p1");
    menu_choose(pty, "Take its item");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[0].item, ITEM_NONE);
    ck_assert_int_eq(saved.player.party[1].item, ITEM_SILK_SCARF);
    ck_assert_int_eq(saved.player.bag[ITEM_MAGNET], 1);
}
END_TEST

START_TEST(a_boxed_creature_shows_its_item_and_hands_it_over) {
    struct play *play = given_party();
    struct archive *archive = play->game.adventure.archive;
    archive->box[archive->box_count] = CREATURE(ABRA, 5, MOVE_TELEPORT);
    archive->box[archive->box_count++].item = ITEM_LEFTOVERS;
    struct pty *pty = enter(play, TERRAIN_CENTER);
    pty_type(pty, "1");
    assert_shows(pty, "Holds: Leftovers");
    pty_type(pty, TYPE_ENTER);
    menu_choose(pty, "Take its item");
    ck_assert_int_eq(battles_saved_by(pty).player.bag[ITEM_LEFTOVERS], 1);
}
END_TEST

START_TEST(the_mart_tells_whom_a_held_item_suits_and_the_first_brings_a_hint) {
    struct play *play = given_party();
    play->game.adventure.player.money = 1000;
    play->game.adventure.hints_given ^= 1 << HINT_HELD_ITEMS;
    int item = ITEM_SILK_SCARF;
    while (!bag_is_on_sale(&play->game, item) ||
           item_worth(play->game.adventure.player.party, item) <= 0)
        ck_assert_int_lt(++item, ITEM_COUNT);
    char description[DESCRIPTION_BYTES];
    describe_item(item, description, sizeof description);
    struct pty *pty = enter(play, TERRAIN_MART);
    pty_type(pty, "1/");
    pty_type(pty, dex_name(DEX_ITEM, item));
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, description);
    assert_line_of(pty, "Pikachu", "suits it");
    pty_type(pty, TYPE_ENTER "<");
    assert_shows(pty, "Each creature can hold one item.");
    ck_assert_int_eq(battles_saved_by(pty).player.bag[item], 1);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("party pages", the_party_is_reordered_with_hotkeys_and_a_summary_pages_through_it,
                 a_nickname_of_any_script_is_kept_shown_as_typed_and_can_be_taken_away,
                 medicine_goes_to_whoever_needs_it_and_is_not_wasted,
                 a_machine_asks_which_move_to_forget_and_escape_keeps_them_all,
                 an_ether_refills_the_chosen_move_and_a_stone_leads_to_the_evolution,
                 the_mart_buys_and_sells_in_quantities_that_the_money_and_the_bag_allow,
                 the_center_heals_and_boxes_all_but_the_last_creature,
                 taking_from_the_box_with_a_full_party_is_a_swap,
                 a_release_is_asked_about_and_enter_alone_keeps_the_creature,
                 the_reminder_fills_a_free_slot_without_asking,
                 the_dex_lists_only_what_was_seen_with_where_it_lives,
                 the_dex_finds_part_of_a_name_and_shows_abilities_and_learnsets,
                 an_item_is_given_from_the_party_or_the_bag_and_taken_back,
                 a_boxed_creature_shows_its_item_and_hands_it_over,
                 the_mart_tells_whom_a_held_item_suits_and_the_first_brings_a_hint,
                 no_run_of_keys_through_the_pages_ends_the_game_or_spoils_its_save,
                 with_several_hurt_the_list_moves_to_the_next_and_closes_after_the_last);
}
