/* forecast_test.c - what happens falls inside what was foretold. */
#include "battle/forecast.h"
#include "battle/turn/moves.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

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

/* Carries the move out against the battle as it stands, skipping any turn of preparation. */
static void carry_out(struct arena *arena, int move) {
    struct battler pair[SIDE_COUNT];
    battler_pair(&arena->battle, &arena->events, pair);
    pair[0].fighter->marks &= ~MARKS_OF_ONE_TURN;
    pair[1].fighter->marks &= ~MARKS_OF_ONE_TURN;
    arena->events.count = 0;
    move_use(pair, move);
    if (arena_told(arena, SIDE_PLAYER, BATTLE_PREPARING))
        move_use(pair, move);
}

static void check_strike(struct arena *arena, int move, struct wager *hits,
                         struct wager *knockouts) {
    struct forecast forecast = forecast_move(&arena->battle, SIDE_PLAYER, move);
    int hp = arena_active(arena, SIDE_FOE)->hp;
    if (!forecast.damaging || move_table[move].effect == EFFECT_FUTURE)
        return;
    carry_out(arena, move);
    int dealt = arena_amount(arena, SIDE_FOE, BATTLE_HIT);
    bool missed = arena_told(arena, SIDE_PLAYER, BATTLE_MISSED);
    bool critical = arena_told(arena, SIDE_FOE, BATTLE_CRITICAL);
    wager_add(knockouts, forecast.knockout_permille, arena_active(arena, SIDE_FOE)->hp == 0);
    if (!forecast.futile)
        wager_add(hits, 10 * forecast.hit_percent, !missed);

    int least = missed || forecast.at_decoy ? 0 : int_min(forecast.least, hp);
    int most = missed ? 0 : critical ? forecast.most_critical : forecast.most;
    if (dealt < least || dealt > most)
        ck_abort_msg("move %d dealt %d, not %d to %d", move, dealt, least, most);
}

START_TEST(damage_falls_in_its_range_and_hits_and_knockouts_come_as_often_as_foretold) {
    static struct arena arena;
    struct wager hits = {0};
    struct wager knockouts = {0};
    struct rng rng = {1};
    for (int i = 0; i < 1500; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL)) {
            if (battle_prompt(&battle) != BATTLE_WANTS_ORDERS ||
                battle_fighter(&battle, SIDE_PLAYER)->locked_move)
                continue;
            arena.battle = battle;
            arena.battle.rng.state = rng_next(&rng);
            check_strike(&arena, rng_between(&rng, 1, MOVE_COUNT - 1), &hits, &knockouts);
        }
    }
    assert_fair(&hits);
    assert_fair(&knockouts);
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

START_TEST(whoever_is_foretold_to_be_first_is) {
    struct rng rng = {3};
    for (int i = 0; i < 300; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        while (battle_prompt(&battle) == BATTLE_WANTS_ORDERS) {
            struct order orders[SIDE_COUNT];
            for (int side = 0; side < SIDE_COUNT; side++)
                orders[side] = battle_random_order(&battle, side, &rng);
            int foe_move = order_move_id(battle_fighter(&battle, SIDE_FOE), orders[SIDE_FOE]);
            const struct move *row = &move_table[foe_move];
            enum forecast_first first = forecast_first(&battle, SIDE_PLAYER, orders[SIDE_PLAYER]);
            battle_play_legal(&battle, orders, NULL);
            if (foe_move && !row->priority && row->effect != EFFECT_PURSUIT &&
                first != FIRST_IS_EITHER)
                ck_assert_int_eq(battle.first_side, first == FIRST_IS_OWN ? SIDE_PLAYER : SIDE_FOE);
        }
    }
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

Suite *test_suite(void) {
    return SUITE("forecast",
                 damage_falls_in_its_range_and_hits_and_knockouts_come_as_often_as_foretold,
                 balls_and_running_work_as_often_as_foretold, whoever_is_foretold_to_be_first_is,
                 the_chances_are_those_worked_out_by_hand);
}
