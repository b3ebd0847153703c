/* battle_random_test.c - what holds in every battle, found by playing random ones. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/number.h"
#include "battle/choice.h"
#include "battle/forecast.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "text/battle_text.h"

#include <stdlib.h>
#include <string.h>

/* Unlike ck_assert, it costs nothing when it holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : fail_at(__LINE__, #condition))
static void fail_at(int line, const char *condition) {
    ck_abort_msg("line %d: %s", line, condition);
}

static void require_in_range(const struct team *team) {
    for (const struct creature *one = team->party; one < team->party + team->count; one++) {
        REQUIRE(one->hp <= one->stats[STAT_HP]);
        REQUIRE(one->status <= LAST_STATUS);
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            REQUIRE(one->pp[slot] <= move_table[one->moves[slot]].pp);
    }
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        REQUIRE(team->fighter.pp[slot] <= move_table[team->fighter.moves[slot]].pp);
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++)
        REQUIRE(abs(team->fighter.stages[stat]) <= STAGE_MAX);
}

/* A screen that follows the events alone ends up showing the truth. */
static void require_events_lead_to(struct battle shown, const struct events *events,
                                   const struct battle *battle) {
    for (int i = 0; i < events->count; i++) {
        struct portrait portrait = battle_event_portrait(events->list[i]);
        struct team *team = &shown.teams[portrait.side];
        team->party[portrait.member].hp = (uint16_t)portrait.hp;
        team->party[portrait.member].status = (uint8_t)portrait.status;
        if (events->list[i].kind == BATTLE_SENT_OUT)
            team->active = (uint8_t)portrait.member;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct team *team = &battle->teams[side];
        REQUIRE(shown.teams[side].active == team->active);
        for (int member = 0; member < team->count; member++) {
            REQUIRE(shown.teams[side].party[member].hp == team->party[member].hp);
            REQUIRE(shown.teams[side].party[member].status == team->party[member].status);
        }
    }
}

/* RANDOM_BATTLES in the environment asks for a longer run. */
START_TEST(every_battle_ends_with_hp_pp_and_stages_always_in_range) {
    const char *wanted = getenv("RANDOM_BATTLES");
    int battles = 5000;
    ck_assert(!wanted || number_parse_int(wanted, 1, INT32_MAX, &battles));
    static struct events events;
    struct rng rng = {1};
    for (int i = 0; i < battles; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (int steps = 0; battle_prompt(&battle) != BATTLE_IS_OVER; steps++) {
            struct battle before = battle;
            arena_step(&battle, &rng, &events);
            require_in_range(&battle.teams[SIDE_PLAYER]);
            require_in_range(&battle.teams[SIDE_FOE]);
            require_events_lead_to(before, &events, &battle);
            REQUIRE(steps < 10 * BATTLE_TURN_LIMIT);
        }
    }
}
END_TEST

static struct bytes saved(struct battle battle) {
    struct bytes bytes = {0};
    struct codec codec = codec_writer(&bytes);
    battle_codec(&codec, &battle);
    REQUIRE(!codec.failed);
    return bytes;
}

static bool load(const struct bytes *bytes, struct battle *battle) {
    struct codec codec = codec_reader(bytes->data, bytes->length);
    battle_codec(&codec, battle);
    return !codec.failed;
}

static bool are_alike(const struct battle *a, const struct battle *b) {
    struct bytes first = saved(*a);
    struct bytes second = saved(*b);
    bool alike = bytes_equal(&first, &second);
    bytes_free(&first);
    bytes_free(&second);
    return alike;
}

/* The twin is never saved and has no listener, so a field that the codec forgets, or a rule that
 * depends on events, makes the two part ways. */
START_TEST(saving_at_every_prompt_and_listening_change_nothing) {
    static struct events events;
    struct rng rng = {2};
    for (int i = 0; i < 600; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        struct battle twin = battle;
        while (battle_prompt(&battle) != BATTLE_IS_OVER) {
            struct rng twin_rng = rng;
            arena_step(&battle, &rng, &events);
            arena_step(&twin, &twin_rng, NULL);
            struct bytes bytes = saved(battle);
            memset(&battle, 0x55, sizeof battle);
            REQUIRE(load(&bytes, &battle));
            REQUIRE(are_alike(&battle, &twin));
            bytes_free(&bytes);
        }
    }
}
END_TEST

/* A state that was accepted must also be fit to forecast, to choose in and to save again. */
static void play_on(struct battle *battle, struct rng *rng) {
    for (int steps = 0; steps < 6 && battle_prompt(battle) != BATTLE_IS_OVER; steps++) {
        forecast_move(battle, SIDE_PLAYER, battle_fighter(battle, SIDE_PLAYER)->moves[0]);
        forecast_catch_permille(battle, ITEM_POKE_BALL);
        choice_make(battle, SIDE_FOE, SKILL_TRAINER, rng);
        arena_step(battle, rng, NULL);
    }
    struct bytes bytes = saved(*battle);
    bytes_free(&bytes);
}

START_TEST(a_changed_byte_is_refused_or_plays_on_safely) {
    static const uint8_t flips[] = {1, 2, 4, 16, 128, 255};
    struct rng rng = {3};
    int refused = 0;
    int accepted = 0;
    for (int i = 0; i < 9; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (int steps = 0; steps < 3 * i && battle_prompt(&battle) != BATTLE_IS_OVER; steps++)
            arena_step(&battle, &rng, NULL);
        struct bytes bytes = saved(battle);
        for (size_t at = 0; at < bytes.length; at++) {
            for (int flip = 0; flip < COUNT_OF(flips); flip++) {
                bytes.data[at] ^= flips[flip];
                bool sound = load(&bytes, &battle);
                bytes.data[at] ^= flips[flip];
                refused += !sound;
                accepted += sound;
                if (sound)
                    play_on(&battle, &rng);
            }
        }
        bytes.length--;
        ck_assert(!load(&bytes, &battle));
        bytes_free(&bytes);
    }
    ck_assert_int_gt(refused, 1000);
    ck_assert_int_gt(accepted, 1000);
}
END_TEST

static bool is_listed(const struct battle *battle, int side, struct order order) {
    struct order orders[ORDERS_MAX];
    int count = battle_list_orders(battle, side, orders);
    for (int i = 0; i < count; i++)
        if (orders[i].kind == order.kind &&
            (order.kind != ORDER_MOVE || orders[i].slot == order.slot) &&
            (order.kind != ORDER_SWITCH || orders[i].member == order.member))
            return true;
    return false;
}

START_TEST(just_the_listed_orders_are_taken_and_a_refusal_changes_nothing) {
    struct rng rng = {4};
    for (int i = 0; i < 400; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        while (battle_prompt(&battle) != BATTLE_IS_OVER) {
            int side = battle_waits_for(&battle, SIDE_PLAYER) ? SIDE_PLAYER : SIDE_FOE;
            struct order orders[SIDE_COUNT];
            orders[SIDE_FOE] = battle_random_order(&battle, SIDE_FOE, &rng);
            orders[side].kind = (uint8_t)rng_below(&rng, 9);
            orders[side].slot = (uint8_t)rng_below(&rng, 6);
            orders[side].member = (uint8_t)rng_below(&rng, 8);
            orders[side].item = (uint8_t)rng_below(&rng, 256);
            bool listed = is_listed(&battle, side, orders[side]);
            bool task = orders[side].kind == ORDER_ITEM || orders[side].kind == ORDER_RUN;
            struct battle before = battle;
            bool taken = arena_try(&battle, orders, NULL) == VETO_NONE;
            REQUIRE(task || taken == listed);
            REQUIRE(taken != are_alike(&before, &battle));
            if (!taken)
                arena_step(&battle, &rng, NULL);
        }
    }
}
END_TEST

START_TEST(any_event_at_all_can_be_told) {
    static const int32_t odd[] = {INT32_MIN, -1, 0, 1, 77, 355, 387, INT32_MAX};
    struct rng rng = {5};
    for (int kind = EVENTS_OF_BATTLE - 2; kind < BATTLE_EVENTS_END + 2; kind++) {
        for (int i = 0; i < 100; i++) {
            struct event event = {.kind = kind, .what = odd[i % 8], .amount = odd[i / 8 % 8]};
            event.who = (int32_t)rng_next(&rng);
            event.after = (int32_t)rng_next(&rng);
            char text[BATTLE_SENTENCE_BYTES];
            bool told = battle_text(event, i % 2 ? "%s%n" : NULL, text, sizeof text);
            struct portrait portrait = battle_event_portrait(event);
            REQUIRE(told == event_is_of_battle(event) && told == (text[0] != '\0'));
            REQUIRE(portrait.species > 0 && portrait.species < SPECIES_COUNT);
            REQUIRE(portrait.member < PARTY_MAX && portrait.hp <= portrait.max_hp);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("battle_random", every_battle_ends_with_hp_pp_and_stages_always_in_range,
                 saving_at_every_prompt_and_listening_change_nothing,
                 a_changed_byte_is_refused_or_plays_on_safely,
                 just_the_listed_orders_are_taken_and_a_refusal_changes_nothing,
                 any_event_at_all_can_be_told);
}
