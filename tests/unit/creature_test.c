/* creature_test.c - growing, evolving, medicine and names. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "battle/growth.h"
#include "battle/medicine.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"

#include <string.h>

START_TEST(each_growth_curve_reaches_its_published_totals) {
    static const struct {
        int species, at_50, at_100;
    } curves[] = {{SPECIES_CLEFAIRY, 100000, 800000},   {SPECIES_PIKACHU, 125000, 1000000},
                  {SPECIES_BULBASAUR, 117360, 1059860}, {SPECIES_DRATINI, 156250, 1250000},
                  {SPECIES_NINCADA, 125000, 600000},    {SPECIES_SHROOMISH, 142500, 1640000}};
    for (int i = 0; i < COUNT_OF(curves); i++) {
        int species = curves[i].species;
        ck_assert_int_eq(growth_experience_at(species, 50), curves[i].at_50);
        ck_assert_int_eq(growth_experience_at(species, 100), curves[i].at_100);
        for (int level = 1; level < CREATURE_LEVEL_MAX; level++)
            ck_assert_int_lt(growth_experience_at(species, level),
                             growth_experience_at(species, level + 1));
    }
}
END_TEST

START_TEST(experience_raises_levels_up_to_the_cap_and_brings_moves) {
    struct creature foe = arena_creature("Bulbasaur,level=14");
    ck_assert_int_eq(growth_experience_for(&foe, 1, false), 128);
    ck_assert_int_eq(growth_experience_for(&foe, 2, true), 96);

    struct creature pupil = arena_creature("Bulbasaur,level=5");
    pupil.hp -= 3;
    ck_assert_int_eq(growth_gain_experience(&pupil, INT32_MAX, 10), 5);
    ck_assert_int_eq(pupil.experience, growth_experience_at(SPECIES_BULBASAUR, 10));
    ck_assert_int_eq(pupil.hp, arena_creature("Bulbasaur,level=10").hp - 3);
    ck_assert_int_eq(growth_gain_experience(&pupil, 5000, 8), 0);
    uint16_t moves[LESSONS_MAX];
    ck_assert_int_eq(growth_new_moves(&pupil, 5, moves), 2);
    ck_assert(moves[0] == MOVE_LEECH_SEED && moves[1] == MOVE_VINE_WHIP);

    pupil.hp = 0;
    growth_gain_experience(&pupil, 5000, 20);
    ck_assert_int_eq(pupil.hp, 0);
}
END_TEST

START_TEST(effort_stops_at_255_a_stat_and_510_in_all) {
    struct creature creature = arena_creature("Mew,evs=0/253/0/254/0/0");
    growth_gain_effort(&creature, SPECIES_MEWTWO);
    growth_gain_effort(&creature, SPECIES_MEW);
    ck_assert_int_eq(creature.evs[STAT_SP_ATTACK], 255);
    ck_assert_int_eq(creature.evs[STAT_HP], 2);
}
END_TEST

static bool can_become(int from, int into, struct rng *rng) {
    for (int attempt = 0; attempt < 500; attempt++) {
        struct creature creature = creature_make(from, 55, rng);
        int item = attempt % 2 ? rng_between(rng, ITEM_FIRE_STONE, ITEM_LINK_CABLE) : ITEM_NONE;
        int species = growth_evolution(&creature, item);
        if (species == SPECIES_NONE)
            continue;
        struct creature shell;
        growth_evolve(&creature, species);
        if (creature.species == into || (growth_shed(&creature, &shell) && shell.species == into))
            return true;
    }
    return false;
}

START_TEST(one_player_can_reach_every_evolution) {
    struct rng rng = {1};
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++) {
        int from = species_table[species].evolves_from;
        count += from != SPECIES_NONE;
        ck_assert_msg(!from || can_become(from, species, &rng), "%s",
                      dex_name(DEX_SPECIES, species));
    }
    ck_assert_int_eq(count, 184);
}
END_TEST

START_TEST(evolving_needs_its_level_or_its_item_and_keeps_the_ability_slot) {
    struct creature young = arena_creature("Rattata,level=19,ability=Guts");
    ck_assert_int_eq(growth_evolution(&young, ITEM_NONE), SPECIES_NONE);
    growth_gain_experience(&young, INT32_MAX, 20);
    ck_assert_int_eq(growth_evolution(&young, ITEM_FIRE_STONE), SPECIES_NONE);
    growth_evolve(&young, growth_evolution(&young, ITEM_NONE));
    ck_assert(young.species == SPECIES_RATICATE && young.ability == ABILITY_GUTS);
    struct creature shell;
    ck_assert(!growth_shed(&young, &shell));
    ck_assert(species_can_use_machine(SPECIES_PIKACHU, ITEM_TM24));
    ck_assert(!species_can_use_machine(SPECIES_MAGIKARP, ITEM_TM24));
}
END_TEST

START_TEST(a_medicine_does_its_own_job_and_no_other) {
    struct creature patient = arena_creature("Snorlax,status=toxic,moves=Rest");
    ck_assert(!medicine_apply(&patient, ITEM_AWAKENING, 0) &&
              !medicine_apply(&patient, ITEM_REVIVE, 0));
    ck_assert(medicine_apply(&patient, ITEM_ANTIDOTE, 0) && patient.status == AILMENT_NONE);
    patient.hp = 0;
    ck_assert(!medicine_helps(&patient, ITEM_FULL_RESTORE, 0));
    ck_assert(medicine_apply(&patient, ITEM_REVIVE, 0));
    ck_assert_int_eq(patient.hp, patient.stats[STAT_HP] / 2);
    patient.pp[0] = 3;
    ck_assert(!medicine_apply(&patient, ITEM_ETHER, 1) && medicine_apply(&patient, ITEM_ELIXIR, 0));
    ck_assert_int_eq(patient.pp[0], move_table[MOVE_REST].pp);
}
END_TEST

START_TEST(a_nickname_is_short_printable_text_and_is_used_in_sentences) {
    struct creature pet = arena_creature("Pikachu");
    ck_assert(!creature_set_nickname(&pet, "\033[2J") && !creature_set_nickname(&pet, "\xff"));
    ck_assert(!creature_set_nickname(&pet, "A name of thirty-two letters, no"));
    char text[BATTLE_SENTENCE_BYTES];
    struct event event = battle_event(BATTLE_USED_MOVE, SIDE_FOE, 0, &pet, MOVE_SURF, 0);
    battle_text(event, pet.nickname, text, sizeof text);
    ck_assert_str_eq(text, "Foe Pikachu used Surf!");

    ck_assert(creature_set_nickname(&pet, "ピカ%s"));
    event = battle_event(BATTLE_USED_MOVE, SIDE_PLAYER, 0, &pet, MOVE_SURF, 0);
    battle_text(event, creature_name(&pet), text, sizeof text);
    ck_assert_str_eq(text, "ピカ%s used Surf!");
    battle_text(event, creature_name(&pet), text, 6);
    ck_assert_str_eq(text, "ピ");
}
END_TEST

START_TEST(every_name_in_every_language_finds_its_owner) {
    static const char *const languages[] = {"en", "de", "es", "fr", "ja"};
    static const int counts[] = {[DEX_SPECIES] = SPECIES_COUNT,
                                 [DEX_MOVE] = MOVE_COUNT,
                                 [DEX_ABILITY] = ABILITY_COUNT,
                                 [DEX_TYPE] = TYPE_COUNT,
                                 [DEX_NATURE] = NATURE_COUNT};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        for (enum dex_kind kind = DEX_SPECIES; kind <= DEX_NATURE; kind++) {
            for (int id = kind < DEX_TYPE; id < counts[kind]; id++) {
                const char *name = dex_name_in(languages[i], kind, id);
                if (dex_find(languages[i], kind, name) != id)
                    ck_abort_msg("%s: %s", languages[i], name);
            }
        }
    }
}
END_TEST

START_TEST(a_name_matches_whatever_its_case_accents_and_punctuation) {
    ck_assert_int_eq(dex_find("de", DEX_SPECIES, "MR MIME"), SPECIES_MR_MIME);
    ck_assert_int_eq(dex_find("de", DEX_SPECIES, "bisasam"), SPECIES_BULBASAUR);
    ck_assert_int_eq(dex_find("en", DEX_SPECIES, "bisasam"), -1);
    ck_assert_int_eq(dex_find("en", DEX_SPECIES, "nidoran-m"), SPECIES_NIDORAN_M);
    ck_assert_int_eq(dex_find("en", DEX_SPECIES, "Farfetch’d"), SPECIES_FARFETCHD);
    ck_assert_int_eq(dex_find("fr", DEX_MOVE, "ecras face"), MOVE_POUND);
    ck_assert_int_eq(dex_find("fr", DEX_ABILITY, "OEIL COMPOSÉ"), ABILITY_COMPOUND_EYES);
    ck_assert_int_eq(dex_find("ja", DEX_SPECIES, "ぴかちゅう"), SPECIES_PIKACHU);
    ck_assert_int_eq(dex_find("ja", DEX_MOVE, "10まんボルト"), MOVE_THUNDERBOLT);
    ck_assert_int_eq(dex_find("en", DEX_MOVE, "?"), -1);
}
END_TEST

START_TEST(part_of_a_name_is_found_in_the_users_language_and_in_english) {
    ck_assert(dex_name_has("de", DEX_SPECIES, SPECIES_BULBASAUR, "ASAM"));
    ck_assert(dex_name_has("de", DEX_SPECIES, SPECIES_BULBASAUR, "saur"));
    ck_assert(dex_name_has("ja", DEX_SPECIES, SPECIES_PIKACHU, "ちゅう"));
    ck_assert(!dex_name_has("en", DEX_SPECIES, SPECIES_BULBASAUR, "asam"));
    ck_assert(!dex_name_has("en", DEX_SPECIES, SPECIES_MEW, "mewt"));
}
END_TEST

START_TEST(every_item_has_a_name_and_a_description) {
    for (int item = 1; item < ITEM_COUNT; item++) {
        char text[DESCRIPTION_BYTES];
        describe_item(item, text, sizeof text);
        ck_assert(text[0] && strcmp(dex_name(DEX_ITEM, item), "?") != 0);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("creature", each_growth_curve_reaches_its_published_totals,
                 experience_raises_levels_up_to_the_cap_and_brings_moves,
                 effort_stops_at_255_a_stat_and_510_in_all, one_player_can_reach_every_evolution,
                 evolving_needs_its_level_or_its_item_and_keeps_the_ability_slot,
                 a_medicine_does_its_own_job_and_no_other,
                 a_nickname_is_short_printable_text_and_is_used_in_sentences,
                 every_name_in_every_language_finds_its_owner,
                 a_name_matches_whatever_its_case_accents_and_punctuation,
                 part_of_a_name_is_found_in_the_users_language_and_in_english,
                 every_item_has_a_name_and_a_description);
}
