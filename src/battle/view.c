/* view.c - a battle as one side knows it. */
#include "battle/view.h"

#include "battle/battle.h"

enum { LIKELY_TURNS_LEFT = 2 };

/* A creature most likely knows the last moves that its species learnt. */
static void guess_moves(struct creature *creature, int seen_slots) {
    uint16_t moves[LESSONS_MAX];
    int count = species_moves_by_level(creature->species, creature->level, moves);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (!(seen_slots >> slot & 1))
            creature_set_move(creature, slot, MOVE_NONE);
    while (count > 0)
        creature_learn(creature, moves[--count]);
}

static void guess_party(struct team *team) {
    for (int member = 0; member < team->count; member++)
        if (team->seen_members >> member & 1)
            guess_moves(&team->party[member], team->seen_slots[member]);
    for (int member = 0; member < team->count; member++) {
        if (!(team->seen_members >> member & 1) && team->party[member].hp > 0) {
            team->party[member] = team->party[team->active];
            creature_restore(&team->party[member]);
        }
    }
}

static void blur(uint8_t *turns) { *turns = *turns ? LIKELY_TURNS_LEFT : 0; }

static void blur_counters(struct team *team) {
    struct fighter *fighter = &team->fighter;
    int effect = move_table[fighter->locked_move].effect;
    for (int member = 0; member < team->count; member++)
        blur(&team->party[member].sleep_turns);
    blur(&fighter->confusion_turns);
    blur(&fighter->timers[TIMER_BIND]);
    blur(&fighter->timers[TIMER_DISABLE]);
    blur(&fighter->timers[TIMER_ENCORE]);
    if (effect == EFFECT_RAMPAGE || effect == EFFECT_UPROAR)
        fighter->locked_turns = 1;
}

struct battle battle_view(const struct battle *battle, int side, struct rng rng) {
    struct battle view = *battle;
    struct team *foes = &view.teams[other_side(side)];
    view.rng = rng;
    foes->pending = (struct order){.kind = ORDER_NONE};
    guess_party(foes);
    battle_refresh(&view, other_side(side));
    blur_counters(&view.teams[side]);
    blur_counters(foes);
    return view;
}
