/* battle_charms_test.c - each charm does in a battle what its description says. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"
#include "battle/odds.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

#include <stdlib.h>

/* Mew is the faster, and no ability gets in the way. */
#define MEW "Mew,ability=none"
#define IDLER "Snorlax,ability=none,moves=Splash"
#define KECLEON "Kecleon,ability=Color Change,moves=Splash"
#define AILING IDLER ",status=paralysis"
enum { MEW_HP = 175, IDLER_HP = 235 };

/* The charm is the player's. */
static struct arena given(int charm, const char *player, const char *foe) {
    struct battle plain = ARENA(player, foe).battle;
    struct party_view parties[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++)
        parties[side] = (struct party_view){plain.teams[side].party, plain.teams[side].count};
    struct arena arena = {0};
    battle_start_with_charms(&arena.battle, BATTLE_KIND_TRAINER, parties,
                             (struct charms[]){{1, {(uint8_t)charm}}, {0}}, plain.rng, NULL);
    return arena;
}

static struct creature *own(struct arena *arena) { return arena_active(arena, SIDE_PLAYER); }

static int stage(struct arena *arena, int side, int stat) {
    return arena_fighter(arena, side)->stages[stat];
}

static struct forecast forecast(const struct arena *arena, int move) {
    return forecast_move(&arena->battle, SIDE_PLAYER, move);
}

/* Whether a hit by `side` does that percent of what it would without the charm. */
static bool scales(const struct arena *arena, int side, int move, int percent) {
    struct battle plain = arena->battle;
    struct fighter *holder = &plain.teams[SIDE_PLAYER].fighter;
    holder->charm_points = 0;
    fighter_equip(holder, holder->ability, holder->item);
    struct strike with = strike_of(&arena->battle, side, move);
    struct strike without = strike_of(&plain, side, move);
    return strike_damage(&with, false) == strike_damage(&without, false) * percent / 100;
}

static int critical_one_in(const struct arena *arena, int side, int move) {
    struct strike strike = strike_of(&arena->battle, side, move);
    return odds_critical_one_in(&strike);
}

START_TEST(damage_changes_by_what_is_said_and_only_when) {
    static const struct {
        int charm;
        const char *player, *foe;
        int side, move, percent;
    } cases[] = {
        {CHARM_SALT_SHAKER, MEW, AILING, SIDE_PLAYER, MOVE_SURF, 150},
        {CHARM_SALT_SHAKER, MEW, IDLER, SIDE_PLAYER, MOVE_SURF, 100},
        {CHARM_LOADED_DIE, MEW, IDLER, SIDE_PLAYER, MOVE_SURF, 90},
        {CHARM_FEVER_BEADS, MEW ",status=poison", IDLER, SIDE_PLAYER, MOVE_SURF, 150},
        {CHARM_FEVER_BEADS, MEW, AILING, SIDE_PLAYER, MOVE_SURF, 100},
        {CHARM_THORN_RING, MEW, IDLER, SIDE_PLAYER, MOVE_SURF, 130},
        {CHARM_CLAN_BANNER, MEW ";Abra;Natu;Golem", IDLER, SIDE_PLAYER, MOVE_STRENGTH, 114},
        {CHARM_BATTERING_RAM, MEW, "Abra", SIDE_PLAYER, MOVE_PSYCHIC, 200},
        {CHARM_BATTERING_RAM, MEW, "Golem", SIDE_PLAYER, MOVE_STRENGTH, 100},
        {CHARM_BLINKERS, MEW, IDLER, SIDE_PLAYER, MOVE_PSYCHIC, 125},
        {CHARM_BLINKERS, MEW, IDLER, SIDE_PLAYER, MOVE_FUTURE_SIGHT, 125},
        {CHARM_BLINKERS, MEW, IDLER, SIDE_PLAYER, MOVE_SURF, 50},
        {CHARM_PRISM, MEW ";Golem;Abra", IDLER, SIDE_PLAYER, MOVE_STRENGTH, 109},
        {CHARM_PRISM, MEW ";Golem;Abra", IDLER, SIDE_PLAYER, MOVE_PSYCHIC, 100},
        {CHARM_SKELETON_KEY, MEW, "Golem", SIDE_PLAYER, MOVE_SURF, 140},
        {CHARM_SKELETON_KEY, MEW, IDLER, SIDE_PLAYER, MOVE_SURF, 90},
        {CHARM_ANCHOR, MEW, IDLER, SIDE_FOE, MOVE_STRENGTH, 80},
        {CHARM_HEARTHSTONE, MEW ";Abra;Natu", IDLER, SIDE_FOE, MOVE_SHADOW_BALL, 80},
        {CHARM_HEARTHSTONE, MEW ";Abra;Natu", IDLER, SIDE_FOE, MOVE_STRENGTH, 100},
        {CHARM_BEGGARS_BOWL, MEW, IDLER, SIDE_FOE, MOVE_STRENGTH, 75},
        {CHARM_BEGGARS_BOWL, MEW ",item=Magnet", IDLER, SIDE_FOE, MOVE_STRENGTH, 100},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = given(cases[i].charm, cases[i].player, cases[i].foe);
        ck_assert_msg(scales(&arena, cases[i].side, cases[i].move, cases[i].percent), "case %d", i);
    }

    struct arena burned = given(CHARM_FEVER_BEADS, MEW ",status=burn", IDLER);
    struct arena poisoned = given(CHARM_FEVER_BEADS, MEW ",status=poison", IDLER);
    ck_assert_int_eq(forecast(&burned, MOVE_STRENGTH).most,
                     forecast(&poisoned, MOVE_STRENGTH).most);
}
END_TEST

START_TEST(what_counts_for_each_of_something_adds_up) {
    struct arena arena = given(CHARM_BLACK_RIBBON, MEW ";Abra;Natu;Golem", IDLER);
    struct team *team = &arena.battle.teams[SIDE_PLAYER];
    team->party[1].hp = team->party[2].hp = 0;
    ck_assert(scales(&arena, SIDE_PLAYER, MOVE_STRENGTH, 120));

    arena = given(CHARM_CAIRN, MEW ",moves=Agility", IDLER);
    static const int percents[] = {100, 84, 68, 60};
    for (int i = 0; i < COUNT_OF(percents); i++, arena_turn(&arena, 0, 0))
        ck_assert(scales(&arena, SIDE_FOE, MOVE_STRENGTH, percents[i]));

    arena = given(CHARM_FIELD_GUIDE, MEW, IDLER);
    team->counts[PER_SPECIES] = 15;
    ck_assert(scales(&arena, SIDE_PLAYER, MOVE_STRENGTH, 130));

    arena = given(CHARM_WORN_BOOTS, MEW, IDLER);
    team->counts[PER_MAP] = 25;
    ck_assert(scales(&arena, SIDE_FOE, MOVE_STRENGTH, 75));
}
END_TEST

START_TEST(a_notebook_blunts_hits_in_a_row_until_a_status_move_or_a_switch) {
    struct arena arena =
        given(CHARM_NOTEBOOK, IDLER ",level=100", MEW ",moves=Swift/Splash;" IDLER);
    static const int percents[] = {100, 80, 60, 40, 20, 20};
    for (int i = 0; i < COUNT_OF(percents); i++, arena_turn(&arena, 0, 0))
        ck_assert(scales(&arena, SIDE_FOE, MOVE_PSYCHIC, percents[i]));
    struct arena switched = arena;
    arena_turn(&arena, 0, 1);
    ck_assert(scales(&arena, SIDE_FOE, MOVE_PSYCHIC, 100));
    arena_give(&switched, order_move(0), order_switch(1));
    ck_assert(scales(&switched, SIDE_FOE, MOVE_STRENGTH, 100));
}
END_TEST

START_TEST(a_first_turn_is_over_even_if_it_goes_on_preparing_a_move) {
    struct arena cracker = given(CHARM_FIRECRACKER, MEW ",moves=Solar Beam", IDLER);
    struct arena stop = given(CHARM_DOORSTOP, MEW ",moves=Solar Beam", IDLER);
    struct arena gong = given(CHARM_BRASS_GONG, MEW ",moves=Solar Beam", IDLER);
    for (int turn = 0; turn < 2; turn++) {
        ck_assert(scales(&cracker, SIDE_PLAYER, MOVE_SOLAR_BEAM, turn == 0 ? 150 : 85));
        ck_assert(scales(&stop, SIDE_FOE, MOVE_STRENGTH, turn == 0 ? 60 : 100));
        ck_assert_int_eq(critical_one_in(&gong, SIDE_PLAYER, MOVE_SOLAR_BEAM), turn == 0 ? 8 : 16);
        arena_turn(&cracker, 0, 0);
        arena_turn(&stop, 0, 0);
        arena_turn(&gong, 0, 0);
    }
}
END_TEST

START_TEST(a_hit_of_the_right_type_brings_its_weather) {
    static const struct {
        int charm;
        const char *player;
        int weather;
    } cases[] = {
        {CHARM_RAIN_STICK, MEW ",moves=Water Gun/Swift", WEATHER_RAIN},
        {CHARM_BURNING_GLASS, MEW ",moves=Vine Whip/Swift", WEATHER_SUN},
        {CHARM_DUST_DEVIL, MEW ",moves=Mud-Slap/Swift", WEATHER_SAND},
        {CHARM_SNOW_GLOBE, MEW ",moves=Aurora Beam/Swift", WEATHER_HAIL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = given(cases[i].charm, cases[i].player, IDLER);
        arena_turn(&arena, 1, 0);
        ck_assert_int_eq(arena.battle.weather, WEATHER_NONE);
        arena_turn(&arena, 0, 0);
        ck_assert_int_eq(arena.battle.weather, cases[i].weather);
        bool hails = cases[i].weather == WEATHER_HAIL;
        ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), hails ? MEW_HP / 16 : 0);
        ck_assert_int_eq(forecast(&arena, MOVE_ZAP_CANNON).hit_percent, hails ? 100 : 50);
        ck_assert_int_eq(forecast(&arena, MOVE_SHEER_COLD).hit_percent, 30);
    }
}
END_TEST

START_TEST(speed_changes_by_what_is_said) {
    struct arena arena = given(CHARM_WEATHER_VANE, MEW ",moves=Sunny Day", IDLER);
    int usual = own(&arena)->stats[STAT_SPEED];
    ck_assert_int_eq(odds_speed(&arena.battle, SIDE_PLAYER), usual);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(odds_speed(&arena.battle, SIDE_PLAYER), 2 * usual);
    arena = given(CHARM_FAMILY_ALBUM, MEW ";Abra;Natu;Golem", IDLER);
    ck_assert_int_eq(odds_speed(&arena.battle, SIDE_PLAYER), usual * 130 / 100);
    arena = given(CHARM_ACORN, MEW, IDLER);
    ck_assert_int_eq(odds_speed(&arena.battle, SIDE_PLAYER), usual / 2);

    arena = given(CHARM_JESTERS_BELL, "Slowpoke,moves=Growl/Tackle", MEW);
    ck_assert_int_eq(forecast_first_permille(&arena.battle, SIDE_PLAYER, order_move(0)), 1000);
    ck_assert_int_eq(forecast_first_permille(&arena.battle, SIDE_PLAYER, order_move(1)), 0);
}
END_TEST

START_TEST(low_hp_begins_at_a_third) {
    for (int above = 0; above < 2; above++) {
        struct arena match = given(CHARM_LAST_MATCH, MEW, IDLER);
        struct arena foot = given(CHARM_HARES_FOOT, MEW ",moves=Swift", "Jolteon");
        own(&match)->hp = own(&foot)->hp = (uint16_t)(MEW_HP / 3 + above);
        ck_assert(scales(&match, SIDE_PLAYER, MOVE_STRENGTH, above ? 100 : 160));
        ck_assert_int_eq(forecast_first_permille(&foot.battle, SIDE_PLAYER, order_move(0)),
                         above ? 0 : 1000);
    }
}
END_TEST

START_TEST(critical_hits_are_as_likely_as_is_said) {
    static const struct {
        int charm;
        const char *foe;
        int side, move, one_in;
    } cases[] = {
        {CHARM_WHETSTONE, IDLER, SIDE_PLAYER, MOVE_SURF, 8},
        {CHARM_WHETSTONE, AILING, SIDE_PLAYER, MOVE_SURF, 4},
        {CHARM_GLASS_DAGGER, IDLER, SIDE_PLAYER, MOVE_SURF, 4},
        {CHARM_GLASS_DAGGER, IDLER, SIDE_FOE, MOVE_SURF, 8},
        {CHARM_BAT_FANG, IDLER, SIDE_PLAYER, MOVE_STRENGTH, 8},
        {CHARM_BAT_FANG, IDLER, SIDE_PLAYER, MOVE_SURF, 16},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = given(cases[i].charm, MEW, cases[i].foe);
        ck_assert_msg(critical_one_in(&arena, cases[i].side, cases[i].move) == cases[i].one_in,
                      "case %d", i);
    }

    /* The first moves before Mew. Each has HP enough for anything but a critical hit. */
    static const char *const foes[] = {"Jolteon,ability=none,moves=Splash", IDLER};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct arena arena = given(CHARM_POCKET_WATCH, MEW, foes[i]);
        arena_active(&arena, SIDE_FOE)->hp = (uint16_t)(forecast(&arena, MOVE_SURF).most + 1);
        ck_assert_int_eq(forecast(&arena, MOVE_SURF).knockout_permille, i == 0 ? 333 : 63);
    }
}
END_TEST

START_TEST(only_a_critical_hit_heals_with_a_fang_or_paralyses_with_a_gong) {
    int criticals = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct arena fang = given(CHARM_BAT_FANG, MEW ",moves=Slash", IDLER);
        struct arena gong = given(CHARM_BRASS_GONG, MEW ",moves=Slash", IDLER);
        fang.battle.rng.state = gong.battle.rng.state = seed;
        own(&fang)->hp = 1;
        arena_turn(&fang, 0, 0);
        arena_turn(&gong, 0, 0);
        int critical = arena_told(&fang, SIDE_FOE, BATTLE_CRITICAL);
        ck_assert_int_eq(own(&fang)->hp, 1 + critical * arena_lost_hp(&fang, SIDE_FOE));
        ck_assert_int_eq(arena_told(&gong, SIDE_FOE, BATTLE_PARALYSED), critical);
        criticals += critical;
    }
    ck_assert(criticals > 0 && criticals < 40);
}
END_TEST

START_TEST(chances_come_up_as_often_as_is_said) {
    int poisoned = 0, burned = 0, grown = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct arena crown = given(CHARM_NETTLE_CROWN, IDLER, MEW ",moves=Pound");
        struct arena die = given(CHARM_LOADED_DIE, MEW ",moves=Ember", IDLER);
        struct arena acorn = given(CHARM_ACORN, IDLER, IDLER);
        crown.battle.rng.state = die.battle.rng.state = acorn.battle.rng.state = seed;
        arena_turn(&crown, 0, 0);
        arena_turn(&die, 0, 0);
        arena_turn(&acorn, 0, 0);
        poisoned += arena_told(&crown, SIDE_FOE, BATTLE_POISONED);
        burned += arena_told(&die, SIDE_FOE, BATTLE_BURNED);
        grown += arena_told(&acorn, SIDE_PLAYER, BATTLE_STAT_ROSE);
    }
    /* The slack is three standard deviations. */
    ck_assert_int_le(abs(poisoned - 100), 25);
    ck_assert_int_le(abs(burned - 90), 24);
    ck_assert_int_le(abs(grown - 150), 26);
}
END_TEST

START_TEST(healing_is_by_what_is_said_and_only_when) {
    static const struct {
        int charm;
        const char *player, *foe;
        int healed;
    } cases[] = {
        {CHARM_RAIN_BARREL, MEW ",moves=Sunny Day", IDLER, MEW_HP / 12},
        {CHARM_RAIN_BARREL, MEW ",moves=Growl", IDLER, 0},
        {CHARM_LEECH_JAR, MEW ",moves=Growl", AILING, MEW_HP / 10},
        {CHARM_LEECH_JAR, MEW ",moves=Growl", IDLER, 0},
        {CHARM_TEA_KETTLE, MEW ",moves=Growl", IDLER, MEW_HP / 8},
        {CHARM_TEA_KETTLE, MEW ",moves=Thunder Wave", AILING, 0},
        {CHARM_TEA_KETTLE, MEW ",moves=Swift", IDLER, 0},
        {CHARM_PATCHWORK_QUILT, MEW ",moves=Growl", "Abra,moves=Confusion", MEW_HP / 8},
        {CHARM_PATCHWORK_QUILT, MEW ",moves=Growl", "Abra,moves=Seismic Toss", 0},
        {CHARM_PATCHWORK_QUILT, KECLEON, MEW ",moves=Water Gun", 0},
        {CHARM_PATCHWORK_QUILT, MEW ",moves=Growl", "Abra,moves=Swift", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = given(cases[i].charm, cases[i].player, cases[i].foe);
        own(&arena)->hp = MEW_HP / 2;
        arena_turn(&arena, 0, 0);
        ck_assert_msg(arena_amount(&arena, SIDE_PLAYER, BATTLE_HEALED) == cases[i].healed,
                      "case %d", i);
    }
}
END_TEST

START_TEST(stages_change_by_what_is_said_and_only_when) {
    static const struct {
        int charm;
        const char *player, *foe;
        int side, stat, stage;
    } cases[] = {
        {CHARM_TAR_POT, IDLER, AILING, SIDE_FOE, STAT_SPEED, -1},
        {CHARM_TAR_POT, IDLER, AILING, SIDE_FOE, STAT_DEFENSE, -1},
        {CHARM_TAR_POT, IDLER, IDLER, SIDE_FOE, STAT_SPEED, 0},
        {CHARM_WAR_DRUM, IDLER, IDLER, SIDE_FOE, STAT_ATTACK, -1},
        {CHARM_ECHO_SHELL, MEW ",moves=Agility", IDLER, SIDE_PLAYER, STAT_SPEED, 3},
        {CHARM_ECHO_SHELL, MEW ",moves=Skull Bash", IDLER, SIDE_PLAYER, STAT_DEFENSE, 2},
        {CHARM_ECHO_SHELL, MEW ",moves=Superpower", IDLER, SIDE_PLAYER, STAT_ATTACK, -1},
        {CHARM_ANCHOR, IDLER, MEW ",moves=Growl", SIDE_PLAYER, STAT_ATTACK, 0},
        {CHARM_PINWHEEL, MEW ",moves=Karate Chop", IDLER, SIDE_PLAYER, STAT_SPEED, 1},
        {CHARM_PINWHEEL, MEW ",moves=Seismic Toss", IDLER, SIDE_PLAYER, STAT_SPEED, 0},
        {CHARM_PINWHEEL, MEW ",moves=Karate Chop", KECLEON, SIDE_PLAYER, STAT_SPEED, 1},
        {CHARM_PINWHEEL, MEW ",moves=Dragon Claw", KECLEON, SIDE_PLAYER, STAT_SPEED, 0},
        {CHARM_PINWHEEL, MEW ",moves=Swift", IDLER, SIDE_PLAYER, STAT_SPEED, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = given(cases[i].charm, cases[i].player, cases[i].foe);
        arena_turn(&arena, 0, 0);
        ck_assert_msg(stage(&arena, cases[i].side, cases[i].stat) == cases[i].stage, "case %d", i);
    }
}
END_TEST

START_TEST(a_switch_passes_stages_rests_or_wounds_unless_there_is_an_anchor) {
    struct arena arena = given(CHARM_RELAY_BATON, MEW ",moves=Agility;Golem", IDLER);
    arena_turn(&arena, 0, 0);
    arena_give(&arena, order_switch(1), order_move(0));
    ck_assert_int_eq(stage(&arena, SIDE_PLAYER, STAT_SPEED), 2);

    for (int above = 0; above < 2; above++) {
        arena = given(CHARM_HAMMOCK, MEW ",status=burn;Golem", IDLER);
        struct creature *leaver = own(&arena);
        leaver->hp = (uint16_t)(MEW_HP / 2 + above);
        arena_give(&arena, order_switch(1), order_move(0));
        ck_assert_int_eq(leaver->status, AILMENT_NONE);
        ck_assert_int_eq(arena_amount(&arena, SIDE_PLAYER, BATTLE_HEALED), above ? 0 : MEW_HP / 4);
    }

    arena = given(CHARM_PARTING_GIFT, MEW ";Golem", IDLER);
    arena_give(&arena, order_switch(1), order_move(0));
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_FOE), IDLER_HP / 8);
    arena_active(&arena, SIDE_FOE)->hp = 2;
    arena_give(&arena, order_switch(0), order_move(0));
    ck_assert_int_eq(arena_active(&arena, SIDE_FOE)->hp, 1);

    arena = given(CHARM_ANCHOR, MEW ";Golem", IDLER);
    ck_assert_int_eq(battle_check_order(&arena.battle, SIDE_PLAYER, order_switch(1)), VETO_TRAPPED);
}
END_TEST

START_TEST(a_hit_costs_its_user_hp_or_changes_its_type) {
    struct arena arena = given(CHARM_THORN_RING, MEW ",moves=Swift", IDLER);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_lost_hp(&arena, SIDE_PLAYER), MEW_HP / 16);
    own(&arena)->hp = 2;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(own(&arena)->hp, 1);

    arena = given(CHARM_CHAMELEON_SKIN, MEW ",moves=Surf", IDLER);
    arena_turn(&arena, 0, 0);
    const uint8_t *types = arena_fighter(&arena, SIDE_PLAYER)->types;
    ck_assert(types[0] == TYPE_WATER && types[1] == TYPE_NONE);
}
END_TEST

START_TEST(a_knockout_burns_the_foe_or_raises_a_stat) {
    struct arena arena = given(CHARM_CANDLE_STUB, IDLER ";Golem", MEW ",moves=Swift");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_FOE)->status, AILMENT_NONE);
    own(&arena)->hp = 1;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena_active(&arena, SIDE_FOE)->status, AILMENT_BURN);

    arena = given(CHARM_TROPHY_CUP, MEW ",moves=Swift", IDLER ";Golem");
    arena_turn(&arena, 0, 0);
    arena_active(&arena, SIDE_FOE)->hp = 1;
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(stage(&arena, SIDE_PLAYER, STAT_ATTACK) +
                         stage(&arena, SIDE_PLAYER, STAT_SP_ATTACK) +
                         stage(&arena, SIDE_PLAYER, STAT_SPEED),
                     1);
}
END_TEST

START_TEST(an_eggshell_lasts_through_all_the_hits_of_one_move) {
    struct arena arena = given(CHARM_EGGSHELL, IDLER ",level=2", MEW ",moves=Double Kick");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(own(&arena)->hp, 1);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.verdict, VERDICT_LOST);

    arena = given(CHARM_EGGSHELL, "Shedinja,moves=Splash", MEW ",moves=Aerial Ace");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(arena.battle.verdict, VERDICT_LOST);
}
END_TEST

START_TEST(a_velvet_glove_spares_only_a_healthy_wild_creature) {
    struct arena arena = given(CHARM_VELVET_GLOVE, MEW, IDLER ",level=2");
    ck_assert_int_eq(forecast(&arena, MOVE_DOUBLE_KICK).knockout_permille, 1000);
    arena.battle.kind = BATTLE_KIND_WILD;
    ck_assert_int_eq(forecast(&arena, MOVE_DOUBLE_KICK).knockout_permille, 0);
    ck_assert_int_eq(forecast(&arena, MOVE_FUTURE_SIGHT).knockout_permille, 0);
    struct arena plain = ARENA(MEW, IDLER ",level=2");
    ck_assert_int_eq(forecast_catch_permille(&arena.battle, ITEM_POKE_BALL),
                     forecast_catch_permille(&plain.battle, ITEM_ULTRA_BALL));
    arena_active(&arena, SIDE_FOE)->hp /= 2;
    ck_assert_int_eq(forecast(&arena, MOVE_DOUBLE_KICK).knockout_permille, 1000);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_charms", damage_changes_by_what_is_said_and_only_when,
                 what_counts_for_each_of_something_adds_up,
                 a_notebook_blunts_hits_in_a_row_until_a_status_move_or_a_switch,
                 a_first_turn_is_over_even_if_it_goes_on_preparing_a_move,
                 a_hit_of_the_right_type_brings_its_weather, speed_changes_by_what_is_said,
                 low_hp_begins_at_a_third, critical_hits_are_as_likely_as_is_said,
                 only_a_critical_hit_heals_with_a_fang_or_paralyses_with_a_gong,
                 chances_come_up_as_often_as_is_said, healing_is_by_what_is_said_and_only_when,
                 stages_change_by_what_is_said_and_only_when,
                 a_switch_passes_stages_rests_or_wounds_unless_there_is_an_anchor,
                 a_hit_costs_its_user_hp_or_changes_its_type,
                 a_knockout_burns_the_foe_or_raises_a_stat,
                 an_eggshell_lasts_through_all_the_hits_of_one_move,
                 a_velvet_glove_spares_only_a_healthy_wild_creature);
}
