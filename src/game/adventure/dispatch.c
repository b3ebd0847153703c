/* dispatch.c - which commands each phase of an adventure takes, and who carries them out. */
#include "game/adventure/dispatch.h"

#include "base/utf8.h"
#include "battle/orders.h"
#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/bag.h"
#include "game/adventure/combat.h"
#include "game/adventure/hints.h"
#include "game/adventure/journey.h"
#include "game/adventure/party.h"
#include "game/adventure/progress.h"
#include "game/level_play.h"

enum { LAST_SLOT = MOVE_SLOTS - 1, LAST_ITEM = ITEM_COUNT - 1 };

static void add(struct choices *out, enum command_kind kind, int first, int second, int third) {
    choices_add(out, (struct choice){kind, {first, second, third}});
}

static void list_battle_choices(const struct adventure *adventure, struct choices *out) {
    int last_member = adventure->party_count - 1;
    if (battle_prompt(&adventure->battle) == BATTLE_WANTS_ORDERS) {
        add(out, COMMAND_FIGHT, LAST_SLOT, 0, 0);
        add(out, COMMAND_USE, LAST_ITEM, last_member, LAST_SLOT);
        add(out, COMMAND_FLEE, 0, 0, 0);
    }
    add(out, COMMAND_SWITCH, last_member, 0, 0);
}

static void list_center_choices(const struct adventure *adventure, struct choices *out) {
    int last_member = adventure->party_count - 1;
    add(out, COMMAND_DEPOSIT, last_member, 0, 0);
    add(out, COMMAND_RELEASE, last_member, 0, 0);
    add(out, COMMAND_REMIND, last_member, MOVE_COUNT - 1, LAST_SLOT);
    if (adventure->archive->box_count > 0) {
        add(out, COMMAND_WITHDRAW, adventure->archive->box_count - 1, 0, 0);
        add(out, COMMAND_RELEASE_BOXED, adventure->archive->box_count - 1, 0, 0);
    }
}

/* Where nothing presses, the party and the bag are at hand. */
static void list_leisure_choices(const struct game *game, struct choices *out) {
    const struct adventure *adventure = &game->adventure;
    if (game->phase == PHASE_WALK) {
        add(out, COMMAND_STEP, DIRECTION_COUNT - 1, 0, 0);
        add(out, COMMAND_REST, 0, 0, 0);
        add(out, COMMAND_ENTER, 0, 0, 0);
        add(out, COMMAND_FLY, adventure->archive->map_count - 1, 0, 0);
    } else {
        if (game->phase == PHASE_LEVEL)
            level_play_list_choices(game, out);
        if (game->phase == PHASE_INTERLUDE)
            add(out, COMMAND_GO_ON, 0, 0, 0);
        add(out, COMMAND_LEAVE, 0, 0, 0);
    }
    if (game->phase == PHASE_CENTER)
        list_center_choices(adventure, out);
    if (game->phase == PHASE_MART) {
        add(out, COMMAND_BUY, LAST_ITEM, STACK_MAX, 0);
        add(out, COMMAND_SELL, LAST_ITEM, STACK_MAX, 0);
    }
    int last_member = adventure->party_count - 1;
    add(out, COMMAND_USE, LAST_ITEM, last_member, LAST_SLOT);
    add(out, COMMAND_SWAP, last_member, last_member, 0);
    add(out, COMMAND_NAME, last_member, NICKNAME_CHARACTERS, UTF8_LAST_CHARACTER);
}

void dispatch_list_choices(const struct game *game, struct choices *out) {
    switch ((enum phase)game->phase) {
    case PHASE_WALK:
    case PHASE_LEVEL:
    case PHASE_CENTER:
    case PHASE_MART:
    case PHASE_INTERLUDE:
        list_leisure_choices(game, out);
        break;
    case PHASE_BATTLE:
        list_battle_choices(&game->adventure, out);
        break;
    case PHASE_STARTER:
    case PHASE_REWARD:
        add(out, COMMAND_PICK, OFFER_COUNT - 1, 0, 0);
        break;
    case PHASE_NEWCOMER:
        add(out, COMMAND_PLACE, PLACE_SET_FREE, 0, 0);
        break;
    case PHASE_EVOLUTION:
        add(out, COMMAND_EVOLVE, true, 0, 0);
        break;
    case PHASE_LESSONS:
        add(out, COMMAND_GO_ON, 0, 0, 0);
        add(out, COMMAND_LEARN, game->adventure.pending.lesson_count - 1, LAST_SLOT, 0);
        break;
    case PHASE_BATTLE_END:
    case PHASE_HALL_OF_FAME:
        add(out, COMMAND_GO_ON, 0, 0, 0);
        break;
    case PHASE_FACE_OFF:
    case PHASE_BUILDING:
    case PHASE_LEVEL_CLEARED:
    case PHASE_OVER:
        break;
    }
}

static void take_starter(struct game *game, int index, struct events *events) {
    struct creature starter = adventure_starter(game, index);
    game->adventure.starter = (uint8_t)index;
    party_welcome(game, &starter, NULL);
    hint_give(&game->adventure, HINT_FIRST_STEPS, events);
    game->phase = PHASE_WALK;
}

/* The answer to something pending. */
static enum refusal answer(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const int *arguments = command.arguments;
    if (command.kind == COMMAND_PLACE && party_place(game, arguments[0], events) != REFUSAL_NONE)
        return REFUSAL_BOX_FULL;
    if (command.kind == COMMAND_LEARN)
        progress_learn(adventure, arguments[0], arguments[1], events);
    if (command.kind == COMMAND_GO_ON)
        adventure->pending.lesson_count = 0;
    if (command.kind == COMMAND_EVOLVE)
        progress_evolve(game, arguments[0] != 0, events);
    if (command.kind == COMMAND_PICK)
        bag_take_reward(adventure, arguments[0], events);
    aftermath_settle(game, events);
    return REFUSAL_NONE;
}

static void go_on(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (game->phase == PHASE_BATTLE_END) {
        aftermath_go_on(game, events);
    } else if (game->phase == PHASE_INTERLUDE) {
        combat_challenge(game, (struct opponent){OPPONENT_ELITE, adventure->league_wins}, events);
    } else {
        party_heal(adventure);
        game->phase = PHASE_WALK;
    }
}

enum refusal dispatch_apply(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const int *arguments = command.arguments;
    if (game->phase == PHASE_BATTLE)
        return combat_order(game, command, events);
    if (aftermath_is_question(game->phase))
        return answer(game, command, events);

    switch (command.kind) {
    case COMMAND_STEP:
    case COMMAND_REST:
        return game->phase == PHASE_WALK ? journey_walk(game, command, events)
                                         : journey_walk_inside(game, command, events);
    case COMMAND_ENTER:
        return journey_enter(game, events);
    case COMMAND_FLY:
        return journey_fly(game, arguments[0], events);
    case COMMAND_LEAVE:
        journey_leave(game);
        return REFUSAL_NONE;
    case COMMAND_GO_ON:
        go_on(game, events);
        return REFUSAL_NONE;
    case COMMAND_PICK:
        take_starter(game, arguments[0], events);
        return REFUSAL_NONE;
    case COMMAND_USE:
        return bag_use(game, arguments[0], arguments[1], arguments[2], events);
    case COMMAND_BUY:
        return bag_buy(game, arguments[0], arguments[1], events);
    case COMMAND_SELL:
        return bag_sell(adventure, arguments[0], arguments[1], events);
    case COMMAND_SWAP:
        return party_swap(adventure, arguments[0], arguments[1]);
    case COMMAND_NAME:
        return party_name(&adventure->party[arguments[0]], arguments[1], arguments[2]);
    case COMMAND_DEPOSIT:
        return party_deposit(game, arguments[0], events);
    case COMMAND_WITHDRAW:
        return party_withdraw(game, arguments[0], events);
    case COMMAND_RELEASE:
        return party_release(adventure, arguments[0], events);
    case COMMAND_RELEASE_BOXED:
        return party_release_boxed(game, arguments[0], events);
    case COMMAND_REMIND:
        return party_remind(adventure, arguments[0], arguments[1], arguments[2], events);
    case COMMAND_TICK:
    case COMMAND_FIGHT:
    case COMMAND_SWITCH:
    case COMMAND_FLEE:
    case COMMAND_PLACE:
    case COMMAND_LEARN:
    case COMMAND_EVOLVE:
        break;
    }
    return REFUSAL_NOT_NOW;
}
