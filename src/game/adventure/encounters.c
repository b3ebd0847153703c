/* encounters.c - meeting someone on the road: what is on offer, and taking it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/encounters.h"

#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"

enum {
    /* Twice the base stat, and the genes, of a middling creature. */
    USUAL_TALENT = 140,
    LONGEST_ODDS = 10,
    SHORTEST_ODDS = 90,
};
_Static_assert(ENCOUNTER_COUNT <= 64, "encounters_met has a bit for each");

static int usual_stat(const struct adventure *adventure) {
    return USUAL_TALENT * adventure_level_cap(adventure) / 100 + 5;
}

int encounter_threshold(const struct adventure *adventure, const struct need *need) {
    if (need->kind == NEED_STAT)
        return usual_stat(adventure) * need->amount / 100;
    if (need->kind == NEED_VETERAN)
        return int_max(traveller_top_level(&adventure->player) - need->amount, 1);
    return need->amount;
}

static bool has_attack_of_type(const struct creature *creature, int type) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (move_is_damaging(creature->moves[slot]) &&
            move_table[creature->moves[slot]].type == type)
            return true;
    return false;
}

static bool meets(const struct adventure *adventure, const struct need *need,
                  const struct creature *creature) {
    int threshold = encounter_threshold(adventure, need);
    switch (need->kind) {
    case NEED_NOTHING:
        return true;
    case NEED_MOVE_TYPE:
        return has_attack_of_type(creature, need->what);
    case NEED_STAT:
        return creature->stats[need->what] >= threshold;
    case NEED_VETERAN:
        return creature->level >= threshold;
    case NEED_VARIETY:
        return traveller_type_count(&adventure->player) >= threshold;
    case NEED_TYPE:
    case NEED_MOVE:
        break;
    }
    for (int i = 0; i < need->among.count; i++)
        if (need->kind == NEED_TYPE ? species_has_type(creature->species, need->among.ids[i])
                                    : creature_knows(creature, need->among.ids[i]))
            return true;
    return false;
}

bool encounter_takes_member(const struct option *option) {
    bool takes = option->tested_stat != STAT_HP ||
                 (option->need.kind != NEED_NOTHING && option->need.kind != NEED_VARIETY);
    for (int branch = 0; branch < BRANCH_COUNT; branch++)
        for (int i = 0; i < STAKES_MAX; i++)
            takes |= stake_concerns_member(option->stakes[branch][i].kind);
    return takes;
}

static int odds(const struct adventure *adventure, const struct option *option,
                const struct creature *creature) {
    if (option->tested_stat == STAT_HP)
        return option->percent;
    return int_clamp(option->percent * creature->stats[option->tested_stat] / usual_stat(adventure),
                     LONGEST_ODDS, SHORTEST_ODDS);
}

struct terms encounter_terms(const struct game *game, int option, int member) {
    const struct adventure *adventure = &game->adventure;
    const struct option *row = encounter_option(game, option);
    const struct creature *creature = &adventure->player.party[member];
    struct terms terms = {.percent = odds(adventure, row, creature)};
    if (!meets(adventure, &row->need, creature))
        terms.hindrance = HINDRANCE_NEED;
    else if (creature->hp == 0 && encounter_takes_member(row))
        terms.hindrance = HINDRANCE_FAINTED;

    for (int branch = 0; branch < BRANCH_COUNT; branch++) {
        for (int i = 0; i < STAKES_MAX && row->stakes[branch][i].kind != STAKE_NONE; i++) {
            struct stake stake;
            if (stake_work_out(game, &row->stakes[branch][i], member, &stake)) {
                terms.stakes[branch][terms.counts[branch]++] = stake;
            } else if (terms.hindrance == HINDRANCE_NONE) {
                terms.hindrance = HINDRANCE_STAKE;
                terms.lacking = stake;
            }
        }
    }
    return terms;
}

int encounter_first_taker(const struct game *game, int option) {
    for (int member = 0; member < game->adventure.player.party_count; member++)
        if (encounter_terms(game, option, member).hindrance == HINDRANCE_NONE)
            return member;
    return -1;
}

static bool has_met(const struct adventure *adventure, int encounter) {
    return adventure->encounters_met >> encounter & 1;
}

int encounter_count_met(const struct adventure *adventure) {
    int count = 0;
    for (int encounter = 1; encounter < ENCOUNTER_COUNT; encounter++)
        count += has_met(adventure, encounter);
    return count;
}

/* Of the pending one. The more that this party could do there, the likelier it is. */
static int weight(const struct game *game) {
    int open = 0;
    for (int option = 0; option < encounter_option_count(game->adventure.pending.encounter);
         option++)
        open += encounter_first_taker(game, option) >= 0;
    return open >= 2 ? 4 : open;
}

void encounter_meet(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct pending *pending = &adventure->pending;
    pending->encounter_seed = (uint32_t)rng_next(&adventure->rng);
    int chosen = ENCOUNTER_NONE;
    for (int encounter = 1, total = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        if (has_met(adventure, encounter) ||
            encounter_table[encounter].badges > adventure_badge_count(adventure))
            continue;
        pending->encounter = (uint8_t)encounter;
        int own = weight(game);
        total += own;
        if (own > 0 && rng_chance(&adventure->rng, own, total))
            chosen = encounter;
    }
    pending->encounter = (uint8_t)chosen;
    pending->resume_phase = game->phase;
    if (chosen != ENCOUNTER_NONE)
        adventure->encounters_met |= UINT64_C(1) << chosen;
    events_push(events, (struct event){.kind = EVENT_ENCOUNTER_MET, .what = chosen});
    aftermath_settle(game, events);
}

void encounter_list_choices(const struct adventure *adventure, struct choices *out) {
    choices_add(out, (struct choice){.kind = COMMAND_LEAVE});
    choices_add(out, (struct choice){COMMAND_PICK,
                                     {encounter_option_count(adventure->pending.encounter) - 1,
                                      adventure->player.party_count - 1}});
}

enum refusal encounter_check(const struct game *game, struct command command) {
    int option = command.arguments[0], member = command.arguments[1];
    if (command.kind == COMMAND_LEAVE)
        return REFUSAL_NONE;
    if (member > 0 && !encounter_takes_member(encounter_option(game, option)))
        return REFUSAL_NOT_NOW;
    return encounter_terms(game, option, member).hindrance == HINDRANCE_NONE ? REFUSAL_NONE
                                                                             : REFUSAL_NOT_OPEN;
}

static void settle_branch(struct game *game, const struct terms *terms, enum branch branch,
                          int member, struct events *events) {
    for (int i = 0; i < terms->counts[branch]; i++)
        stake_settle(game, terms->stakes[branch][i], member, events);
}

static void take(struct game *game, int option, int member, struct events *events) {
    struct terms terms = encounter_terms(game, option, member);
    settle_branch(game, &terms, BRANCH_SURE, member, events);
    if (terms.percent == 0)
        return;
    bool won = rng_chance(&game->adventure.rng, terms.percent, 100);
    events_push(events, (struct event){.kind = EVENT_LUCK, .what = won});
    settle_branch(game, &terms, won ? BRANCH_WON : BRANCH_LOST, member, events);
}

void encounter_answer(struct game *game, struct command command, struct events *events) {
    if (command.kind == COMMAND_PICK)
        take(game, command.arguments[0], command.arguments[1], events);
    game->adventure.pending.encounter = ENCOUNTER_NONE;
    aftermath_settle(game, events);
}

void encounter_codec(struct codec *codec, struct pending *pending) {
    CODEC_SINCE(codec, 2, ENCOUNTER_NONE, codec_u8, &pending->encounter, 0, ENCOUNTER_COUNT - 1);
    if (pending->encounter != ENCOUNTER_NONE)
        codec_u32(codec, &pending->encounter_seed);
}
