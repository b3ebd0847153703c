/* endings.c - saved adventures that end at once, as if a person had played them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/endings.h"

#include "game/adventure/combat.h"
#include "tests/support/expedition.h"
#include "tests/support/inputs.h"

#include <check.h>

static void apply(struct play *play, enum command_kind kind, int argument) {
    ck_assert_int_eq(play_apply(play, (struct command){kind, {argument}}), REFUSAL_NONE);
}

struct play *endings_start(struct launch_plan plan, struct diag *notices) {
    plan.mode = MODE_ADVENTURE;
    plan.seeded = true;
    plan.trainer_count = plan.trainer_count ? plan.trainer_count : LAUNCH_DEFAULT;
    struct launch_error error = {0};
    struct play *play = play_start(&plan, notices, &error);
    ck_assert_ptr_nonnull(play);
    if (play->game.phase == PHASE_STARTER)
        apply(play, COMMAND_PICK, 0);
    return play;
}

static void fight(struct play *play, struct opponent opponent, struct creature foe) {
    combat_begin(&play->game, opponent, &(struct lineup){.count = 1, .members = {foe}}, NULL);
    while (play->game.phase == PHASE_BATTLE) {
        struct order orders[ORDERS_MAX];
        battle_list_orders(&play->game.adventure.battle, SIDE_PLAYER, orders);
        apply(play, orders[0].kind == ORDER_SWITCH ? COMMAND_SWITCH : COMMAND_FIGHT,
              orders[0].member);
    }
    apply(play, COMMAND_GO_ON, 0);
}

void endings_lose(struct play *play) {
    fight(play, (struct opponent){OPPONENT_WILD, 0},
          expedition_creature(SPECIES_MEWTWO, CREATURE_LEVEL_MAX, MOVE_AERIAL_ACE));
    ck_assert_int_eq(play->game.phase, PHASE_OVER);
}

void endings_win(struct play *play) {
    struct adventure *adventure = &play->game.adventure;
    adventure->player.badges = (1 << BADGES_FOR_LEAGUE) - 1;
    adventure->league_wins = LEAGUE_BATTLES - 1;
    adventure->player.party[0] =
        expedition_creature(adventure->player.party[0].species, CREATURE_LEVEL_MAX, MOVE_SWIFT);
    fight(play, (struct opponent){OPPONENT_ELITE, LEAGUE_BATTLES - 1},
          expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH));
    ck_assert_int_eq(play->game.phase, PHASE_HALL_OF_FAME);
}

void endings_play(struct launch_plan plan, void (*end)(struct play *play)) {
    struct diag notices = {0};
    struct play *play = endings_start(plan, &notices);
    end(play);
    ck_assert(play_end(play));
    input_assert_faults(&notices, "");
}
