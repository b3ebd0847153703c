/* forecast_test.c - what happens falls inside what was foretold. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/counters.h"
#include "battle/forecast.h"
#include "battle/view.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "text/dex_names.h"

#include <stdlib.h>

/* Of events foretold with a chance each: how many happened, less how many were expected. */
struct wager {
    double surprise;
    double variance;
    int count;
};

static void wager_add(struct wager *wager, int permille, bool happened) {
    double chance = permille / 1000.0;
    if (permille == (happened ? 0 : 1000))
        ck_abort_msg("an event of chance %d/1000 went the other way", permille);
    wager->surprise += happened - chance;
    wager->variance += chance * (1 - chance);
    wager->count += permille > 0 && permille < 1000;
}

static void assert_fair(const struct wager *wager) {
    ck_assert_int_gt(wager->count, 1000);
    ck_assert_msg(wager->surprise * wager->surprise < 16 * wager->variance, "off by %.1f in %d",
                  wager->surprise, wager->count);
}

/* What a player would make of the log. */
struct seen {
    bool used, failed, critical, knocked_out, foe_healed;
    int dealt;
};

static bool ends_a_move(struct event event) {
    return event.kind == BATTLE_USED_MOVE || event.kind == BATTLE_HURT_BY_MOVE ||
           (event.kind == BATTLE_MOVE_TOOK_EFFECT &&
            move_table[event.what].effect == EFFECT_FUTURE);
}

static bool spells_failure(struct event event, bool first) {
    bool on_foe = battle_event_portrait(event).side == SIDE_FOE;
    bool absorbed = event.kind == BATTLE_ABILITY_TOOK_EFFECT && first && on_foe &&
                    (event.what == ABILITY_VOLT_ABSORB || event.what == ABILITY_WATER_ABSORB ||
                     event.what == ABILITY_FLASH_FIRE);
    bool taken_over = event.kind == BATTLE_MOVE_TOOK_EFFECT && first && on_foe &&
                      (event.what == MOVE_MAGIC_COAT || event.what == MOVE_SNATCH);
    return absorbed || taken_over || event.kind == BATTLE_FAILED || event.kind == BATTLE_MISSED ||
           event.kind == BATTLE_PROTECTED || event.kind == BATTLE_UNAFFECTED;
}

static void read_log(struct seen *seen, const struct event *start, const struct event *end) {
    seen->used = true;
    for (const struct event *event = start; event < end && !ends_a_move(*event); event++) {
        struct portrait portrait = battle_event_portrait(*event);
        seen->failed |= spells_failure(*event, event == start);
        seen->foe_healed |= event->kind == BATTLE_HEALED && portrait.side == SIDE_FOE;
        seen->critical |= event->kind == BATTLE_CRITICAL;
        if (!seen->failed && portrait.side == SIDE_FOE &&
            (event->kind == BATTLE_HIT || event->kind == BATTLE_DECOY_HIT ||
             event->kind == BATTLE_DECOY_BROKE)) {
            seen->dealt += event->amount;
            seen->knocked_out |= portrait.hp == 0;
        }
    }
}

static const struct event *find_event(const struct events *events, int side, int kind, int move) {
    for (const struct event *event = events->list; event < events->list + events->count; event++)
        if (event->kind == kind && event->what == move &&
            battle_event_portrait(*event).side == side)
            return event;
    return NULL;
}

static struct order first_order(const struct battle *battle, int side, int move) {
    struct order orders[ORDERS_MAX];
    int count = battle_list_orders(battle, side, orders);
    for (int i = 0; i < count; i++)
        if (order_move_id(battle_fighter(battle, side), orders[i]) == move)
            return orders[i];
    /* A taunted foe is stopped as it tries. */
    bool held = battle_fighter(battle, side)->timers[TIMER_ENCORE] ||
                orders[0].kind == ORDER_CONTINUE ||
                fighter_has_chosen(battle_fighter(battle, side));
    return held ? orders[0] : order_move(slot_of_move(battle_fighter(battle, side)->moves, move));
}

/* Plays whole turns, against a foe that splashes if it may, until the move is over. */
static struct seen play_out(struct battle battle, int move) {
    static struct events events;
    struct seen seen = {0};
    struct battle start = battle;
    bool foreseen = false;
    for (int turn = 0; turn < 3; turn++) {
        struct order orders[] = {first_order(&battle, SIDE_PLAYER, foreseen ? MOVE_SPLASH : move),
                                 first_order(&battle, SIDE_FOE, MOVE_SPLASH)};
        events.count = 0;
        battle_play_legal(&battle, orders, &events);
        const struct event *used =
            foreseen ? find_event(&events, SIDE_FOE, BATTLE_MOVE_TOOK_EFFECT, move)
                     : find_event(&events, SIDE_PLAYER, BATTLE_USED_MOVE, move);
        bool preparing = find_event(&events, SIDE_PLAYER, BATTLE_PREPARING, move);
        if (used && (foreseen || !preparing)) {
            read_log(&seen, used + 1, events.list + events.count);
            break;
        }
        foreseen |= used && preparing;
        if (!(preparing || foreseen) || battle_prompt(&battle) != BATTLE_WANTS_ORDERS ||
            battle.teams[0].active != start.teams[0].active ||
            battle.teams[1].active != start.teams[1].active)
            break;
    }
    return seen;
}

static void teach(struct battle *battle, int side, int slot, int move) {
    struct fighter *fighter = &battle->teams[side].fighter;
    if (slot_of_move(fighter->moves, move) >= 0)
        slot = slot_of_move(fighter->moves, move);
    fighter->moves[slot] = (uint16_t)move;
    fighter->pp[slot] = move_table[move].pp;
    fighter->borrowed_slots |= (uint8_t)(1 << slot);
}

static void shuffle_secrets(struct battle *battle, struct rng *rng) {
    battle->rng.state = rng_next(rng);
    for (struct team *team = battle->teams; team < battle->teams + SIDE_COUNT; team++) {
        for (enum hidden_counter counter = 0; counter < HIDDEN_COUNT; counter++) {
            struct turn_range range = counter_range(team, counter);
            if (range.least < range.most)
                counter_set(team, counter, rng_between(rng, range.least, range.most));
        }
    }
}

enum { PLAYS = 100 };

/* Within five standard deviations, and the few points that a sampled forecast may be off. */
static bool is_as_often(int permille, int times) {
    double chance = permille / 1000.0;
    double off = abs(1000 * times - permille * PLAYS) / 1000.0 - 0.03 * PLAYS;
    if (permille == 0 || permille == 1000)
        return 1000 * times == permille * PLAYS;
    return off < 0 || off * off < 25 * PLAYS * chance * (1 - chance);
}

static void check_move(struct battle battle, int move, struct rng *rng, struct wager wagers[2]) {
    teach(&battle, SIDE_PLAYER, 0, MOVE_SPLASH);
    teach(&battle, SIDE_PLAYER,
          battle_fighter(&battle, SIDE_PLAYER)->moves[1] == MOVE_SPLASH ? 2 : 1, move);
    teach(&battle, SIDE_FOE, MOVE_SLOTS - 1, MOVE_SPLASH);
    struct forecast forecast = forecast_move(&battle, SIDE_PLAYER, move);
    struct order order =
        order_move(slot_of_move(battle_fighter(&battle, SIDE_PLAYER)->moves, move));
    if (battle_check_order(&battle, SIDE_PLAYER, order) != VETO_NONE) {
        if (move != MOVE_STRUGGLE && battle_fighter(&battle, SIDE_PLAYER)->locked_move != move &&
            !forecast.futile)
            ck_abort_msg("%s cannot be chosen, yet is said to work", dex_name(DEX_MOVE, move));
        return;
    }
    if (forecast.awaits_foe)
        return;
    int worked = 0;
    int knocked_out = 0;
    for (int play = 0; play < PLAYS; play++) {
        struct seen seen = play_out(battle, move);
        bool works = seen.used && !seen.failed;
        bool knockout = forecast.damaging && seen.knocked_out;
        worked += works;
        knocked_out += knockout;
        /* The first play has the counters as the battle drew them, and so tests their ranges. */
        if (play == 0) {
            wager_add(&wagers[0], forecast.works_permille, works);
            wager_add(&wagers[1], forecast.knockout_permille, knockout);
        }
        bool spent = seen.knocked_out || forecast.at_decoy;
        bool lucky = seen.critical || move_table[move].effect == EFFECT_FUTURE;
        int most = lucky ? forecast.most_critical : forecast.most;
        bool too_much =
            seen.dealt > most && !(seen.foe_healed && most >= battle_active(&battle, SIDE_FOE)->hp);
        if (works && forecast.damaging && ((seen.dealt < forecast.least && !spent) || too_much))
            ck_abort_msg("%s dealt %d, not %d to %d", dex_name(DEX_MOVE, move), seen.dealt,
                         forecast.least, forecast.most);
        shuffle_secrets(&battle, rng);
    }
    if (!is_as_often(forecast.works_permille, worked) ||
        !is_as_often(forecast.knockout_permille, knocked_out))
        ck_abort_msg("%s worked %d and knocked out %d times in %d, not %d and %d in 1000",
                     dex_name(DEX_MOVE, move), worked, knocked_out, PLAYS, forecast.works_permille,
                     forecast.knockout_permille);
    if (forecast.futile && !forecast.obstacle)
        ck_abort_msg("%s cannot work, for no reason", dex_name(DEX_MOVE, move));
}

START_TEST(for_every_move_what_is_forecast_happens_as_often_as_is_said) {
    const char *wanted = getenv("FORECAST_ROUNDS");
    long states = (wanted ? strtol(wanted, NULL, 10) : 30) * (MOVE_COUNT - 1);
    struct wager wagers[2] = {0};
    struct rng rng = {1};
    for (long state = 0; state < states;) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL))
            if (battle_prompt(&battle) == BATTLE_WANTS_ORDERS)
                check_move(battle, (int)(1 + state++ % (MOVE_COUNT - 1)), &rng, wagers);
    }
    assert_fair(&wagers[0]);
    assert_fair(&wagers[1]);
}
END_TEST

START_TEST(balls_and_running_work_as_often_as_foretold) {
    struct wager catches = {0};
    struct wager escapes = {0};
    struct rng rng = {2};
    for (int i = 0; i < 20000; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        struct creature *wild = battle.teams[SIDE_FOE].party;
        battle.kind = BATTLE_KIND_WILD;
        battle.turn = (uint16_t)rng_below(&rng, 40);
        wild->hp = (uint16_t)rng_between(&rng, 1, wild->hp);
        wild->status = (uint8_t)rng_below(&rng, LAST_STATUS + 1);
        creature_set_move(wild, 0, MOVE_SPLASH);
        battle_refresh(&battle, SIDE_FOE);

        int ball = rng_between(&rng, ITEM_POKE_BALL, ITEM_TIMER_BALL);
        struct battle after = battle;
        arena_try(&after, (struct order[]){order_item(ball, 0, 0), order_move(0)}, NULL);
        wager_add(&catches, forecast_catch_permille(&battle, ball),
                  after.verdict == VERDICT_CAUGHT);
        after = battle;
        arena_try(&after, (struct order[]){{.kind = ORDER_RUN}, order_move(0)}, NULL);
        wager_add(&escapes, forecast_escape_permille(&battle), after.verdict == VERDICT_FLED);
    }
    assert_fair(&catches);
    assert_fair(&escapes);
}
END_TEST

START_TEST(whoever_is_foretold_to_be_first_is_as_often) {
    struct wager firsts = {0};
    struct rng rng = {3};
    for (int i = 0; i < 4000; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        struct team *team = &battle.teams[i % 2];
        team->party[0].item = ITEM_QUICK_CLAW;
        fighter_equip(&team->fighter, team->fighter.ability, ITEM_QUICK_CLAW);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER && battle.turn < 8;
             arena_step(&battle, &rng, NULL)) {
            if (battle_prompt(&battle) != BATTLE_WANTS_ORDERS)
                continue;
            struct battle played = battle;
            teach(&played, SIDE_FOE, MOVE_SLOTS - 1, MOVE_POUND);
            struct order orders[] = {battle_random_order(&played, SIDE_PLAYER, &rng),
                                     first_order(&played, SIDE_FOE, MOVE_POUND)};
            int permille = forecast_first_permille(&played, SIDE_PLAYER, orders[SIDE_PLAYER]);
            battle_play_legal(&played, orders, NULL);
            wager_add(&firsts, permille, played.first_side == SIDE_PLAYER);
        }
    }
    assert_fair(&firsts);
}
END_TEST

START_TEST(the_chances_are_those_worked_out_by_hand) {
    struct arena arena = arena_open(BATTLE_KIND_WILD, "Pikachu,nature=Modest", "Gyarados", 1);
    struct forecast bolt = forecast_move(&arena.battle, SIDE_PLAYER, MOVE_THUNDERBOLT);
    ck_assert_int_eq(bolt.effectiveness, 16);
    ck_assert_int_lt(bolt.most, arena_active(&arena, SIDE_FOE)->hp);
    ck_assert_int_eq(bolt.knockout_permille, 63); /* only a critical hit */
    ck_assert(forecast_move(&arena.battle, SIDE_PLAYER, MOVE_EARTHQUAKE).futile);
    /* A rate of 45 at full HP is 15: each shake is 32767/65536. */
    ck_assert_int_eq(forecast_catch_permille(&arena.battle, ITEM_POKE_BALL), 62);
    ck_assert_int_eq(forecast_catch_permille(&arena.battle, ITEM_MASTER_BALL), 1000);
}
END_TEST

static struct forecast forecast_of(const struct arena *arena, int move) {
    return forecast_move(&arena->battle, SIDE_PLAYER, move);
}

START_TEST(a_status_move_that_cannot_work_says_why) {
    static const struct {
        const char *foe;
        int move;
        enum obstacle obstacle;
    } cases[] = {
        {"Steelix", MOVE_TOXIC, OBSTACLE_TYPE},
        {"Dugtrio", MOVE_THUNDER_WAVE, OBSTACLE_TYPE},
        {"Hypno,ability=Insomnia", MOVE_SPORE, OBSTACLE_ABILITY},
        {"Tangela", MOVE_LEECH_SEED, OBSTACLE_TYPE},
        {"Snorlax,status=burn", MOVE_GLARE, OBSTACLE_HAS_STATUS},
        {"Metang", MOVE_GROWL, OBSTACLE_ABILITY},
        {"Snorlax", MOVE_RECOVER, OBSTACLE_FULL_HP},
        {"Snorlax", MOVE_BATON_PASS, OBSTACLE_NO_RESERVE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct arena arena = ARENA("Mew", cases[i].foe);
        struct forecast forecast = forecast_of(&arena, cases[i].move);
        ck_assert_msg(forecast.futile && forecast.obstacle == cases[i].obstacle, "case %d", i);
    }
    struct arena arena = ARENA("Mew,moves=Splash", "Snorlax,moves=Substitute");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_WILL_O_WISP).works_permille, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_WILL_O_WISP).obstacle, OBSTACLE_DECOY);
}
END_TEST

START_TEST(what_came_before_counts) {
    struct arena arena = ARENA("Mew,moves=Protect", "Snorlax,moves=Splash");
    ck_assert_int_eq(forecast_of(&arena, MOVE_PROTECT).works_permille, 1000);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_PROTECT).works_permille, 500);
    ck_assert_int_eq(forecast_of(&arena, MOVE_ENDURE).works_permille, 500);

    arena = ARENA("Slaking,moves=Scratch", "Snorlax,moves=Splash");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_SCRATCH).obstacle, OBSTACLE_LOAFING);
    ck_assert(forecast_of(&arena, MOVE_SCRATCH).futile);

    arena = ARENA("Mew,moves=Lock-On", "Snorlax,moves=Splash");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_ZAP_CANNON).works_permille, 1000);
    ck_assert_int_eq(forecast_of(&arena, MOVE_SKY_ATTACK).works_permille, 900);
}
END_TEST

START_TEST(a_foe_that_is_held_to_a_move_is_expected_to_use_it) {
    struct arena arena = ARENA("Steelix,moves=Splash", "Pidgeot,moves=Fly");
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_of(&arena, MOVE_STRENGTH).works_permille, 1000);
    ck_assert_int_eq(forecast_of(&arena, MOVE_QUICK_ATTACK).obstacle, OBSTACLE_OUT_OF_REACH);

    arena = ARENA("Jolteon,moves=Encore", "Rattata,moves=Quick Attack");
    ck_assert_int_eq(forecast_first(&arena.battle, SIDE_PLAYER, order_move(0)), FIRST_IS_OWN);
    arena_turn(&arena, 0, 0);
    ck_assert_int_eq(forecast_first(&arena.battle, SIDE_PLAYER, order_move(0)), FIRST_IS_FOE);
}
END_TEST

START_TEST(a_sleeper_has_lost_its_guts_by_the_time_that_it_moves) {
    struct arena arena = ARENA("Machamp,moves=Splash", "Jumpluff,moves=Spore/Splash");
    struct forecast awake = forecast_of(&arena, MOVE_STRENGTH);
    arena_turn(&arena, 0, 0);
    struct forecast asleep = forecast_of(&arena, MOVE_STRENGTH);
    ck_assert_int_eq(asleep.works_permille, 250);
    ck_assert_int_eq(asleep.most, awake.most);
    ck_assert_int_eq(asleep.obstacle, OBSTACLE_ASLEEP);
}
END_TEST

START_TEST(a_second_kick_meets_the_type_that_color_change_has_taken) {
    struct arena plain = ARENA("Hitmonlee,level=20", "Kecleon,ability=none");
    struct arena arena = ARENA("Hitmonlee,level=20", "Kecleon");
    int doubled = forecast_of(&plain, MOVE_DOUBLE_KICK).most / 2;
    ck_assert_int_eq(forecast_of(&arena, MOVE_DOUBLE_KICK).most, doubled + doubled / 2);
}
END_TEST

START_TEST(an_ability_that_is_not_known_is_a_guess_until_it_shows) {
    static const char *const foes[] = {"Noctowl,ability=Insomnia,moves=Splash",
                                       "Noctowl,ability=Keen Eye,moves=Splash"};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        struct arena arena = ARENA("Jolteon,moves=Spore", foes[i]);
        struct forecast forecast = forecast_move_as_known(&arena.battle, SIDE_PLAYER, MOVE_SPORE);
        ck_assert(forecast.guess && forecast.obstacle_is_guess);
        ck_assert_int_eq(forecast.works_permille, 500);
        ck_assert_int_eq(forecast.obstacle_ability, ABILITY_INSOMNIA);
        ck_assert(!forecast_move_as_known(&arena.battle, SIDE_PLAYER, MOVE_SURF).guess);
    }
    struct arena arena = ARENA("Jolteon,moves=Spore", foes[0]);
    arena_turn(&arena, 0, 0);
    struct forecast forecast = forecast_move_as_known(&arena.battle, SIDE_PLAYER, MOVE_SPORE);
    ck_assert(forecast.futile && !forecast.guess);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("forecast", for_every_move_what_is_forecast_happens_as_often_as_is_said,
                 balls_and_running_work_as_often_as_foretold,
                 whoever_is_foretold_to_be_first_is_as_often,
                 the_chances_are_those_worked_out_by_hand, a_status_move_that_cannot_work_says_why,
                 what_came_before_counts, a_foe_that_is_held_to_a_move_is_expected_to_use_it,
                 a_sleeper_has_lost_its_guts_by_the_time_that_it_moves,
                 a_second_kick_meets_the_type_that_color_change_has_taken,
                 an_ability_that_is_not_known_is_a_guess_until_it_shows);
}
