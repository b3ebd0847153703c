/* view.c - a battle as one side knows it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/view.h"

#include "battle/battle.h"
#include "battle/counters.h"
#include "battle/turn/draws.h"

bool view_knows_ability(const struct team *team, int member) {
    /* Such an ability shows by its absence too. */
    const uint64_t telltale = POINT_BIT(POINT_ON_ENTRY) | POINT_BIT(POINT_TRAPS_FOE);
    const struct creature *creature = &team->party[member];
    const uint8_t *abilities = creature_abilities(creature);
    bool odd = creature->ability != abilities[0] && creature->ability != abilities[1];
    return team->seen_abilities >> member & 1 || abilities[1] == ABILITY_NONE || odd ||
           (ability_points[abilities[0]] | ability_points[abilities[1]]) & telltale;
}

bool view_knows_item(const struct team *team, int member) {
    return team->seen_items >> member & 1 || team->party[member].item == ITEM_NONE;
}

bool view_knows_move(const struct team *team, int slot) {
    return (team->seen_slots[team->active] | team->fighter.borrowed_slots) >> slot & 1;
}

bool view_came_asleep(const struct team *team) {
    int rest = slot_of_move(team->fighter.moves, MOVE_REST);
    return team->party[team->active].status == AILMENT_SLEEP &&
           team->sleep_doubts[team->active] == 0 && !(rest >= 0 && view_knows_move(team, rest));
}

/* A creature most likely knows the last moves that its species learnt. Imprison gives away which
 * of the viewer's moves it has, so those are `certain` either way. */
static void guess_moves(struct creature *creature, int seen_slots, const uint16_t *certain) {
    uint16_t moves[LESSONS_MAX];
    int count = species_moves_by_level(creature_tutor(creature), creature->level, moves);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (!(seen_slots >> slot & 1) &&
            !(certain && slot_of_move(certain, creature->moves[slot]) >= 0))
            creature_set_move(creature, slot, MOVE_NONE);
    while (count-- > 0)
        if (!certain || slot_of_move(certain, moves[count]) < 0)
            creature_learn(creature, moves[count]);
}

static void guess_member(struct team *team, int member, const struct fighter *viewer,
                         struct rng *rng) {
    struct creature *creature = &team->party[member];
    bool active = member == team->active;
    bool imprisoning = active && team->fighter.marks & MARK_IMPRISONING;
    guess_moves(creature, team->seen_slots[member], imprisoning ? viewer->moves : NULL);
    if (!view_knows_ability(team, member)) {
        creature_draw_ability(creature, rng);
        if (active && creature->hp > 0)
            fighter_equip(&team->fighter, creature->ability, team->fighter.item);
    }
    if (!view_knows_item(team, member)) {
        creature->item = ITEM_UNKNOWN;
        if (active && creature->hp > 0) {
            fighter_equip(&team->fighter, team->fighter.ability, ITEM_UNKNOWN);
            team->fighter.choice_move = MOVE_NONE;
        }
    }
}

static void guess_party(struct team *team, const struct fighter *viewer, struct rng *rng) {
    for (int member = 0; member < team->count; member++)
        if (team->seen_members >> member & 1)
            guess_member(team, member, viewer, rng);
    for (int member = 0; member < team->count; member++) {
        if (!(team->seen_members >> member & 1) && team->party[member].hp > 0) {
            team->party[member] = team->party[team->active];
            team->party[member].item = ITEM_NONE;
            creature_restore(&team->party[member]);
        }
    }
}

static void guess_counters(struct battler *self) {
    struct team *team = self->team;
    draw_hidden_counters_again(self);
    for (int member = 0; member < team->count; member++) {
        struct turn_range range = counter_sleep_range(team, member);
        if (member != team->active && range.least < range.most)
            counter_set_sleep(team, member,
                              rng_between(&self->battle->rng, range.least, range.most));
    }
}

struct battle battle_view(const struct battle *battle, int side, struct rng rng) {
    struct battle view = *battle;
    struct battler pair[SIDE_COUNT];
    battler_pair(&view, NULL, pair);
    struct team *foes = &view.teams[other_side(side)];
    view.rng = rng;
    foes->pending = (struct order){.kind = ORDER_NONE};
    guess_party(foes, pair[side].fighter, &view.rng);
    battle_refresh(&view, other_side(side));
    guess_counters(&pair[side]);
    guess_counters(pair[side].foe);
    return view;
}

int battle_views(const struct battle *battle, int side, struct battle views[VIEWS_MAX]) {
    views[0] = battle_view(battle, side, (struct rng){0});
    const struct team *foes = &battle->teams[other_side(side)];
    if (view_knows_ability(foes, foes->active))
        return 1;
    views[1] = views[0];
    for (int i = 0; i < VIEWS_MAX; i++) {
        struct team *team = &views[i].teams[other_side(side)];
        struct creature *creature = &team->party[team->active];
        creature->ability = creature_abilities(creature)[i];
        fighter_equip(&team->fighter, creature->ability, team->fighter.item);
    }
    return VIEWS_MAX;
}
