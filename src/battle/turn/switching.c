/* switching.c - creatures leaving and entering the field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/switching.h"

#include "battle/turn/triggers.h"
#include "battle/turn/weather.h"

#include <string.h>

/* Ends what the foe is under only while this creature stays. */
static void release_foe(struct battler *self, bool passing_baton) {
    struct fighter *foe = self->foe->fighter;
    foe->marks &= ~(MARK_ATTRACTED | (passing_baton ? 0 : MARK_TRAPPED));
    foe->timers[TIMER_BIND] = 0;
    foe->timers[TIMER_LOCK_ON] = 0;
    foe->last_move_taken = MOVE_NONE;
}

void switch_lead(struct battler *self, int member) {
    struct team *team = self->team;
    struct creature *creature = &team->party[member];
    struct fighter *fighter = self->fighter;
    team->active = (uint8_t)member;
    team->seen_members |= (uint8_t)(1 << member);
    self->creature = creature;

    *fighter = fresh_fighter;
    fighter->species = creature->species;
    if (team->charms.count > 0)
        fighter->charm_points = charms_points(&team->charms);
    fighter_equip(fighter, creature->ability,
                  team->knocked_off >> member & 1 ? ITEM_NONE : creature->item);
    memcpy(fighter->types, species_table[creature->species].types, sizeof fighter->types);
    memcpy(fighter->stats, creature->stats, sizeof fighter->stats);
    memcpy(fighter->moves, creature->moves, sizeof fighter->moves);
    memcpy(fighter->pp, creature->pp, sizeof fighter->pp);
    tell(self, BATTLE_SENT_OUT);
}

static void take_baton(struct battler *self, int member) {
    struct fighter passer = *self->fighter;
    struct fighter *heir = self->fighter;
    switch_lead(self, member);
    heir->marks |= passer.marks & MARKS_PASSED_ON;
    memcpy(heir->stages, passer.stages, sizeof heir->stages);
    heir->timers[TIMER_LOCK_ON] = passer.timers[TIMER_LOCK_ON];
    heir->timers[TIMER_PERISH] = passer.timers[TIMER_PERISH];
    heir->decoy_hp = passer.decoy_hp;
    if (!perks_block_ailment(self->battle, self->side, AILMENT_CONFUSION))
        heir->confusion_turns = passer.confusion_turns;
    heir->doubts[HIDDEN_CONFUSION] = passer.doubts[HIDDEN_CONFUSION];
}

static void pass_stages(struct battler *self, int member) {
    struct fighter passer = *self->fighter;
    switch_lead(self, member);
    if (memcmp(self->fighter->stages, passer.stages, sizeof passer.stages) != 0)
        announce_perk(self, perk_at(self, POINT_PASSES_STAGES));
    memcpy(self->fighter->stages, passer.stages, sizeof passer.stages);
}

void switch_place(struct battler *self, int member) {
    bool passing_baton = self->team->vacancy == VACANCY_BATON_PASS;
    if (is_standing(self)) {
        trigger(self, POINT_ON_LEAVING);
        tell(self, BATTLE_WITHDRAWN);
    }
    release_foe(self, passing_baton);
    self->team->vacancy = VACANCY_NONE;
    self->team->pending = (struct order){.kind = ORDER_NONE};
    if (passing_baton)
        take_baton(self, member);
    else if (has_perk(self, POINT_PASSES_STAGES) && is_standing(self))
        pass_stages(self, member);
    else
        switch_lead(self, member);
}

void switch_arrive(struct battler *self) {
    static const uint8_t parts_by_layers[SPIKES_MAX] = {8, 6, 4};
    if (self->team->spikes && fighter_is_grounded(self->fighter))
        hurt(self, hp_share(self, parts_by_layers[self->team->spikes - 1]), BATTLE_HURT_BY_MOVE,
             MOVE_SPIKES);
    if (!is_standing(self))
        return;
    trigger(self, POINT_ON_ENTRY);
    trigger_both(self, POINT_AFTER_ENTRY);
    if (battle_has_perk(self->battle, POINT_FOLLOWS_WEATHER))
        weather_follow(self);
}

/* Returns whether the side is beaten. */
static bool notice_faint(struct battler *self) {
    struct team *team = self->team;
    if (is_standing(self))
        return false;
    if (team->vacancy != VACANCY_FAINT) {
        team->vacancy = VACANCY_FAINT;
        creature_cure(self->creature);
        release_foe(self, false);
        fighter_equip(self->fighter, ABILITY_NONE, ITEM_NONE);
        self->fighter->locked_move = MOVE_NONE;
        tell(self, BATTLE_FAINTED);
        /* In these rules a faint ends the turn's moves, whoever comes in. */
        team->pending = self->foe->team->pending = (struct order){.kind = ORDER_NONE};
    }
    return team_reserves(team) == 0;
}

void notice_new_faints(struct battler *self) {
    struct battler *player = self->side == SIDE_PLAYER ? self : self->foe;
    bool won = notice_faint(player->foe);
    bool lost = notice_faint(player);
    if (won || lost)
        self->battle->verdict = !lost ? VERDICT_WON : won ? VERDICT_BOTH_FAINTED : VERDICT_LOST;
}
