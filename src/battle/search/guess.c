/* guess.c - battles that might lie behind what one side sees. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/guess.h"

#include "battle/battle.h"
#include "battle/instinct.h"
#include "battle/view.h"

#include <stdlib.h>

enum { REDRAWS = 4 };

/* What the creatures seen so far suggest about their team. */
struct impression {
    int level;
    int stat_total;
    bool raised; /* as in an adventure, so that each knows the latest moves of its species */
    uint32_t shuffle;
};

/* A draw. Each of the latest moves shown raises the odds by how many others it might have been,
 * and any other move settles it. */
static bool seems_raised(const struct team *team, struct rng *rng) {
    enum { EVEN = 16, SURE = 1000 };
    int odds = EVEN;
    for (int member = 0; member < team->count; member++) {
        const struct creature *creature = &team->party[member];
        uint16_t moves[LESSONS_MAX];
        if (!team->seen_slots[member])
            continue;
        int count = species_moves_by_level(creature_tutor(creature), creature->level, moves);
        for (int slot = 0; count > MOVE_SLOTS && slot < MOVE_SLOTS; slot++) {
            if (!(team->seen_slots[member] >> slot & 1))
                continue;
            if (slot_of_move(&moves[count - MOVE_SLOTS], creature->moves[slot]) < 0)
                return false;
            odds = int_min(SURE, odds * count / MOVE_SLOTS);
        }
    }
    return rng_chance(rng, odds, odds + 2 * EVEN);
}

static struct impression impression_of(const struct team *team, struct rng *rng) {
    const struct creature *active = &team->party[team->active];
    struct impression impression = {active->level, species_stat_total(active->species),
                                    seems_raised(team, rng), active->shuffle};
    int count = 1;
    for (int member = 0; member < team->count; member++) {
        if (member != team->active && team->seen_members >> member & 1) {
            impression.level += team->party[member].level;
            impression.stat_total += species_stat_total(team->party[member].species);
            count++;
        }
    }
    impression.level /= count;
    impression.stat_total /= count;
    return impression;
}

static void draw_moves(struct creature *creature, int seen_slots, bool latest, struct rng *rng) {
    uint16_t moves[LESSONS_MAX];
    int count = species_moves_by_level(creature_tutor(creature), creature->level, moves);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (!(seen_slots >> slot & 1))
            creature_set_move(creature, slot, MOVE_NONE);
    while (count > 0 && creature_knows(creature, MOVE_NONE)) {
        int pick = latest ? count - 1 : rng_below(rng, count);
        creature_learn(creature, moves[pick]);
        moves[pick] = moves[--count];
    }
}

/* A team that was raised has species of like strength. Any other might have any. */
static struct creature draw_stranger(const struct impression *impression, struct rng *rng) {
    int species = rng_between(rng, 1, SPECIES_COUNT - 1);
    for (int i = 0; impression->raised && i < REDRAWS; i++) {
        int other = rng_between(rng, 1, SPECIES_COUNT - 1);
        if (abs(species_stat_total(other) - impression->stat_total) <
            abs(species_stat_total(species) - impression->stat_total))
            species = other;
    }
    struct creature creature = creature_standard(species, impression->level);
    creature.shuffle = impression->shuffle;
    creature_draw_ability(&creature, rng);
    creature_draw_gender(&creature, rng);
    return creature;
}

/* Whether the active creature would have passed over a far better move than any it has used. */
static bool is_holding_back(const struct battle *world, int side) {
    const struct team *team = &world->teams[side];
    if (!team->fighter.last_move || team->vacancy || world->teams[other_side(side)].vacancy ||
        !(battle_fighter(world, other_side(side))->marks & MARK_HAS_ACTED))
        return false;
    int best[2] = {0};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        bool seen = view_knows_move(team, slot);
        int move = team->fighter.moves[slot];
        if (move)
            best[seen] = int_max(best[seen], instinct_rate(world, side, order_move(slot)));
    }
    return 2 * best[false] > 3 * best[true];
}

static void draw_item(struct team *team, int member, struct rng *rng) {
    struct creature *creature = &team->party[member];
    do
        creature->item = (uint8_t)rng_below(rng, ITEM_COUNT);
    while (item_table[creature->item].kind != ITEM_KIND_HELD);
    if (member == team->active && creature->hp > 0)
        fighter_equip(&team->fighter, team->fighter.ability, creature->item);
}

static void draw_team(struct battle *world, int side, struct rng *rng) {
    struct team *team = &world->teams[side];
    struct impression impression = impression_of(team, rng);
    /* The view has made those of an imprisoner agree with what they bar. */
    bool moves_are_set = team->fighter.marks & MARK_IMPRISONING;
    for (int member = 0; member < team->count; member++) {
        struct creature *creature = &team->party[member];
        if (!(team->seen_members >> member & 1)) {
            bool fainted = creature->hp == 0;
            *creature = draw_stranger(&impression, rng);
            creature->hp = fainted ? 0 : creature->hp;
        }
        if (!view_knows_item(team, member))
            draw_item(team, member, rng);
        if (member != team->active || !moves_are_set)
            draw_moves(creature, team->seen_slots[member], impression.raised, rng);
    }
    battle_refresh(world, side);
    for (int i = 0; i < REDRAWS && !moves_are_set && is_holding_back(world, side); i++) {
        draw_moves(&team->party[team->active], team->seen_slots[team->active], impression.raised,
                   rng);
        battle_refresh(world, side);
    }
}

struct battle guess_world(const struct battle *battle, int side, struct rng *rng) {
    struct battle world = battle_view(battle, side, (struct rng){rng_next(rng)});
    draw_team(&world, other_side(side), rng);
    return world;
}
