/* prompts.c - which commands each phase of an adventure takes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/prompts.h"

#include "base/utf8.h"
#include "battle/orders.h"
#include "game/adventure/encounters.h"
#include "game/adventure/party.h"
#include "game/level_play.h"

enum { LAST_SLOT = MOVE_SLOTS - 1, LAST_ITEM = ITEM_COUNT - 1 };

static void add(struct choices *out, enum command_kind kind, int first, int second, int third) {
    choices_add(out, (struct choice){kind, {first, second, third}});
}

static void list_battle_choices(const struct adventure *adventure, struct choices *out) {
    int last_member = adventure->player.party_count - 1;
    if (battle_prompt(&adventure->battle) == BATTLE_WANTS_ORDERS) {
        add(out, COMMAND_FIGHT, LAST_SLOT, 0, 0);
        add(out, COMMAND_USE, LAST_ITEM, last_member, LAST_SLOT);
        add(out, COMMAND_FLEE, 0, 0, 0);
    }
    add(out, COMMAND_SWITCH, last_member, 0, 0);
}

static void list_center_choices(const struct adventure *adventure, struct choices *out) {
    int last_member = adventure->player.party_count - 1;
    add(out, COMMAND_HEAL, 0, 0, 0);
    add(out, COMMAND_DEPOSIT, last_member, 0, 0);
    add(out, COMMAND_RELEASE, last_member, 0, 0);
    add(out, COMMAND_REMIND, last_member, MOVE_COUNT - 1, LAST_SLOT);
    if (adventure->archive->box_count > 0) {
        add(out, COMMAND_WITHDRAW, adventure->archive->box_count - 1, 0, 0);
        add(out, COMMAND_RELEASE_BOXED, adventure->archive->box_count - 1, 0, 0);
        add(out, COMMAND_GIVE_BOXED, LAST_ITEM, adventure->archive->box_count - 1, 0);
        add(out, COMMAND_TAKE_BOXED, adventure->archive->box_count - 1, 0, 0);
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
    int last_member = adventure->player.party_count - 1;
    add(out, COMMAND_USE, LAST_ITEM, last_member, LAST_SLOT);
    add(out, COMMAND_GIVE, LAST_ITEM, last_member, 0);
    add(out, COMMAND_TAKE, last_member, 0, 0);
    add(out, COMMAND_SWAP, last_member, last_member, 0);
    add(out, COMMAND_NAME, last_member, NICKNAME_CHARACTERS, UTF8_LAST_CHARACTER);
}

void prompts_list_choices(const struct game *game, struct choices *out) {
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
        add(out, COMMAND_PICK, OFFER_COUNT - 1, 0, 0);
        break;
    case PHASE_REWARD:
        add(out, COMMAND_PICK, DRAFT_CARDS - 1,
            game->adventure.player.charms.count == CHARMS_MAX ? CHARMS_MAX : 0, 0);
        add(out, COMMAND_GO_ON, 0, 0, 0);
        add(out, COMMAND_REROLL, 0, 0, 0);
        break;
    case PHASE_ENCOUNTER:
        encounter_list_choices(&game->adventure, out);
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
        add(out, COMMAND_DECLINE, game->adventure.pending.lesson_count - 1, 0, 0);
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
