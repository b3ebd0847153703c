/* forecast_screens_test.c - what the battle screens tell of both sides, and what they keep back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/counters.h"
#include "battle/threat.h"
#include "dex/forms.h"
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/pty.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_ROW = 13, THREAT_ROW = FIRST_ROW + MOVE_SLOTS, TEXT_BYTES = 64 };

static struct play *given_battle(struct creature lead, struct creature foe) {
    struct play *play = battles_adventure(lead);
    battles_add_member(play, CREATURE(ODDISH, 10, MOVE_ABSORB));
    battles_meet(play, foe);
    return play;
}

static struct team *foes_in(struct play *play) {
    return &play->game.adventure.battle.teams[SIDE_FOE];
}

static const char *row(const struct pty *pty, int y) { return pty->screen->lines[y]; }

static void take_turn(struct pty *pty, const char *key) {
    pty_type(pty, key);
    pty_wait_for(pty, "Foe's worst hit");
}

START_TEST(a_status_move_that_cannot_work_says_why_in_its_row_and_its_note) {
    struct pty *pty = battles_show(
        given_battle(CREATURE(GLOOM, 30, MOVE_TOXIC, MOVE_SYNTHESIS, MOVE_COUNTER, MOVE_PROTECT),
                     CREATURE(MAWILE, 5, MOVE_SPLASH)));
    assert_contains(row(pty, FIRST_ROW), "no effect     The foe's type is immune.");
    assert_contains(row(pty, FIRST_ROW + 1), "no effect      Its HP is full.");
    assert_contains(row(pty, FIRST_ROW + 2), "depends on the foe's move");
    assert_contains(row(pty, FIRST_ROW + 3), "100%");
    assert_contains(row(pty, THREAT_ROW + 1), "The foe's type is immune.");
    take_turn(pty, "4");
    assert_contains(row(pty, FIRST_ROW + 3), " 50%         It may fail when repeated.");
    pty_close(pty);
}
END_TEST

START_TEST(what_hangs_on_an_unknown_ability_is_marked_and_the_help_explains_the_mark) {
    struct pty *pty = battles_show(
        given_battle(CREATURE(PARAS, 30, MOVE_SPORE), CREATURE(HOOTHOOT, 5, MOVE_SPLASH)));
    assert_contains(row(pty, FIRST_ROW), " 50%?          Insomnia?");
    assert_shows(pty, "The foe may have Insomnia, which prevents it.");
    pty_type(pty, "?");
    assert_shows(pty, "? marks a guess.");
    pty_close(pty);
}
END_TEST

START_TEST(the_threat_is_a_guess_until_the_foe_has_shown_the_move) {
    struct play *play =
        given_battle(CREATURE(SLOWPOKE, 20, MOVE_SPLASH), CREATURE(MAGIKARP, 20, MOVE_TACKLE));
    struct forecast tackle = threat_against(&play->game.adventure.battle, SIDE_PLAYER, 1).forecast;
    char damage[TEXT_BYTES];
    snprintf(damage, sizeof damage, " %d-%d? ", tackle.least, tackle.most);
    struct pty *pty = battles_show(play);
    assert_contains(row(pty, THREAT_ROW), "Tackle?");
    assert_not_shown(pty, "Foe has:");
    pty_type(pty, "s");
    assert_contains(row(pty, FIRST_ROW + 1), damage);
    take_turn(pty, TYPE_ESCAPE "1");
    assert_shows(pty, "Foe has: Tackle");
    assert_contains(row(pty, THREAT_ROW), "Tackle ");
    ck_assert_ptr_null(strchr(row(pty, THREAT_ROW), '?'));
    pty_close(pty);
}
END_TEST

START_TEST(a_replacement_is_chosen_knowing_the_threat) {
    struct pty *pty = battles_show(
        given_battle(CREATURE(MAGIKARP, 2, MOVE_SPLASH), CREATURE(MAGMAR, 60, MOVE_FLAMETHROWER)));
    pty_type(pty, "1");
    pty_wait_for(pty, "Who goes in?");
    assert_contains(row(pty, FIRST_ROW + 1), "100%");
    assert_contains(row(pty, pty_find(pty, "Foe's worst hit", 0).y + 1), "Flamethrower");
    pty_type(pty, "v");
    assert_shows(pty, "Ability: Flame Body");
    pty_close(pty);
}
END_TEST

START_TEST(moving_first_is_not_promised_once_the_foe_has_shown_a_quicker_move) {
    struct pty *pty = battles_show(
        given_battle(CREATURE(JOLTEON, 50, MOVE_SPLASH), CREATURE(RATTATA, 5, MOVE_QUICK_ATTACK)));
    assert_shows(pty, "You move first.");
    assert_not_shown(pty, "You move first. ?");
    take_turn(pty, "1");
    assert_shows(pty, "You move first. ?");
    assert_shows(pty, "Foe's priority may beat you.");
    pty_close(pty);
}
END_TEST

/* A sleeping Hoothoot, of whose ability, item, moves and sleep nothing is known. */
static void look_at_foe(struct creature foe, int sleep_turns, struct screen_image seen[3]) {
    foe.status = AILMENT_SLEEP;
    foe.sleep_turns = 2;
    struct play *play = given_battle(CREATURE(PARAS, 20, MOVE_SPORE, MOVE_SLASH, MOVE_FLASH), foe);
    foes_in(play)->sleep_doubts[0] = DOUBT_MAX;
    counter_set_sleep(foes_in(play), 0, sleep_turns);
    struct pty *pty = battles_show(play);
    seen[0] = *pty->screen;
    pty_type(pty, "s");
    seen[1] = *pty->screen;
    pty_type(pty, "v");
    seen[2] = *pty->screen;
    pty_close(pty);
}

START_TEST(no_screen_changes_with_the_foes_secrets) {
    static struct screen_image first[3], second[3];
    struct creature foe = CREATURE(HOOTHOOT, 20, MOVE_QUICK_ATTACK, MOVE_FLY, MOVE_SNORE);
    foe.item = ITEM_BRIGHT_POWDER;
    look_at_foe(foe, 2, first);
    foe = CREATURE(HOOTHOOT, 20, MOVE_SPLASH);
    foe.ability = ABILITY_KEEN_EYE;
    foe.item = ITEM_QUICK_CLAW;
    look_at_foe(foe, 5, second);
    for (int i = 0; i < COUNT_OF(first); i++)
        ck_assert_str_eq(first[i].text, second[i].text);
    assert_contains(first[0].text, "unknown item");
    assert_contains(first[2].text, "turns left: 1-4");
    assert_contains(first[2].text, "Ability: Keen Eye?");
}
END_TEST

START_TEST(one_key_shows_both_sides_in_full_and_another_the_foes_dex_page) {
    struct play *play = given_battle(CREATURE(BULBASAUR, 30, MOVE_GROWL, MOVE_REFLECT),
                                     CREATURE(PSYDUCK, 10, MOVE_SPLASH));
    struct battle *battle = &play->game.adventure.battle;
    battle->weather = WEATHER_RAIN;
    battle->weather_turns = 4;
    foes_in(play)->spikes = 2;
    foes_in(play)->fighter.marks |= MARK_SEEDED;
    char attack[TEXT_BYTES];
    snprintf(attack, sizeof attack, "Atk    %3d -1", foes_in(play)->fighter.stats[STAT_ATTACK]);
    struct pty *pty = battles_show(play);
    pty_type(pty, "12v");
    assert_contains(row(pty, 0), "Rain, turns left: 2");
    assert_line_of(pty, "turns left: 4", "Reflect");
    assert_line_of(pty, "Spikes", "×2");
    assert_shows(pty, attack);
    assert_shows(pty, "Leech Seed");
    assert_shows(pty, "Splash");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "054 Psyduck");
    assert_shows(pty, "Weak to: Electric, Grass");
    pty_type(pty, TYPE_ESCAPE TYPE_ESCAPE);
    assert_shows(pty, "Escape chance");
    ck_assert_int_eq(battles_saved_by(pty).battle.turn, 2);
}
END_TEST

START_TEST(a_choice_band_is_shown_and_explains_a_refusal_and_the_foes_item_shows_once_it_works) {
    struct creature lead = CREATURE(RATTATA, 10, MOVE_TACKLE, MOVE_SWIFT);
    struct creature foe = CREATURE(SLOWPOKE, 30, MOVE_SPLASH);
    lead.item = ITEM_CHOICE_BAND;
    foe.item = ITEM_LEFTOVERS;
    struct pty *pty = battles_show(given_battle(lead, foe));
    assert_contains(row(pty, 3), "Choice Band");
    assert_not_shown(pty, "Leftovers");
    take_turn(pty, "2");
    assert_contains(row(pty, 3), "Leftovers");
    pty_type(pty, "1");
    assert_shows(pty, "Its Choice Band allows only Swift until it is switched out.");
    assert_contains(row(pty, FIRST_ROW), "cannot be used");
    ck_assert_int_eq(battles_saved_by(pty).battle.turn, 1);
}
END_TEST

START_TEST(a_config_that_has_its_own_use_for_the_newer_keys_keeps_them_without_a_word) {
    home_write(".config/pokeroguec.cfg",
               "keys = { switch = \"v\"; help = \"/\"; nearby = \"w\"; };");
    struct pty *pty = battles_show(
        given_battle(CREATURE(PARAS, 30, MOVE_SPORE), CREATURE(HOOTHOOT, 5, MOVE_SPLASH)));
    assert_not_shown(pty, "Config:");
    pty_type(pty, "v");
    assert_shows(pty, "Who goes in?");
    pty_close(pty);
}
END_TEST

START_TEST(a_move_that_cannot_work_does_not_promise_to_go_first) {
    struct pty *pty = battles_show(
        given_battle(CREATURE(MAKUHITA, 5, MOVE_FAKE_OUT), CREATURE(ELECTRODE, 50, MOVE_SPLASH)));
    assert_shows(pty, "You move first.");
    take_turn(pty, "1");
    assert_shows(pty, "The foe moves first.");
    pty_close(pty);
}
END_TEST

START_TEST(nature_power_has_the_forecast_of_swift) {
    struct pty *pty = battles_show(given_battle(CREATURE(SEEDOT, 20, MOVE_NATURE_POWER, MOVE_SWIFT),
                                                CREATURE(ODDISH, 20, MOVE_SPLASH)));
    char swift[TEXT_BYTES * 4];
    snprintf(swift, sizeof swift, "%s", strstr(row(pty, FIRST_ROW + 1), "100%"));
    assert_contains(row(pty, FIRST_ROW), swift);
    pty_close(pty);
}
END_TEST

START_TEST(a_condition_that_builds_up_shows_its_count) {
    struct play *play =
        given_battle(CREATURE(SEEDOT, 20, MOVE_TACKLE), CREATURE(ODDISH, 20, MOVE_SPLASH));
    play->game.adventure.battle.teams[SIDE_PLAYER].fighter.studied = 2;
    struct pty *pty = battles_show(play);
    assert_shows(pty, "[studied ×2]");
    pty_close(pty);
}
END_TEST

START_TEST(the_end_of_the_turn_is_foretold_and_warned_of) {
    struct creature lead = CREATURE(SQUIRTLE, 30, MOVE_SPLASH);
    lead.stats[STAT_HP] = 80;
    lead.hp = 21;
    lead.status = AILMENT_POISON;
    struct play *play = given_battle(lead, CREATURE(CATERPIE, 3, MOVE_SPLASH));
    foes_in(play)->party[0].status = AILMENT_BURN;
    struct pty *pty = battles_show(play);
    assert_shows(pty, "Turn's end costs you 10 HP.");
    assert_not_shown(pty, "faint");
    take_turn(pty, "1");
    assert_shows(pty, "With a hit, you may faint!");
    take_turn(pty, "1");
    assert_shows(pty, "Turn's end costs you 10 HP.");
    assert_shows(pty, "You faint at turn's end!");
    pty_type(pty, "v");
    assert_line_of(pty, "HP at turn's end", "-10   HP at turn's end");
    pty_close(pty);
}
END_TEST

START_TEST(a_sleep_from_before_the_battle_does_not_tell_when_it_ends) {
    for (uint8_t turns = 1; turns <= 3; turns += 2) {
        struct creature lead = CREATURE(SEEDOT, 20, MOVE_SWIFT);
        lead.status = AILMENT_SLEEP;
        lead.sleep_turns = turns;
        struct pty *pty = battles_show(given_battle(lead, CREATURE(ODDISH, 20, MOVE_SPLASH)));
        assert_contains(row(pty, FIRST_ROW), " 25% ");
        pty_type(pty, "v");
        assert_not_shown(pty, "turns left");
        assert_not_shown(pty, "about to end");
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_spent_move_says_so_and_a_form_is_named) {
    struct creature lead = CREATURE(DEOXYS, 20, MOVE_SWIFT, MOVE_SPLASH);
    lead.pp[0] = 0;
    lead.form = FORM_DEOXYS_SPEED;
    struct pty *pty = battles_show(given_battle(lead, CREATURE(ODDISH, 20, MOVE_SPLASH)));
    assert_contains(row(pty, FIRST_ROW), "no PP left");
    assert_shows(pty, "That move has no PP left.");
    assert_shows(pty, "Deoxys-S");
    pty_close(pty);
}
END_TEST

START_TEST(the_chance_of_escape_keeps_its_row_among_every_warning) {
    struct creature lead = CREATURE(JOLTEON, 30, MOVE_SPLASH);
    lead.hp = 1;
    struct play *play = given_battle(lead, CREATURE(KOFFING, 9, MOVE_QUICK_ATTACK, MOVE_SMOG,
                                                    MOVE_POISON_GAS, MOVE_SMOKESCREEN));
    play->game.adventure.battle.weather = WEATHER_SAND;
    foes_in(play)->seen_slots[0] = (1 << MOVE_SLOTS) - 1;
    struct pty *pty = battles_show(play);
    assert_shows(pty, "You faint at turn's end!");
    assert_shows(pty, "Foe has: Quick Attack");
    assert_shows(pty, "Escape chance");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "forecast screens", a_status_move_that_cannot_work_says_why_in_its_row_and_its_note,
        what_hangs_on_an_unknown_ability_is_marked_and_the_help_explains_the_mark,
        the_threat_is_a_guess_until_the_foe_has_shown_the_move,
        a_replacement_is_chosen_knowing_the_threat,
        moving_first_is_not_promised_once_the_foe_has_shown_a_quicker_move,
        no_screen_changes_with_the_foes_secrets,
        a_config_that_has_its_own_use_for_the_newer_keys_keeps_them_without_a_word,
        one_key_shows_both_sides_in_full_and_another_the_foes_dex_page,
        a_choice_band_is_shown_and_explains_a_refusal_and_the_foes_item_shows_once_it_works,
        a_move_that_cannot_work_does_not_promise_to_go_first,
        nature_power_has_the_forecast_of_swift, a_condition_that_builds_up_shows_its_count,
        the_end_of_the_turn_is_foretold_and_warned_of,
        a_sleep_from_before_the_battle_does_not_tell_when_it_ends,
        a_spent_move_says_so_and_a_form_is_named,
        the_chance_of_escape_keeps_its_row_among_every_warning);
}
