/* bosses_test.c - the plans, charms and teams of bosses, and the levels of other foes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"
#include "game/adventure/drill.h"
#include "game/adventure/opponents.h"
#include "tests/support/arena.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "text/dex_names.h"
#include "text/opponent_names.h"

enum { BOSS_COUNT = GYM_COUNT + LEAGUE_BATTLES };

static struct opponent boss_number(int number) {
    return number < GYM_COUNT ? (struct opponent){OPPONENT_LEADER, (uint8_t)number}
                              : (struct opponent){OPPONENT_ELITE, (uint8_t)(number - GYM_COUNT)};
}

START_TEST(the_bosses_of_a_seed_have_different_charms_and_every_plan_comes_up) {
    bool planned[PLAN_COUNT] = {false};
    for (uint64_t seed = 1; seed <= 50; seed++) {
        bool taken[CHARM_COUNT] = {false};
        for (int number = 0; number < BOSS_COUNT; number++) {
            struct boss boss = bosses_get(seed, boss_number(number));
            ck_assert(charm_table[boss.charm].traits & CHARM_SUITS_BOSSES);
            ck_assert(!taken[boss.charm]);
            taken[boss.charm] = planned[boss.plan - plan_table] = true;
        }
    }
    for (int plan = 0; plan < PLAN_COUNT; plan++)
        ck_assert_msg(planned[plan], "%s", plan_table[plan].name);
}
END_TEST

static bool knows_one_of(const struct creature *creature, const uint16_t moves[PLAN_MOVES]) {
    for (int i = 0; i < PLAN_MOVES; i++)
        if (moves[i] != MOVE_NONE && creature_knows(creature, moves[i]))
            return true;
    return false;
}

START_TEST(leaders_carry_their_charm_and_most_of_each_plans_teams_follow_it) {
    int members[PLAN_COUNT] = {0}, followers[PLAN_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        struct game *game = expedition_start(seed, DIFFICULTY_ROGUE);
        game->adventure.player.badges = 0x07;
        for (int number = 0; number < BOSS_COUNT - 1; number++) {
            struct boss boss = bosses_get(seed, boss_number(number));
            struct lineup team = opponents_lineup(game, boss_number(number), 0);
            ck_assert(charms_include(&team.charms, boss.charm));
            members[boss.plan - plan_table] += team.count;
            for (int i = 0; i < team.count; i++)
                followers[boss.plan - plan_table] +=
                    knows_one_of(&team.members[i], boss.plan->openers);
        }
        expedition_free(game);
    }
    for (int plan = 0; plan < PLAN_COUNT; plan++)
        ck_assert_msg(2 * followers[plan] > members[plan], "%s: %d of %d", plan_table[plan].name,
                      followers[plan], members[plan]);
}
END_TEST

START_TEST(bosses_carry_a_notebook_but_not_in_casual) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct game *game = expedition_start(1, (enum difficulty)difficulty);
        for (int number = 0; number < BOSS_COUNT; number++) {
            struct lineup team = opponents_lineup(game, boss_number(number), 0);
            ck_assert(charms_include(&team.charms, CHARM_NOTEBOOK) ==
                      (difficulty != DIFFICULTY_CASUAL));
        }
        expedition_free(game);
    }
}
END_TEST

static int swift_damage(const struct arena *arena) {
    return forecast_move(&arena->battle, SIDE_PLAYER, MOVE_SWIFT).most;
}

START_TEST(a_notebook_blunts_hits_in_a_row_until_a_status_move_or_a_switch) {
    struct arena arena = ARENA("Mew,level=20,moves=Swift/Splash;Mew,level=20,moves=Swift",
                               "Steelix,level=100,moves=Splash");
    struct battle plain = arena.battle;
    battle_start_with_charms(&arena.battle, BATTLE_KIND_TRAINER,
                             (struct party_view[]){{plain.teams[SIDE_PLAYER].party, 2},
                                                   {plain.teams[SIDE_FOE].party, 1}},
                             (struct charms[]){{0}, {1, {CHARM_NOTEBOOK}}}, plain.rng, NULL);
    arena_fighter(&arena, SIDE_FOE)->stats[STAT_DEFENSE] = 20;
    int full = swift_damage(&arena);
    static const int percents[] = {80, 60, 40, 20, 20};
    for (int hit = 0; hit < COUNT_OF(percents); hit++) {
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(swift_damage(&arena), full * percents[hit] / 100);
    }
    arena_turn(&arena, 1, 0);
    ck_assert_int_eq(swift_damage(&arena), full);
    arena_turn(&arena, 0, 0);
    arena_give(&arena, order_switch(1), order_move(0));
    ck_assert_int_eq(swift_damage(&arena), full);
}
END_TEST

START_TEST(a_drilled_creature_has_its_part_in_the_plan_and_an_attack_fair_for_its_level) {
    struct creature lotad = creature_standard(SPECIES_LOTAD, 10);
    drill_creature(&lotad, &plan_table[PLAN_RAIN]);
    ck_assert(creature_knows(&lotad, MOVE_RAIN_DANCE) && creature_knows(&lotad, MOVE_BULLET_SEED));
    ck_assert(!creature_knows(&lotad, MOVE_SURF) && !creature_knows(&lotad, MOVE_HIDDEN_POWER));
    struct creature ludicolo = creature_standard(SPECIES_LUDICOLO, 40);
    drill_creature(&ludicolo, &plan_table[PLAN_RAIN]);
    ck_assert(creature_knows(&ludicolo, MOVE_RAIN_DANCE) && creature_knows(&ludicolo, MOVE_SURF));
    ck_assert_int_eq(ludicolo.ability, ABILITY_SWIFT_SWIM);
}
END_TEST

START_TEST(toxic_is_not_taught_to_the_teams_of_the_first_two_leaders) {
    struct creature young = creature_standard(SPECIES_LILEEP, 22);
    struct creature older = creature_standard(SPECIES_LILEEP, 29);
    drill_creature(&young, &plan_table[PLAN_ATTRITION]);
    drill_creature(&older, &plan_table[PLAN_ATTRITION]);
    ck_assert(!creature_knows(&young, MOVE_TOXIC) && creature_knows(&older, MOVE_TOXIC));
}
END_TEST

START_TEST(levels_rise_by_at_most_one_with_a_win_and_not_at_all_with_a_badge) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct adventure *adventure = &game->adventure;
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        int first = opponents_local_level(adventure), level = first;
        adventure->player.badges |= (uint8_t)(1 << gym);
        ck_assert_int_eq(opponents_local_level(adventure), first);
        for (int win = 0; win < 40; win++) {
            opponents_keep_up(adventure);
            ck_assert_int_le(opponents_local_level(adventure), level + 1);
            level = opponents_local_level(adventure);
        }
        ck_assert(level > first && level < adventure_level_cap(adventure));
    }
    expedition_free(game);
}
END_TEST

START_TEST(every_charm_of_a_boss_is_named_beforehand) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    charms_add(&game->adventure.rival.self.charms, CHARM_EGGSHELL);
    game->adventure.rival.self.badges = 1;
    char league[SENTENCE_BYTES_MAX] = "";
    opponent_describe_league(game, league);
    ck_assert(strstr(league, "Eggshell"));
    for (int number = 0; number < GYM_COUNT + LEAGUE_BATTLES; number++) {
        struct opponent boss = boss_number(number);
        struct charms charms = opponents_lineup(game, boss, 0).charms;
        char text[SENTENCE_BYTES_MAX] = "";
        opponent_describe(game, boss, text);
        ck_assert(strstr(text, "Notebook"));
        for (int i = 0; i < charms.count; i++) {
            const char *name = dex_name(DEX_CHARM, charms.list[i]);
            ck_assert(strstr(text, name) && (boss.kind == OPPONENT_LEADER || strstr(league, name)));
        }
    }
    game_free(game);
    free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("bosses", bosses_carry_a_notebook_but_not_in_casual,
                 a_notebook_blunts_hits_in_a_row_until_a_status_move_or_a_switch,
                 the_bosses_of_a_seed_have_different_charms_and_every_plan_comes_up,
                 leaders_carry_their_charm_and_most_of_each_plans_teams_follow_it,
                 a_drilled_creature_has_its_part_in_the_plan_and_an_attack_fair_for_its_level,
                 toxic_is_not_taught_to_the_teams_of_the_first_two_leaders,
                 levels_rise_by_at_most_one_with_a_win_and_not_at_all_with_a_badge,
                 every_charm_of_a_boss_is_named_beforehand);
}
