/* progress.c - how members of the party grow: levels, moves and evolution. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/progress.h"

#include "battle/events.h"
#include "battle/growth.h"
#include "battle/perks.h"
#include "game/adventure/adventure.h"
#include "game/adventure/charms.h"
#include "game/adventure/hints.h"
#include "game/adventure/party.h"

#include <string.h>

/* Beside the usual experience, each foe closes this share of a member's way to the level cap. So
 * the road to a gym is training enough, and a late catch soon draws level. The fainted get this
 * part alone. */
enum { FOES_TO_CAP = 12 };

static void tell(struct events *events, enum battle_event kind, const struct adventure *adventure,
                 int member, int what, int amount) {
    events_push(events, battle_event(kind, SIDE_PLAYER, member, &adventure->player.party[member],
                                     what, amount));
}

static bool takes_a_share(const struct creature *creature) {
    return creature->hp > 0 && perks_of_creature(creature, POINT_SHARES_EXPERIENCE);
}

/* Each able member has a right to `each`. If any take a share, they divide half of everyone's. */
static int experience_due(const struct adventure *adventure, int member, int each) {
    int sharers = 0;
    for (int other = 0; other < adventure->player.party_count; other++)
        sharers += takes_a_share(&adventure->player.party[other]);
    if (sharers == 0)
        return each;
    int pool = each / 2 * party_able_count(adventure);
    return each / 2 + (takes_a_share(&adventure->player.party[member]) ? pool / sharers : 0);
}

static void learn_from(struct adventure *adventure, int member, const struct creature *foe) {
    struct creature *creature = &adventure->player.party[member];
    bool trained = adventure->opponent.kind != OPPONENT_WILD;
    int each = growth_experience_for(foe, 1, trained);
    int usual = creature->hp > 0 ? experience_due(adventure, member, each) : 0;
    int cap = adventure_level_cap(adventure);
    int gap = growth_experience_at(creature->species, cap) - creature->experience;
    /* A foe far below its own level teaches it little. */
    int foe_level = int_min(foe->level + 3, creature->level);
    int catching_up = int_max(gap, 0) / FOES_TO_CAP / creature->level * foe_level;
    growth_gain_effort(creature, foe->species);
    int gain = growth_scale(creature, POINT_EXPERIENCE, usual + catching_up);
    growth_gain_experience(creature,
                           charms_scale(&adventure->player.charms, POINT_EXPERIENCE, gain), cap);
}

void progress_share_experience(struct adventure *adventure, struct events *events) {
    const struct team *foes = &adventure->battle.teams[SIDE_FOE];
    const struct creature *before = adventure->battle.teams[SIDE_PLAYER].party;
    if (party_able_count(adventure) == 0)
        return;
    int most = 0;
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        for (int foe = 0; foe < foes->count; foe++)
            if (foes->party[foe].hp == 0 || adventure->battle.verdict == VERDICT_CAUGHT)
                learn_from(adventure, member, &foes->party[foe]);
        most = int_max(most, creature->experience - before[member].experience);
    }
    if (most > 0)
        events_push(events, (struct event){.kind = EVENT_PARTY_EXPERIENCE, .amount = most});
    for (int member = 0; member < adventure->player.party_count; member++)
        if (adventure->player.party[member].level > before[member].level)
            tell(events, BATTLE_GAINED_LEVEL, adventure, member, 0,
                 adventure->player.party[member].level);
}

void progress_teach(struct adventure *adventure, int member, int move, int slot,
                    struct events *events) {
    struct creature *creature = &adventure->player.party[member];
    if (creature_knows(creature, move))
        return;
    if (!creature_learn(creature, move))
        creature_set_move(creature, slot, move);
    tell(events, BATTLE_LEARNT_MOVE, adventure, member, move, 0);
}

void progress_remind(struct adventure *adventure, int member, int move, int slot,
                     struct events *events) {
    struct creature *creature = &adventure->player.party[member];
    int left = creature->pp[slot], full = move_table[creature->moves[slot]].pp;
    progress_teach(adventure, member, move, slot, events);
    if (full > 0 && creature->moves[slot] == move)
        creature->pp[slot] = (uint8_t)(move_table[move].pp * left / full);
}

void progress_offer_move(struct adventure *adventure, int member, int move, struct events *events) {
    struct pending *pending = &adventure->pending;
    /* The queue has room for all that a party can learn at once, unless a forged save fills it. */
    if (slot_of_move(adventure->player.party[member].moves, MOVE_NONE) >= 0)
        progress_teach(adventure, member, move, 0, events);
    else if (pending->lesson_count < LESSON_QUEUE_MAX)
        pending->lessons[pending->lesson_count++] =
            (struct offered_move){(uint8_t)member, (uint16_t)move};
}

/* Its moves from `first_level` on, but for any that `former`, the form that it had (or
 * SPECIES_NONE), has just been offered for those levels. */
static void offer_moves(struct adventure *adventure, int member, int first_level, int former,
                        struct events *events) {
    struct creature before = adventure->player.party[member];
    uint16_t moves[LESSONS_MAX];
    int count = growth_new_moves(&before, first_level - 1, moves);
    uint16_t declined[LESSONS_MAX];
    before.species = (uint16_t)former;
    int declined_count = former ? growth_new_moves(&before, first_level - 1, declined) : 0;
    for (int i = 0; i < count; i++) {
        bool is_new = true;
        for (int j = 0; j < declined_count; j++)
            is_new &= declined[j] != moves[i];
        if (is_new)
            progress_offer_move(adventure, member, moves[i], events);
    }
}

static void offer_evolution(struct adventure *adventure, int member, int first_level) {
    struct due_evolution due = growth_due_evolution(&adventure->player.party[member], first_level);
    if (!variant_admits(&adventure->player.variant, due.into))
        due = (struct due_evolution){SPECIES_NONE, 0};
    adventure->pending.evolves_into[member] = (uint16_t)due.into;
    adventure->pending.levels_overdue[member] = (uint8_t)due.levels_overdue;
}

void progress_note_levels(struct adventure *adventure, int member, int old_level,
                          struct events *events) {
    const struct creature *creature = &adventure->player.party[member];
    if (creature->level <= old_level)
        return;
    offer_moves(adventure, member, old_level + 1, SPECIES_NONE, events);
    offer_evolution(adventure, member, old_level + 1);
    if (creature->level == adventure_level_cap(adventure) && creature->level < CREATURE_LEVEL_MAX)
        hint_give(adventure, HINT_LEVEL_CAP, events);
}

void progress_drop_lesson(struct pending *pending, int lesson) {
    pending->lesson_count--;
    memmove(&pending->lessons[lesson], &pending->lessons[lesson + 1],
            (size_t)(pending->lesson_count - lesson) * sizeof *pending->lessons);
}

void progress_forget_member(struct pending *pending, int member) {
    for (int lesson = pending->lesson_count - 1; lesson >= 0; lesson--)
        if (pending->lessons[lesson].member == member)
            progress_drop_lesson(pending, lesson);
    pending->evolves_into[member] = SPECIES_NONE;
    pending->levels_overdue[member] = 0;
}

void progress_learn(struct adventure *adventure, int lesson, int slot, struct events *events) {
    struct offered_move offer = adventure->pending.lessons[lesson];
    progress_drop_lesson(&adventure->pending, lesson);
    progress_teach(adventure, offer.member, offer.move, slot, events);
}

int progress_evolving_member(const struct pending *pending) {
    int member = 0;
    while (member < PARTY_MAX && pending->evolves_into[member] == SPECIES_NONE)
        member++;
    return member;
}

void progress_evolve(struct game *game, bool allowed, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct pending *pending = &adventure->pending;
    int member = progress_evolving_member(pending);
    int species = pending->evolves_into[member];
    int item = pending->evolution_item;
    /* It is owed what it would have learnt had it evolved as soon as it was ready. */
    int since = adventure->player.party[member].level - pending->levels_overdue[member];
    pending->evolves_into[member] = SPECIES_NONE;
    pending->levels_overdue[member] = 0;
    pending->evolution_item = ITEM_NONE;
    if (!allowed)
        return;

    struct creature *creature = &adventure->player.party[member];
    if (adventure->player.bag[item] > 0)
        adventure->player.bag[item]--;
    int former = item == ITEM_NONE ? creature->species : SPECIES_NONE;
    tell(events, BATTLE_EVOLVED, adventure, member, species, 0);
    growth_evolve(creature, species);
    adventure->dex[species] = DEX_CAUGHT;
    struct creature shell;
    bool sheds = growth_shed(creature, &shell) && party_would_take(adventure, shell.species);
    offer_moves(adventure, member, since, former, events);
    offer_evolution(adventure, member, since);
    if (!sheds)
        return;
    party_welcome(game, &shell, events);
    if (!pending->has_newcomer)
        offer_moves(adventure, adventure->player.party_count - 1, since, SPECIES_NONE, events);
}
