/* center.c - what a Center does for the player. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/center.h"

#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/party.h"
#include "game/adventure/race.h"

enum { CHARITY_BALLS = 3 };

static bool is_worn(const struct creature *creature) {
    bool worn = creature->hp < creature->stats[STAT_HP] || creature->status != AILMENT_NONE;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        worn |= creature->pp[slot] < move_table[creature->moves[slot]].pp;
    return worn;
}

static bool any_is_worn(const struct creature *creatures, int count) {
    for (int i = 0; i < count; i++)
        if (is_worn(&creatures[i]))
            return true;
    return false;
}

bool center_heals_freely(const struct game *game) {
    return !race_is_on(game) && !adventure_has(&game->adventure, CHALLENGE_NO_CENTERS);
}

enum refusal center_check_healing(const struct adventure *adventure) {
    if (adventure_has(adventure, CHALLENGE_NO_CENTERS))
        return REFUSAL_NO_HEALING;
    bool helps = any_is_worn(adventure->player.party, adventure->player.party_count) ||
                 any_is_worn(adventure->archive->box, adventure->archive->box_count);
    return helps ? REFUSAL_NONE : REFUSAL_NO_EFFECT;
}

void center_heal(struct game *game, struct events *events) {
    const struct archive *archive = game->adventure.archive;
    party_heal(&game->adventure);
    for (int i = 0; i < archive->box_count; i++)
        if (is_worn(&archive->box[i]))
            creature_restore(party_change_boxed(game, i));
    events_push(events, (struct event){.kind = EVENT_HEALED});
}

void center_enter(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (center_heals_freely(game))
        center_heal(game, events);
    adventure->center_map_index = adventure->map_index;
    bag_collect_storage(adventure, events);
    if (bag_count_kind(adventure, ITEM_KIND_BALL) == 0 &&
        adventure->player.money < item_table[ITEM_POKE_BALL].price)
        bag_receive(adventure, ITEM_POKE_BALL, CHARITY_BALLS, events);
    game->phase = PHASE_CENTER;
}
