/* combat.c - a battle as part of an adventure, from the challenge to the last order. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/combat.h"

#include "battle/battle.h"
#include "battle/choice.h"
#include "battle/medicine.h"
#include "battle/search/search.h"
#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/charms.h"
#include "game/adventure/hints.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/ranks.h"
#include "game/adventure/rival_actor.h"
#include "game/walkover.h"

static void note_sightings(struct adventure *adventure) {
    const struct team *foes = &adventure->battle.teams[SIDE_FOE];
    for (int member = 0; member < foes->count; member++) {
        uint8_t *entry = &adventure->dex[foes->party[member].species];
        if ((foes->seen_members >> member & 1) && *entry == DEX_UNKNOWN)
            *entry = DEX_SEEN;
    }
}

void combat_begin(struct game *game, struct opponent opponent, const struct lineup *foes,
                  struct events *events) {
    struct adventure *adventure = &game->adventure;
    bool wild = opponent.kind == OPPONENT_WILD;
    int species = foes->members[0].species;
    events_push(events,
                wild ? (struct event){.kind = EVENT_WILD_APPEARED, .what = species}
                     : (struct event){EVENT_CHALLENGED, opponent.kind, opponent.which, 0, 0});
    struct creature members[PARTY_MAX];
    for (int member = 0; member < foes->count; member++) {
        members[member] = foes->members[member];
        creature_shuffle(&members[member], adventure->shuffle);
    }
    const struct party_view parties[SIDE_COUNT] = {
        {adventure->player.party, adventure->player.party_count}, {members, foes->count}};
    battle_start_with_charms(&adventure->battle, wild ? BATTLE_KIND_WILD : BATTLE_KIND_TRAINER,
                             parties, (struct charms[]){adventure->player.charms, foes->charms},
                             (struct rng){rng_next(&adventure->rng)}, events);
    adventure->battle.foe_caught_before = adventure->dex[species] == DEX_CAUGHT;
    charms_count(adventure, adventure->battle.teams[SIDE_PLAYER].counts);
    adventure->battle.guards_items = true;
    adventure->battle.inverse = adventure_has(adventure, CHALLENGE_INVERSE);
    adventure->opponent = opponent;
    adventure->battles += adventure->battles < TALLY_MAX;
    note_sightings(adventure);
    if (!hint_give(adventure, HINT_FORECAST, events) &&
        !(adventure->hints_given >> HINT_AUTO_BATTLE & 1) &&
        walkover_is_worth_a_hint(&adventure->battle, SIDE_PLAYER))
        hint_give(adventure, HINT_AUTO_BATTLE, events);
    game->phase = PHASE_BATTLE;
}

void combat_challenge(struct game *game, struct opponent opponent, struct events *events) {
    struct lineup foes = opponents_lineup(game, opponent, 0);
    combat_begin(game, opponent, &foes, events);
}

void combat_meet(struct game *game, struct events *events) {
    int index = game->field.contacts[0];
    struct opponent opponent = rival_actor_opponent(game, index);
    struct lineup foes =
        opponents_lineup(game, opponent, opponent.kind == OPPONENT_TRAINER ? index : 0);
    combat_begin(game, opponent, &foes, events);
}

struct game_battle combat_battle(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    enum skill skill = opponent_is_boss(adventure->opponent)       ? SKILL_LEADER
                       : adventure->opponent.kind == OPPONENT_WILD ? SKILL_WILD
                                                                   : SKILL_TRAINER;
    return (struct game_battle){&adventure->battle, SIDE_PLAYER, adventure->player.bag, skill};
}

void combat_change_luck(struct game *game, struct rng *rng) {
    game->adventure.rng.state = rng_next(rng);
    game->adventure.battle.rng.state = rng_next(rng);
}

enum refusal combat_check_catch(const struct game *game, int species) {
    const struct adventure *adventure = &game->adventure;
    if (!party_would_take(adventure, species))
        return REFUSAL_WILL_NOT_JOIN;
    if (game->setup.difficulty == DIFFICULTY_NUZLOCKE && adventure_map(adventure)->catch_made)
        return REFUSAL_ONE_CATCH_A_MAP;
    return party_has_room(adventure) ? REFUSAL_NONE
                                     : party_check_placement(adventure, PLACE_IN_BOX);
}

static enum refusal check_item(const struct game *game, int item) {
    const struct adventure *adventure = &game->adventure;
    if (adventure->player.bag[item] == 0)
        return REFUSAL_NONE_LEFT;
    if (item_table[item].kind == ITEM_KIND_REVIVES && adventure_fainting_is_final(game))
        return REFUSAL_GONE_FOR_GOOD;
    if (item_is_medicine(item) && adventure->opponent.kind == OPPONENT_LEADER &&
        ranks_amount(&adventure->player.variant, RANK_NO_MEDICINE))
        return REFUSAL_NO_MEDICINE;
    bool catching =
        item_table[item].kind == ITEM_KIND_BALL && adventure->opponent.kind == OPPONENT_WILD;
    return catching ? combat_check_catch(game, battle_active(&adventure->battle, SIDE_FOE)->species)
                    : REFUSAL_NONE;
}

enum refusal combat_check(const struct game *game, struct command command) {
    const struct battle *battle = &game->adventure.battle;
    enum refusal refusal =
        command.kind == COMMAND_USE ? check_item(game, command.arguments[0]) : REFUSAL_NONE;
    if (refusal != REFUSAL_NONE)
        return refusal;
    return game_battle_check(battle, SIDE_PLAYER, command);
}

/* Bosses search as the champion does, but briefly enough for a key to feel instant. */
static struct order foes_order(struct adventure *adventure) {
    enum { BOSS_ITERATIONS = 120 };
    const struct battle *battle = &adventure->battle;
    struct order orders[ORDERS_MAX];
    int iterations = ranks_foresight(adventure, BOSS_ITERATIONS);
    if (iterations > 0 && battle_list_orders(battle, SIDE_FOE, orders) > 1) {
        struct rng luck = {rng_next(&adventure->rng)};
        return orders[search_orders(battle, SIDE_FOE, iterations, luck).best];
    }
    enum skill skill = adventure->opponent.kind == OPPONENT_WILD ? SKILL_WILD : SKILL_TRAINER;
    return choice_make(battle, SIDE_FOE, skill, &adventure->rng);
}

static void play(struct adventure *adventure, struct order order, struct events *events) {
    struct order orders[SIDE_COUNT] = {[SIDE_PLAYER] = order, [SIDE_FOE] = foes_order(adventure)};
    battle_play_legal(&adventure->battle, orders, events);
}

/* False if the player has a choice to make, or the battle is over. */
static bool find_automatic_order(const struct battle *battle, struct order *out) {
    struct order orders[ORDERS_MAX] = {{.kind = ORDER_NONE}};
    int count = battle_list_orders(battle, SIDE_PLAYER, orders);
    *out = orders[0];
    return battle_prompt(battle) != BATTLE_IS_OVER && (count == 0 || out->kind == ORDER_CONTINUE);
}

void combat_order(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct battle *battle = &adventure->battle;
    if (command.kind == COMMAND_USE)
        adventure->player.bag[command.arguments[0]]--;

    struct order order = game_battle_order(battle, SIDE_PLAYER, command);
    do
        play(adventure, order, events);
    while (find_automatic_order(battle, &order));
    note_sightings(adventure);

    const struct creature *foe = battle_active(battle, SIDE_FOE);
    if (battle_prompt(battle) == BATTLE_IS_OVER)
        aftermath_begin(game, events);
    else if (adventure->opponent.kind == OPPONENT_WILD && foe->hp < foe->stats[STAT_HP])
        hint_give(adventure, HINT_CATCHING, events);
    else if (battle_fighter(battle, SIDE_PLAYER)->studied > 0)
        hint_give(adventure, HINT_NOTEBOOK, events);
}
