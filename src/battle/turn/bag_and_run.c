/* bag_and_run.c - the orders that are neither a move nor a switch. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/bag_and_run.h"

#include "battle/battle.h"
#include "battle/medicine.h"
#include "battle/odds.h"
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"

static void throw_ball(struct battler *self, int ball) {
    struct battle *battle = self->battle;
    int odds = odds_shake(battle, ball, battle->turn);
    int shakes = 0;
    while (shakes < SHAKES_TO_CATCH && draw_below(self, SHAKE_ODDS_OUT_OF) < odds)
        shakes++;
    tell_amount(self->foe, BATTLE_BALL_THROWN, ball, shakes);
    tell(self->foe, shakes == SHAKES_TO_CATCH ? BATTLE_CAUGHT : BATTLE_BROKE_FREE);
    if (shakes == SHAKES_TO_CATCH)
        battle->verdict = VERDICT_CAUGHT;
}

static void give_medicine(struct battler *self, struct order order) {
    struct creature *patient = &self->team->party[order.member];
    int hp = patient->hp;
    int status = patient->status;
    battler_push_event(self, order.member, BATTLE_GIVEN_ITEM, order.item, 0);
    medicine_apply(patient, order.item, order.slot);
    if (patient->hp > hp)
        battler_push_event(self, order.member, BATTLE_HEALED, 0, patient->hp - hp);
    if (patient->status != status)
        battler_push_event(self, order.member, BATTLE_CURED, 0, 0);
    if (patient != self->creature)
        return;
    battle_refresh(self->battle, self->side);
    if (medicine_cures_everything(order.item))
        ailment_cure_confusion(self);
}

void use_bag_item(struct battler *self, struct order order) {
    if (item_table[order.item].kind == ITEM_KIND_BALL)
        throw_ball(self, order.item);
    else
        give_medicine(self, order);
}

void try_to_run(struct battler *self) {
    struct battle *battle = self->battle;
    bool escapes = draw_below(self, ESCAPE_ODDS_OUT_OF) < odds_escape(battle);
    battle->escape_attempts = (uint8_t)int_min(battle->escape_attempts + 1, UINT8_MAX);
    tell(self, escapes ? BATTLE_FLED : BATTLE_COULD_NOT_FLEE);
    if (escapes)
        battle->verdict = VERDICT_FLED;
}
