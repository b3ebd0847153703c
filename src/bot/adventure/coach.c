/* coach.c - the bot building its team: who is in it, who leads, and what they learn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/coach.h"

#include "battle/growth.h"
#include "bot/adventure/appraisal.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/party.h"

enum {
    EVOLUTION_GAIN_PERCENT = 50,
    /* A machine is kept for someone who gains this much. */
    MACHINE_GAIN_PERCENT = 10,
};

static struct lesson_plan plan_for(const struct traveller *player, int member, int item,
                                   enum bot_skill skill) {
    const struct creature *creature = &player->party[member];
    if (item_table[item].kind == ITEM_KIND_EVOLVES &&
        variant_evolution(&player->variant, creature, item) != SPECIES_NONE)
        return (struct lesson_plan){0, EVOLUTION_GAIN_PERCENT};
    if (species_can_use_machine(creature->species, item))
        return appraise_lesson(creature, item_table[item].amount, skill);
    return (struct lesson_plan){0};
}

/* Each such gift adds to the worth of what the party holds, so the giving comes to an end. */
static struct gift plan_held_item(const struct adventure *adventure, int item) {
    struct gift gift = {0};
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        int gain =
            (item_worth(creature, item) - int_max(item_worth(creature, creature->item), 0)) / 10;
        if (gain > gift.gain_percent)
            gift = (struct gift){{COMMAND_GIVE, {item, member}}, gain};
    }
    return gift;
}

struct gift coach_plan_gift(const struct adventure *adventure, enum bot_skill skill, int item) {
    if (item_table[item].kind == ITEM_KIND_HELD)
        return plan_held_item(adventure, item);
    struct gift gift = {0};
    for (int member = 0; member < adventure->player.party_count; member++) {
        struct lesson_plan plan = plan_for(&adventure->player, member, item, skill);
        if (plan.gain_percent >= MACHINE_GAIN_PERCENT && plan.gain_percent > gift.gain_percent)
            gift = (struct gift){{COMMAND_USE, {item, member, plan.slot}}, plan.gain_percent};
    }
    return gift;
}

bool coach_use_item(const struct adventure *adventure, enum bot_skill skill, struct command *out) {
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        *out = (struct command){COMMAND_TAKE, {member}};
        if (creature->item != ITEM_NONE && item_worth(creature, creature->item) <= 0)
            return true;
    }
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (adventure->player.bag[item] == 0)
            continue;
        struct gift gift = coach_plan_gift(adventure, skill, item);
        *out = gift.use;
        if (gift.gain_percent > 0)
            return true;
    }
    return false;
}

bool coach_pick_lead(const struct adventure *adventure, int type, struct command *out) {
    int lead = 0;
    /* Another must be clearly better, or the order would change after every scratch. */
    int best = appraise_match(adventure, &adventure->player.party[0], type);
    best += best / 4;
    for (int member = 1; member < adventure->player.party_count; member++) {
        int match = appraise_match(adventure, &adventure->player.party[member], type);
        if (match > best) {
            best = match;
            lead = member;
        }
    }
    *out = (struct command){COMMAND_SWAP, {0, lead}};
    return lead != 0;
}

struct command coach_place_newcomer(const struct adventure *adventure) {
    const struct creature *newcomer = &adventure->pending.newcomer;
    int placement = PLACE_IN_BOX;
    if (party_check_placement(adventure, placement) != REFUSAL_NONE)
        placement = PLACE_SET_FREE;
    else if (appraise_is_recruit(adventure, newcomer->species, newcomer->level))
        placement = appraise_weakest(adventure);
    return (struct command){COMMAND_PLACE, {placement}};
}

struct command coach_pick_lesson(const struct adventure *adventure, enum bot_skill skill) {
    for (int lesson = 0; lesson < adventure->pending.lesson_count; lesson++) {
        struct offered_move offer = adventure->pending.lessons[lesson];
        struct lesson_plan plan =
            appraise_lesson(&adventure->player.party[offer.member], offer.move, skill);
        if (plan.gain_percent > 0)
            return (struct command){COMMAND_LEARN, {lesson, plan.slot}};
    }
    return (struct command){.kind = COMMAND_GO_ON};
}

static int strongest_in_box(const struct adventure *adventure) {
    const struct archive *archive = adventure->archive;
    int strongest = 0;
    for (int i = 1; i < archive->box_count; i++)
        if (appraise_match(adventure, &archive->box[i], TYPE_NONE) >
            appraise_match(adventure, &archive->box[strongest], TYPE_NONE))
            strongest = i;
    return strongest;
}

struct command coach_use_center(const struct adventure *adventure, enum bot_skill skill) {
    if (party_has_room(adventure) && adventure->archive->box_count > 0)
        return (struct command){COMMAND_WITHDRAW, {strongest_in_box(adventure)}};
    for (int i = 0; i < adventure->archive->box_count; i++)
        if (adventure->archive->box[i].item != ITEM_NONE)
            return (struct command){COMMAND_TAKE_BOXED, {i}};
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        uint16_t moves[LESSONS_MAX];
        for (int i = growth_new_moves(creature, 0, moves) - 1; i >= 0; i--) {
            struct lesson_plan plan = appraise_lesson(creature, moves[i], skill);
            if (plan.gain_percent > 0)
                return (struct command){COMMAND_REMIND, {member, moves[i], plan.slot}};
        }
    }
    return (struct command){.kind = COMMAND_LEAVE};
}
