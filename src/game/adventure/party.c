/* party.c - the player's creatures, in the party and in the box. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/party.h"

#include "base/utf8.h"
#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/center.h"
#include "game/adventure/held_items.h"
#include "game/adventure/progress.h"

#include <string.h>

int party_able_count(const struct adventure *adventure) {
    int able = 0;
    for (int member = 0; member < adventure->player.party_count; member++)
        able += adventure->player.party[member].hp > 0;
    return able;
}

bool party_has_able_type(const struct adventure *adventure, int type) {
    for (int member = 0; member < adventure->player.party_count; member++)
        if (adventure->player.party[member].hp > 0 &&
            species_has_type(adventure->player.party[member].species, type))
            return true;
    return false;
}

bool party_has_room(const struct adventure *adventure) {
    return adventure->player.party_count < PARTY_MAX;
}

bool party_would_take(const struct adventure *adventure, int species) {
    return variant_admits(&adventure->player.variant, species) &&
           !(adventure_has(adventure, CHALLENGE_SOLO) && adventure->player.party_count > 0);
}

void party_heal(struct adventure *adventure) {
    for (int member = 0; member < adventure->player.party_count; member++)
        creature_restore(&adventure->player.party[member]);
}

static void close_gap(struct creature *creatures, int *count, int index) {
    (*count)--;
    memmove(&creatures[index], &creatures[index + 1], (size_t)(*count - index) * sizeof *creatures);
}

void party_remove(struct adventure *adventure, int member) {
    close_gap(adventure->player.party, &adventure->player.party_count, member);
}

static void tell(struct events *events, enum adventure_event kind,
                 const struct creature *creature) {
    events_push(events, (struct event){.kind = (int32_t)kind, .what = creature->species});
}

static void set_free(struct adventure *adventure, struct creature *creature,
                     struct events *events) {
    held_items_take(adventure, creature, events);
    tell(events, EVENT_RELEASED, creature);
}

void party_welcome(struct game *game, const struct creature *creature, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (!party_would_take(adventure, creature->species)) {
        tell(events, EVENT_RELEASED, creature);
        return;
    }
    adventure->dex[creature->species] = DEX_CAUGHT;
    if (party_has_room(adventure)) {
        adventure->player.party[adventure->player.party_count++] = *creature;
        tell(events, EVENT_JOINED, creature);
    } else {
        adventure->pending.has_newcomer = true;
        adventure->pending.newcomer = *creature;
    }
}

static void put_in_box(struct game *game, struct creature creature, struct events *events) {
    struct archive *archive = game->adventure.archive;
    /* Or the box would be a way round the price of healing. */
    if (center_heals_freely(game))
        creature_restore(&creature);
    archive->box[archive->box_count++] = creature;
    game->archive_revision++;
    tell(events, EVENT_SENT_TO_BOX, &creature);
}

enum refusal party_check_placement(const struct adventure *adventure, int placement) {
    bool fits = placement == PLACE_SET_FREE || adventure->archive->box_count < BOX_MAX;
    return fits ? REFUSAL_NONE : REFUSAL_BOX_FULL;
}

void party_place(struct game *game, int placement, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct creature *newcomer = &adventure->pending.newcomer;
    bool replaces = placement < PARTY_MAX;
    if (placement == PLACE_SET_FREE)
        set_free(adventure, newcomer, events);
    else
        put_in_box(game, replaces ? adventure->player.party[placement] : *newcomer, events);
    if (replaces) {
        adventure->player.party[placement] = *newcomer;
        progress_forget_member(&adventure->pending, placement);
        tell(events, EVENT_JOINED, newcomer);
    }
    adventure->pending.has_newcomer = false;
}

void party_swap(struct adventure *adventure, int first, int second) {
    struct creature moved = adventure->player.party[first];
    adventure->player.party[first] = adventure->player.party[second];
    adventure->player.party[second] = moved;
}

bool party_name(struct creature *creature, int kept, int32_t character) {
    const char *end = creature->nickname;
    for (int i = 0; i < kept && *end; i++)
        utf8_next(&end);
    char nickname[NICKNAME_BYTES + UTF8_MAX_BYTES] = "";
    size_t length = (size_t)(end - creature->nickname);
    memcpy(nickname, creature->nickname, length);
    if (character)
        utf8_encode(character, nickname + length);
    bool fits = !character || kept < NICKNAME_CHARACTERS;
    return fits && creature_set_nickname(creature, nickname);
}

enum refusal party_check_name(const struct creature *creature, int kept, int32_t character) {
    struct creature trial = *creature;
    return party_name(&trial, kept, character) ? REFUSAL_NONE : REFUSAL_BAD_NICKNAME;
}

enum refusal party_check_parting(const struct adventure *adventure, int member) {
    bool others_able = party_able_count(adventure) > (adventure->player.party[member].hp > 0);
    return others_able ? REFUSAL_NONE : REFUSAL_LAST_ABLE_CREATURE;
}

enum refusal party_check_deposit(const struct adventure *adventure, int member) {
    enum refusal refusal = party_check_parting(adventure, member);
    return refusal != REFUSAL_NONE ? refusal : party_check_placement(adventure, PLACE_IN_BOX);
}

void party_deposit(struct game *game, int member, struct events *events) {
    put_in_box(game, game->adventure.player.party[member], events);
    party_remove(&game->adventure, member);
}

struct creature *party_change_boxed(struct game *game, int index) {
    game->archive_revision++;
    return &game->adventure.archive->box[index];
}

static void take_from_box(struct game *game, int index) {
    struct archive *archive = game->adventure.archive;
    close_gap(archive->box, &archive->box_count, index);
    game->archive_revision++;
}

void party_withdraw(struct game *game, int index, struct events *events) {
    party_welcome(game, &game->adventure.archive->box[index], events);
    take_from_box(game, index);
}

void party_release(struct adventure *adventure, int member, struct events *events) {
    set_free(adventure, &adventure->player.party[member], events);
    party_remove(adventure, member);
}

void party_release_boxed(struct game *game, int index, struct events *events) {
    set_free(&game->adventure, party_change_boxed(game, index), events);
    take_from_box(game, index);
}

enum refusal party_check_reminder(const struct creature *creature, int move) {
    uint16_t moves[LESSONS_MAX];
    int count = growth_new_moves(creature, 0, moves);
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return REFUSAL_NONE;
    return REFUSAL_CANNOT_LEARN;
}
