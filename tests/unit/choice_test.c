/* choice_test.c - how well the foe chooses, and that it does not peek. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/choice.h"
#include "battle/counters.h"
#include "battle/duel.h"
#include "battle/search/search.h"
#include "battle/view.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

/* With equal teams, and on each side for half of the battles. */
static int percent_won(enum skill skill, enum skill other, int battles) {
    struct rng rng = {1};
    struct duel_tally first = {0};
    struct duel_tally second = {0};
    while (first.battles + second.battles < battles) {
        duel_play(&(struct duel){.skills = {skill, other}, .mirror = true}, &rng, &first);
        duel_play(&(struct duel){.skills = {other, skill}, .mirror = true}, &rng, &second);
    }
    int64_t wins = first.first_wins + second.battles - second.first_wins - second.draws;
    return (int)(100 * wins / battles);
}

START_TEST(a_leader_beats_random_choice_nine_times_in_ten) {
    ck_assert_int_ge(percent_won(SKILL_LEADER, SKILL_RANDOM, 100), 90);
}
END_TEST

START_TEST(a_trainer_beats_random_choice_six_times_in_ten) {
    ck_assert_int_ge(percent_won(SKILL_TRAINER, SKILL_RANDOM, 1000), 60);
}
END_TEST

START_TEST(each_skill_beats_the_one_below) {
    ck_assert_int_ge(percent_won(SKILL_TRAINER, SKILL_WILD, 1000), 60);
    ck_assert_int_ge(percent_won(SKILL_LEADER, SKILL_TRAINER, 150), 55);
    ck_assert_int_ge(percent_won(SKILL_CHAMPION, SKILL_LEADER, 12), 55);
}
END_TEST

static void change_secrets(struct battle *battle, struct rng *rng) {
    struct team *team = &battle->teams[SIDE_PLAYER];
    battle->rng.state = rng_next(rng);
    for (int member = 0; member < team->count; member++) {
        struct creature *creature = &team->party[member];
        if (!(team->seen_members >> member & 1))
            *creature = creature_make(SPECIES_MEWTWO, 70, rng);
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            if (!(team->seen_slots[member] >> slot & 1))
                creature_set_move(creature, slot, rng_between(rng, 1, MOVE_COUNT - 1));
        struct turn_range sleep = counter_sleep_range(team, member);
        if (sleep.least < sleep.most)
            counter_set_sleep(team, member, rng_between(rng, sleep.least, sleep.most));
    }
    battle_refresh(battle, SIDE_PLAYER);
}

/* Those that only a side that looks ahead is kept from. */
static void change_deeper_secrets(struct battle *battle, struct rng *rng) {
    struct team *team = &battle->teams[SIDE_PLAYER];
    if (team->pending.kind == ORDER_MOVE)
        team->pending = order_move(rng_below(rng, MOVE_SLOTS));
    for (int member = 0; member < team->count; member++) {
        struct creature *creature = &team->party[member];
        bool on_field = member == team->active && creature->hp > 0;
        if (!view_knows_ability(team, member)) {
            creature_draw_ability(creature, rng);
            if (on_field)
                fighter_equip(&team->fighter, creature->ability, team->fighter.item);
        }
        if (!view_knows_item(team, member)) {
            creature->item = rng_chance(rng, 1, 2) ? ITEM_FOCUS_BAND : ITEM_QUICK_CLAW;
            if (on_field)
                fighter_equip(&team->fighter, team->fighter.ability, creature->item);
        }
    }
}

static void assert_same_search(const struct battle *battle, const struct battle *other,
                               struct rng rng) {
    enum { ITERATIONS = 40 };
    struct search_result result = search_orders(battle, SIDE_FOE, ITERATIONS, rng);
    struct search_result again = search_orders(other, SIDE_FOE, ITERATIONS, rng);
    ck_assert_int_eq(result.best, again.best);
    ck_assert_mem_eq(result.win_permille, again.win_permille, sizeof result.win_permille);
}

START_TEST(a_choice_is_legal_and_does_not_depend_on_what_the_chooser_cannot_know) {
    struct rng rng = {2};
    for (int i = 0; i < 40; i++) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        for (; battle_prompt(&battle) != BATTLE_IS_OVER; arena_step(&battle, &rng, NULL)) {
            /* Imprison gives the moves away by barring them. */
            if (battle_fighter(&battle, SIDE_PLAYER)->marks & MARK_IMPRISONING)
                continue;
            struct battle other = battle;
            change_secrets(&other, &rng);
            for (enum skill skill = SKILL_WILD; skill <= SKILL_LEADER; skill++) {
                if (skill == SKILL_LEADER)
                    change_deeper_secrets(&other, &rng);
                struct rng same = rng;
                struct order order = choice_make(&battle, SIDE_FOE, skill, &rng);
                struct order again = choice_make(&other, SIDE_FOE, skill, &same);
                ck_assert_mem_eq(&order, &again, sizeof order);
                ck_assert(battle_check_order(&battle, SIDE_FOE, order) == VETO_NONE ||
                          !battle_waits_for(&battle, SIDE_FOE));
            }
            assert_same_search(&battle, &other, rng);
        }
    }
}
END_TEST

START_TEST(a_view_keeps_the_moves_seen_and_guesses_the_rest) {
    struct arena arena = ARENA("Pikachu,moves=Surf/Fly;Mewtwo", "Snorlax,moves=Splash");
    arena_turn(&arena, 0, 0);
    struct battle view = battle_view(&arena.battle, SIDE_FOE, (struct rng){7});
    const struct creature *seen = battle_active(&view, SIDE_PLAYER);
    ck_assert(creature_knows(seen, MOVE_SURF) && creature_knows(seen, MOVE_THUNDER));
    ck_assert(!creature_knows(seen, MOVE_FLY));
    ck_assert_int_ne(view.teams[SIDE_PLAYER].party[1].species, SPECIES_MEWTWO);
}
END_TEST

START_TEST(a_leader_takes_a_creature_out_of_a_hopeless_fight) {
    struct arena arena = ARENA("Gengar", "Raticate,moves=Tackle;Houndoom,moves=Crunch");
    struct rng rng = {3};
    ck_assert_int_eq(choice_make(&arena.battle, SIDE_FOE, SKILL_LEADER, &rng).kind, ORDER_SWITCH);
    ck_assert_int_eq(choice_make(&arena.battle, SIDE_FOE, SKILL_TRAINER, &rng).kind, ORDER_MOVE);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("choice", a_leader_beats_random_choice_nine_times_in_ten,
                 a_trainer_beats_random_choice_six_times_in_ten, each_skill_beats_the_one_below,
                 a_choice_is_legal_and_does_not_depend_on_what_the_chooser_cannot_know,
                 a_view_keeps_the_moves_seen_and_guesses_the_rest,
                 a_leader_takes_a_creature_out_of_a_hopeless_fight);
}
