/* stored_numbers_test.c - the numbers that released run files and score files hold.
 *
 * A failure here means that players' files would be misread. Undo the change and append instead;
 * what is appended joins these lists when it is released. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/checksum.h"
#include "battle/events.h"
#include "battle/growth.h"
#include "dex/items.h"
#include "game/adventure/opponents.h"
#include "store/run_format.h"
#include "store/scores.h"
#include "tests/support/suite.h"
#include "world/world.h"

#include <string.h>

static void assert_consecutive(int first, const int *values, int count, int line) {
    for (int i = 0; i < count; i++)
        ck_assert_msg(values[i] == first + i, "line %d: %d has become %d", line, first + i,
                      values[i]);
}

#define ASSERT_FROM(first, ...)                                                                    \
    assert_consecutive(first, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})),  \
                       __LINE__)

#define ROW_ID(id, ...) #id,
#define SPECIES ROW_ID
#define MOVE ROW_ID
#define TYPE ROW_ID
#define NATURE ROW_ID
#define ABILITY ROW_ID
#define MACHINE ROW_ID
#define ITEM ROW_ID
#define HELD ROW_ID
#define BATTLE_EVENT ROW_ID
#define TERRAIN ROW_ID
#define REGION ROW_ID
#define TRAINER ROW_ID
static const char *const species[] = {
#include "data/dex/species.def"
};
static const char *const moves[] = {
#include "data/dex/moves.def"
};
static const char *const types[] = {
#include "data/dex/types.def"
};
static const char *const natures[] = {
#include "data/dex/natures.def"
};
static const char *const abilities[] = {
#include "dex/abilities.def"
};
static const char *const machines[] = {
#include "data/dex/machines.def"
};
static const char *const items[] = {
#include "dex/items.def"
};
static const char *const battle_events[] = {
#include "battle/events.def"
};
static const char *const terrains[] = {
#include "world/terrain.def"
};
static const char *const regions[] = {
#include "world/regions.def"
};
static const char *const trainers[] = {
#include "field/trainers.def"
};

static void assert_rows(const char *const *ids, int count, int released, uint32_t expected) {
    ck_assert_int_ge(count, released);
    uint32_t sum = CHECKSUM_START;
    for (int i = 0; i < released; i++)
        sum = checksum_add(sum, ids[i], strlen(ids[i]) + 1);
    ck_assert_msg(sum == expected, "the %d rows from %s on now sum to %#x", released, ids[0],
                  (unsigned)sum);
}

#define ASSERT_ROWS(ids, released, sum) assert_rows(ids, COUNT_OF(ids), released, sum)

START_TEST(the_released_rows_of_each_table_stay_where_they_are) {
    ASSERT_ROWS(species, 386, 0x3550daaf);
    ASSERT_ROWS(moves, 354, 0x2b661ddc);
    ASSERT_ROWS(types, 17, 0x63098b6c);
    ASSERT_ROWS(natures, 25, 0x8e382cb3);
    ASSERT_ROWS(abilities, 76, 0x879b42bb);
    ASSERT_ROWS(machines, 58, 0xf995a72f);
    ASSERT_ROWS(items, 32, 0x6b81924b);
    ASSERT_ROWS(battle_events, 74, 0x24d61475);
    ASSERT_ROWS(terrains, 17, 0xeafe6c1a);
    ASSERT_ROWS(regions, 8, 0x9e15ef6f);
    ASSERT_ROWS(trainers, 7, 0x6e9ce56f);
    ASSERT_FROM(0, SPECIES_NONE, SPECIES_BULBASAUR);
    ASSERT_FROM(0, MOVE_NONE, MOVE_POUND);
    ASSERT_FROM(0, ABILITY_NONE, ABILITY_STENCH);
    ASSERT_FROM(0, ITEM_NONE, ITEM_TM01);
}
END_TEST

/* Each of these comes after a table, so a new row would take its number. */
START_TEST(the_numbers_that_follow_a_table_stay_where_they_are) {
    ASSERT_FROM(17, TYPE_NONE);
    ASSERT_FROM(59, ITEM_POKE_BALL);
    ASSERT_FROM(8, SITE_LEAGUE, SITE_NONE);
    ASSERT_FROM(6, PLACE_IN_BOX, PLACE_SET_FREE);
    ASSERT_FROM(100, ACTOR_THING);
    ASSERT_FROM(100, WHICH_GUARD);
    ASSERT_FROM(0, THING_WILD, THING_FIND, THING_CACHE, THING_LANDMARK, THING_ENCOUNTER);
}
END_TEST

START_TEST(the_numbers_of_a_game_stay) {
    ASSERT_FROM(0, MODE_CLASSIC, MODE_ARCADE, MODE_ADVENTURE, MODE_VERSUS);
    ASSERT_FROM(0, DIFFICULTY_CASUAL, DIFFICULTY_ROGUE, DIFFICULTY_NUZLOCKE);
    ASSERT_FROM(0, PHASE_WALK, PHASE_FACE_OFF, PHASE_BUILDING, PHASE_LEVEL, PHASE_LEVEL_CLEARED,
                PHASE_OVER, PHASE_STARTER, PHASE_BATTLE, PHASE_BATTLE_END, PHASE_NEWCOMER,
                PHASE_LESSONS, PHASE_EVOLUTION, PHASE_REWARD, PHASE_CENTER, PHASE_MART,
                PHASE_INTERLUDE, PHASE_HALL_OF_FAME, PHASE_ENCOUNTER);
    ASSERT_FROM(0, COMMAND_TICK, COMMAND_STEP, COMMAND_REST, COMMAND_ENTER, COMMAND_LEAVE,
                COMMAND_GO_ON, COMMAND_PICK, COMMAND_FIGHT, COMMAND_SWITCH, COMMAND_FLEE,
                COMMAND_USE, COMMAND_PLACE, COMMAND_LEARN, COMMAND_EVOLVE, COMMAND_SWAP,
                COMMAND_NAME, COMMAND_FLY, COMMAND_BUY, COMMAND_SELL, COMMAND_DEPOSIT,
                COMMAND_WITHDRAW, COMMAND_RELEASE, COMMAND_RELEASE_BOXED, COMMAND_REMIND,
                COMMAND_DECLINE, COMMAND_GIVE, COMMAND_TAKE, COMMAND_GIVE_BOXED, COMMAND_TAKE_BOXED,
                COMMAND_HEAL);
    ASSERT_FROM(0, DIRECTION_UP, DIRECTION_UP_RIGHT, DIRECTION_RIGHT, DIRECTION_DOWN_RIGHT,
                DIRECTION_DOWN, DIRECTION_DOWN_LEFT, DIRECTION_LEFT, DIRECTION_UP_LEFT);
    ASSERT_FROM(0, RIVAL_TASK_CATCH, RIVAL_TASK_TRAIN, RIVAL_TASK_CACHE, RIVAL_TASK_GYM,
                RIVAL_TASK_HEAL, RIVAL_TASK_MOVE_ON);
    ASSERT_FROM(1000, EVENT_RIVAL_SETS_OUT, EVENT_RIVAL_RACES, EVENT_RIVAL_CAUGHT,
                EVENT_RIVAL_LOOTED, EVENT_RIVAL_BADGE, EVENT_RIVAL_LEFT, EVENT_RIVAL_AT_LEAGUE);
    ASSERT_FROM(0, MOVER_PLAYER, MOVER_HIKER, MOVER_SWIMMER, MOVER_TRAINER, MOVER_SURFER);
    ASSERT_FROM(0, MOTION_BOUNCE, MOTION_CHASE, MOTION_PATROL, MOTION_WANDER, MOTION_STILL,
                MOTION_EXPLORE, MOTION_KEEP_TURF, MOTION_GIVE_WAY, MOTION_GRAZE);
    ASSERT_FROM(0, FIELD_MAP, FIELD_IN_TURNS, FIELD_REAL_TIME);
    ASSERT_FROM(0, LEVEL_RUNNING, LEVEL_CLEARED, LEVEL_LOST);
    ASSERT_FROM(0, DEX_UNKNOWN, DEX_SEEN, DEX_CAUGHT);
    ASSERT_FROM(0, HINT_FIRST_STEPS, HINT_FORECAST, HINT_CATCHING, HINT_HEALING, HINT_GATES,
                HINT_GYM, HINT_LEVEL_CAP, HINT_SURFING, HINT_FLYING, HINT_HELD_ITEMS);
    ASSERT_FROM(0, REWARD_ITEM, REWARD_MONEY, REWARD_CHARM, REWARD_EFFORT, REWARD_NATURE,
                REWARD_ABILITY, REWARD_CAMP);
    ASSERT_FROM(0, DRAFT_PLAIN, DRAFT_FINE, DRAFT_RARE, DRAFT_CHARMS);
    ASSERT_FROM(0, OPPONENT_WILD, OPPONENT_TRAINER, OPPONENT_RIVAL, OPPONENT_LEADER,
                OPPONENT_ELITE);
    ASSERT_FROM(0, SCORE_SEQUENCE, SCORE_SHIPPED_LEVEL, SCORE_OWN_LEVEL, SCORE_REACHED,
                SCORE_ADVENTURE, SCORE_DAILY);
    ASSERT_FROM(1, RUN_SETUP, RUN_CHECKPOINT, RUN_SESSION, RUN_COMMAND, RUN_OVER);
}
END_TEST

START_TEST(the_numbers_of_events_stay) {
    ASSERT_FROM(1, EVENT_SAID, EVENT_HIT, EVENT_LIFE_LOST, EVENT_EXIT_SHUT);
    ASSERT_FROM(100, EVENT_TRAINER_BEATEN);
    ASSERT_FROM(200, BATTLE_SENT_OUT);
    ASSERT_FROM(500, EVENT_HINT, EVENT_MAP_ENTERED, EVENT_RIVAL_NEAR, EVENT_LEGEND_NEAR,
                EVENT_WILD_APPEARED, EVENT_CHALLENGED, EVENT_PARTY_EXPERIENCE, EVENT_MONEY_WON,
                EVENT_BADGE_WON, EVENT_LEAGUE_OPEN, EVENT_JOINED, EVENT_SENT_TO_BOX, EVENT_RELEASED,
                EVENT_LOST_FOR_GOOD, EVENT_BLACKED_OUT, EVENT_PUT_OUTSIDE, EVENT_HEALED,
                EVENT_ITEM_GAINED, EVENT_BOUGHT, EVENT_SOLD, EVENT_FLOWN_BACK, EVENT_ITEM_STORED,
                EVENT_MONEY_STORED, EVENT_ITEM_COLLECTED, EVENT_MONEY_COLLECTED, EVENT_NOW_HOLDS,
                EVENT_ITEM_TAKEN, EVENT_ITEM_FOUND);
}
END_TEST

START_TEST(the_numbers_of_a_battle_stay) {
    ASSERT_FROM(0, BATTLE_KIND_WILD, BATTLE_KIND_TRAINER);
    ASSERT_FROM(0, VERDICT_NONE, VERDICT_WON, VERDICT_LOST, VERDICT_BOTH_FAINTED, VERDICT_FLED,
                VERDICT_CAUGHT, VERDICT_OUT_OF_TURNS);
    ASSERT_FROM(0, ORDER_NONE, ORDER_MOVE, ORDER_SWITCH, ORDER_ITEM, ORDER_RUN, ORDER_STRUGGLE,
                ORDER_CONTINUE);
    ASSERT_FROM(0, VACANCY_NONE, VACANCY_FAINT, VACANCY_BATON_PASS);
    ASSERT_FROM(0, GENDER_NONE, GENDER_MALE, GENDER_FEMALE);
    ASSERT_FROM(0, WEATHER_NONE, WEATHER_SUN, WEATHER_RAIN, WEATHER_SAND, WEATHER_HAIL);
    ASSERT_FROM(0, SHIELD_REFLECT, SHIELD_LIGHT_SCREEN, SHIELD_SAFEGUARD, SHIELD_MIST);
    ASSERT_FROM(0, AILMENT_NONE, AILMENT_SLEEP, AILMENT_FREEZE, AILMENT_PARALYSIS, AILMENT_BURN,
                AILMENT_POISON, AILMENT_TOXIC);
    ASSERT_FROM(0, STAT_HP, STAT_ATTACK, STAT_DEFENSE, STAT_SP_ATTACK, STAT_SP_DEFENSE, STAT_SPEED,
                STAT_ACCURACY, STAT_EVASION);
    ASSERT_FROM(0, TIMER_BIND, TIMER_DISABLE, TIMER_ENCORE, TIMER_TAUNT, TIMER_LOCK_ON,
                TIMER_CHARGE, TIMER_YAWN, TIMER_PERISH);
    static const int marks[] = {
        MARK_FOCUSED,      MARK_SEEDED,      MARK_CURSED,     MARK_ROOTED,     MARK_TRAPPED,
        MARK_MUD_SPORT,    MARK_WATER_SPORT, MARK_IDENTIFIED, MARK_NIGHTMARE,  MARK_TORMENTED,
        MARK_IMPRISONING,  MARK_ATTRACTED,   MARK_MINIMIZED,  MARK_CURLED,     MARK_FLASH_FIRE,
        MARK_TRANSFORMED,  MARK_LOAFING,     MARK_HAS_ACTED,  MARK_RECHARGING, MARK_RAGING,
        MARK_DESTINY_BOND, MARK_GRUDGE,      MARK_PROTECTED,  MARK_ENDURING,   MARK_FLINCHED,
        MARK_MAGIC_COAT,   MARK_SNATCHING,   MARK_JUST_IN,    MARK_CUT,        MARK_HIT_PHYSICALLY,
        MARK_HIT_SPECIALLY};
    for (int bit = 0; bit < COUNT_OF(marks); bit++)
        ck_assert_int_eq(marks[bit], 1 << bit);
}
END_TEST

/* Loading refuses a value above any of these. */
START_TEST(no_limit_on_a_stored_value_shrinks) {
    ck_assert_int_ge(BOX_MAX, 480);
    ck_assert_int_ge(STACK_MAX, 99);
    ck_assert_int_ge(MONEY_MAX, 9999999);
    ck_assert_int_ge(TALLY_MAX, 1000000000);
    ck_assert_int_ge(THINGS_MAX, 24);
    ck_assert_int_ge(LESSON_QUEUE_MAX, 48);
    ck_assert_int_ge(LEAGUE_BATTLES, 5);
    ck_assert_int_ge(TRAINERS_MAX, 200);
    ck_assert_int_ge(WORLD_RADIUS, 200);
    ck_assert_int_ge(FIELD_MAX_ACTORS, 256);
    ck_assert_int_ge(GAME_LEVELS_MAX, 64);
    ck_assert_int_ge(LEVEL_FULL_ENERGY, 100);
    ck_assert_int_ge(LEVEL_EARNED_LIVES_MAX, 999);
    ck_assert_int_ge(LEVEL_SUM_MAX, 2000000000);
    ck_assert_int_ge(EVENTS_MAX, 512);
    ck_assert_int_ge(RUN_IDLE_TICKS_MAX, 29);
    ck_assert_int_ge(CREATURE_LEVEL_MAX, 100);
    ck_assert_int_ge(EXPERIENCE_MAX, 1640000);
    ck_assert_int_ge(STAT_VALUE_MAX, 999);
    ck_assert_int_ge(IV_MAX, 31);
    ck_assert_int_ge(EV_MAX, 255);
    ck_assert_int_ge(FRIENDSHIP_MAX, 255);
    ck_assert_int_ge(PP_MAX, 40);
    ck_assert_int_ge(STAGE_MAX, 6);
    ck_assert_int_ge(SLEEP_TURNS_MAX, 5);
    ck_assert_int_ge(SHIELD_TURNS, 5);
    ck_assert_int_ge(TIMER_TURNS_MAX, 7);
    ck_assert_int_ge(TOXIC_TURNS_MAX, 15);
    ck_assert_int_ge(SPIKES_MAX, 3);
    ck_assert_int_ge(STOCKPILE_MAX, 3);
    ck_assert_int_ge(PROTECT_STREAK_MAX, 3);
    ck_assert_int_ge(DOUBLINGS_MAX, 4);
    ck_assert_int_ge(STORED_DAMAGE_MAX, 9999);
    ck_assert_int_ge(PAY_DAY_MAX, 65535);
}
END_TEST

/* A save holds each gym's level, but only the number of its type. */
START_TEST(each_gym_keeps_its_type) {
    static const uint8_t released[] = {TYPE_ROCK,    TYPE_WATER, TYPE_ELECTRIC, TYPE_GRASS,
                                       TYPE_PSYCHIC, TYPE_FIRE,  TYPE_ICE,      TYPE_GHOST};
    ck_assert_mem_eq(gym_types, released, sizeof released);
}
END_TEST

/* A map that is generated later must line up with one that is stored. */
START_TEST(no_gate_moves) {
    uint32_t sum = CHECKSUM_START;
    for (int i = -WORLD_RADIUS; i <= WORLD_RADIUS; i++) {
        for (enum direction side = DIRECTION_UP; side <= DIRECTION_LEFT; side += 2) {
            struct point gate = world_gate((uint64_t)i, (struct point){i, -i / 2}, side);
            sum = checksum_add(sum, (uint8_t[]){(uint8_t)gate.x, (uint8_t)gate.y}, 2);
        }
    }
    ck_assert_uint_eq(sum, 0x89042c05);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("stored numbers", the_released_rows_of_each_table_stay_where_they_are,
                 the_numbers_that_follow_a_table_stay_where_they_are, the_numbers_of_a_game_stay,
                 the_numbers_of_events_stay, the_numbers_of_a_battle_stay,
                 no_limit_on_a_stored_value_shrinks, each_gym_keeps_its_type, no_gate_moves);
}
