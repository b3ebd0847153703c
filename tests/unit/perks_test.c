/* perks_test.c - walks the abilities, held items and charms, so that no row quietly does nothing.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/view.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "text/dex_names.h"

#include <string.h>

enum { BATTLES_MAX = 20000, TURNS = 12 };

struct holding {
    int ability, item, charm;
};

static const struct perk *first_perk(struct holding holding) {
    if (holding.charm)
        return charm_perks[holding.charm];
    return holding.item ? item_perks[holding.item] : ability_perks[holding.ability];
}

/* With these, any item at all would make a difference. */
static void forget_item_moves(struct creature *creature) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int effect = move_table[creature->moves[slot]].effect;
        if (effect == EFFECT_THIEF || effect == EFFECT_KNOCK_OFF || effect == EFFECT_TRICK ||
            effect == EFFECT_METRONOME)
            creature_set_move(creature, slot, MOVE_NONE);
    }
}

/* The same battle whoever holds what, with the species and the foe that `perk` asks for. */
static struct battle draw_battle(uint64_t seed, struct holding holding, const struct perk *perk,
                                 struct events *events) {
    struct rng rng = {seed};
    struct battle drawn = arena_draw_battle(&rng, NULL);
    struct party_view parties[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct team *team = &drawn.teams[side];
        parties[side] = (struct party_view){team->party, team->count};
        for (struct creature *member = team->party; member < team->party + team->count; member++) {
            member->species = perk->species[0] ? perk->species[0] : member->species;
            member->ability = (uint8_t)(side == SIDE_PLAYER ? holding.ability : perk->foe_ability);
            member->item = (uint8_t)(side == SIDE_PLAYER ? holding.item : ITEM_NONE);
            if (perk->point != POINT_BLOCKS_ITEM_LOSS)
                forget_item_moves(member);
            member->pp[0] = member->pp[0] > 0;
            if (side == SIDE_PLAYER && perk->point == POINT_BLOCKS_ITEM_LOSS)
                member->item = ITEM_EVERSTONE;
        }
    }
    struct battle battle;
    events->count = 0;
    struct charms charms[SIDE_COUNT] = {{holding.charm != CHARM_NONE, {(uint8_t)holding.charm}}};
    battle_start_with_charms(&battle, drawn.kind, parties, charms, rng, events);
    for (int per = PER_SPECIES; per < PER_COUNT; per++)
        battle.teams[SIDE_PLAYER].counts[per] = 10;
    return battle;
}

/* Being named in the log is not yet doing something. */
static bool is_announcement(struct event event) {
    return event.kind == BATTLE_ABILITY_TOOK_EFFECT || event.kind == BATTLE_ITEM_TOOK_EFFECT ||
           event.kind == BATTLE_ITEM_USED_UP || event.kind == BATTLE_CHARM_TOOK_EFFECT;
}

static bool same_events(const struct events *with, const struct events *without) {
    int count = 0;
    for (int i = 0; i < with->count; i++)
        if (!is_announcement(with->list[i]) &&
            (count == without->count ||
             memcmp(&with->list[i], &without->list[count++], sizeof *with->list) != 0))
            return false;
    return count == without->count;
}

static bool is_announced(const struct events *events) {
    for (int i = 0; i < events->count; i++)
        if (is_announcement(events->list[i]))
            return true;
    return false;
}

static bool ever_matters(struct holding holding) {
    static struct events events[2];
    const struct perk *perk = first_perk(holding);
    /* A perk that draws a number changes all that follows, so it must be seen to act. */
    bool draws = perk->one_in || perk->point == POINT_HASTE;
    for (uint64_t seed = 0; seed < BATTLES_MAX; seed++) {
        struct battle with = draw_battle(seed, holding, perk, &events[0]);
        struct battle without = draw_battle(seed, (struct holding){0}, perk, &events[1]);
        struct rng orders[2] = {{seed}, {seed}};
        while (same_events(&events[0], &events[1]) && !with.verdict && with.turn < TURNS) {
            arena_step(&with, &orders[0], &events[0]);
            arena_step(&without, &orders[1], &events[1]);
        }
        if (draws ? is_announced(&events[0]) : !same_events(&events[0], &events[1]))
            return true;
    }
    return false;
}

START_TEST(every_ability_that_says_that_it_does_something_in_battle_does) {
    for (int ability = ABILITY_NONE + 1; ability < ABILITY_COUNT; ability++) {
        bool inert = ability == ABILITY_STENCH || ability == ABILITY_ILLUMINATE ||
                     ability == ABILITY_LIGHTNING_ROD;
        ck_assert((ability_perks[ability]->point == POINT_NONE) == inert);
        if (!inert && ability_perks[ability]->point < POINT_EXPERIENCE)
            ck_assert_msg(ever_matters((struct holding){.ability = ability}), "%s",
                          dex_name(DEX_ABILITY, ability));
    }
}
END_TEST

/* The adventure's tests have those that act away from the turn. */
START_TEST(every_held_item_does_something) {
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        int point = item_perks[item]->point;
        ck_assert((point != POINT_NONE) == (item_table[item].kind == ITEM_KIND_HELD));
        if (point != POINT_NONE && point < POINT_EXPERIENCE)
            ck_assert_msg(ever_matters((struct holding){.item = item}), "%s",
                          dex_name(DEX_ITEM, item));
    }
}
END_TEST

START_TEST(every_charm_does_something_and_each_family_has_several) {
    int families[FAMILY_COUNT] = {0};
    for (int charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++) {
        families[charm_table[charm].family]++;
        ck_assert_int_ne(charm_perks[charm]->point, POINT_NONE);
        if (charm_perks[charm]->point < POINT_EXPERIENCE)
            ck_assert_msg(ever_matters((struct holding){.charm = charm}), "%s",
                          dex_name(DEX_CHARM, charm));
    }
    for (int family = 0; family < FAMILY_COUNT; family++)
        ck_assert_int_ge(families[family], 4);
}
END_TEST

/* Which also shows that the comparison finds no difference where there is none. */
START_TEST(the_stand_in_for_an_unknown_item_does_nothing) {
    ck_assert(!ever_matters((struct holding){.item = ITEM_UNKNOWN}));
}
END_TEST

Suite *test_suite(void) {
    return SUITE("perks", every_ability_that_says_that_it_does_something_in_battle_does,
                 every_held_item_does_something,
                 every_charm_does_something_and_each_family_has_several,
                 the_stand_in_for_an_unknown_item_does_nothing);
}
