/* dispatch.c - who checks each command of an adventure, and who carries it out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/dispatch.h"

#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/bag.h"
#include "game/adventure/center.h"
#include "game/adventure/combat.h"
#include "game/adventure/draft.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/encounters.h"
#include "game/adventure/held_items.h"
#include "game/adventure/journey.h"
#include "game/adventure/party.h"
#include "game/adventure/progress.h"
#include "game/adventure/race.h"
#include "game/adventure/rival.h"
#include "game/adventure/starters.h"
#include "game/level_play.h"

enum refusal dispatch_check(const struct game *game, struct command command) {
    const struct adventure *adventure = &game->adventure;
    const int *arguments = command.arguments;
    if (game->phase == PHASE_BATTLE)
        return combat_check(game, command);
    if (game->phase == PHASE_ENCOUNTER)
        return encounter_check(game, command);
    if (game->phase == PHASE_REWARD)
        return draft_check(adventure, command);

    switch (command.kind) {
    case COMMAND_STEP:
        return game->phase == PHASE_WALK ? journey_check_step(game, command_direction(command))
                                         : level_play_check(game, command);
    case COMMAND_ENTER:
        return journey_check_entry(game);
    case COMMAND_FLY:
        return journey_check_flight(adventure, arguments[0]);
    case COMMAND_USE:
        return bag_check_use(adventure, arguments[0], arguments[1], arguments[2]);
    case COMMAND_BUY:
        return bag_check_purchase(game, arguments[0], arguments[1]);
    case COMMAND_SELL:
        return bag_check_sale(adventure, arguments[0], arguments[1]);
    case COMMAND_PLACE:
        return party_check_placement(adventure, arguments[0]);
    case COMMAND_NAME:
        return party_check_name(&adventure->player.party[arguments[0]], arguments[1], arguments[2]);
    case COMMAND_DEPOSIT:
        return party_check_deposit(adventure, arguments[0]);
    case COMMAND_WITHDRAW:
        return party_has_room(adventure) ? REFUSAL_NONE : REFUSAL_PARTY_FULL;
    case COMMAND_RELEASE:
        return party_check_parting(adventure, arguments[0]);
    case COMMAND_REMIND:
        return party_check_reminder(&adventure->player.party[arguments[0]], arguments[1]);
    case COMMAND_GIVE:
        return held_items_check_giving(adventure, &adventure->player.party[arguments[1]],
                                       arguments[0]);
    case COMMAND_TAKE:
        return held_items_check_taking(&adventure->player.party[arguments[0]]);
    case COMMAND_GIVE_BOXED:
        return held_items_check_giving(adventure, &adventure->archive->box[arguments[1]],
                                       arguments[0]);
    case COMMAND_TAKE_BOXED:
        return held_items_check_taking(&adventure->archive->box[arguments[0]]);
    case COMMAND_HEAL:
        return center_check_healing(adventure);
    case COMMAND_LEAVE:
        return adventure_is_past_the_end(adventure) ? REFUSAL_NO_WAY_BACK : REFUSAL_NONE;
    case COMMAND_TICK:
    case COMMAND_REST:
    case COMMAND_GO_ON:
    case COMMAND_PICK:
    case COMMAND_FIGHT:
    case COMMAND_SWITCH:
    case COMMAND_FLEE:
    case COMMAND_LEARN:
    case COMMAND_EVOLVE:
    case COMMAND_SWAP:
    case COMMAND_RELEASE_BOXED:
    case COMMAND_DECLINE:
    case COMMAND_REROLL:
        break;
    }
    return REFUSAL_NONE;
}

/* The answer to something pending. */
static void answer(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const int *arguments = command.arguments;
    if (command.kind == COMMAND_PLACE)
        party_place(game, arguments[0], events);
    if (command.kind == COMMAND_LEARN)
        progress_learn(adventure, arguments[0], arguments[1], events);
    if (command.kind == COMMAND_DECLINE)
        progress_drop_lesson(&adventure->pending, arguments[0]);
    if (command.kind == COMMAND_GO_ON)
        adventure->pending.lesson_count = 0;
    if (command.kind == COMMAND_EVOLVE)
        progress_evolve(game, arguments[0] != 0, events);
    if (game->phase == PHASE_REWARD)
        draft_answer(adventure, command, events);
    aftermath_settle(game, events);
}

static void go_on(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (game->phase == PHASE_BATTLE_END) {
        aftermath_go_on(game, events);
    } else if (game->phase == PHASE_INTERLUDE) {
        combat_challenge(game, (struct opponent){OPPONENT_ELITE, adventure->league_wins}, events);
    } else {
        party_heal(adventure);
        game->phase = adventure_is_past_the_end(adventure) ? PHASE_INTERLUDE : PHASE_WALK;
    }
}

static void act_at_leisure(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const int *arguments = command.arguments;
    switch (command.kind) {
    case COMMAND_STEP:
    case COMMAND_REST:
        if (game->phase == PHASE_WALK)
            journey_walk(game, command, events);
        else
            dungeon_walk(game, command, events);
        break;
    case COMMAND_ENTER:
        journey_enter(game, events);
        break;
    case COMMAND_FLY:
        journey_to_center(game, arguments[0], events);
        break;
    case COMMAND_LEAVE:
        journey_leave(game);
        break;
    case COMMAND_GO_ON:
        go_on(game, events);
        break;
    case COMMAND_PICK:
        starters_pick(game, arguments[0], events);
        break;
    case COMMAND_USE:
        bag_use(game, arguments[0], arguments[1], arguments[2], events);
        break;
    case COMMAND_BUY:
        bag_buy(adventure, arguments[0], arguments[1], events);
        break;
    case COMMAND_SELL:
        bag_sell(adventure, arguments[0], arguments[1], events);
        break;
    case COMMAND_SWAP:
        party_swap(adventure, arguments[0], arguments[1]);
        break;
    case COMMAND_NAME:
        party_name(&adventure->player.party[arguments[0]], arguments[1], arguments[2]);
        break;
    case COMMAND_DEPOSIT:
        party_deposit(game, arguments[0], events);
        break;
    case COMMAND_WITHDRAW:
        party_withdraw(game, arguments[0], events);
        break;
    case COMMAND_RELEASE:
        party_release(adventure, arguments[0], events);
        break;
    case COMMAND_RELEASE_BOXED:
        party_release_boxed(game, arguments[0], events);
        break;
    case COMMAND_REMIND:
        progress_remind(adventure, arguments[0], arguments[1], arguments[2], events);
        break;
    case COMMAND_GIVE:
        held_items_give(adventure, &adventure->player.party[arguments[1]], arguments[0], events);
        break;
    case COMMAND_TAKE:
        held_items_take(adventure, &adventure->player.party[arguments[0]], events);
        break;
    case COMMAND_GIVE_BOXED:
        held_items_give(adventure, party_change_boxed(game, arguments[1]), arguments[0], events);
        break;
    case COMMAND_TAKE_BOXED:
        held_items_take(adventure, party_change_boxed(game, arguments[0]), events);
        break;
    case COMMAND_HEAL:
        center_heal(game, events);
        break;
    case COMMAND_TICK:
    case COMMAND_FIGHT:
    case COMMAND_SWITCH:
    case COMMAND_FLEE:
    case COMMAND_PLACE:
    case COMMAND_LEARN:
    case COMMAND_EVOLVE:
    case COMMAND_DECLINE:
    case COMMAND_REROLL:
        break;
    }
}

void dispatch_apply(struct game *game, struct command command, struct events *events) {
    enum phase before = game->phase;
    race_pass_time(&game->adventure, race_price(game, command));
    if (game->phase == PHASE_BATTLE)
        combat_order(game, command, events);
    else if (game->phase == PHASE_ENCOUNTER)
        encounter_answer(game, command, events);
    else if (aftermath_is_question(game->phase))
        answer(game, command, events);
    else
        act_at_leisure(game, command, events);
    if (game->phase == PHASE_WALK)
        journey_update_mover(game);
    else if (game->phase == PHASE_LEVEL)
        dungeon_open_doors(game, events);
    rival_follow(game, command, before, events);
}
