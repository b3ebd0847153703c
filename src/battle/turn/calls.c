/* calls.c - moves that turn into another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"

/* Each of the moves offered to it is equally likely to be the one that it keeps. */
struct raffle {
    int offers;
    int winner;
};

static void offer(struct battler *user, struct raffle *raffle, int move, uint32_t barring_trait) {
    if (move != MOVE_NONE && !(move_table[move].traits & barring_trait) &&
        draw_one_in(user, ++raffle->offers))
        raffle->winner = move;
}

static int any_move(struct battler *user) {
    if (watched_move(user))
        user->probe->dice.settled = true; /* there will be one, whichever it is */
    int move = MOVE_NONE;
    do
        move = 1 + draw_below(user, MOVE_COUNT - 1);
    while (move_table[move].traits & TRAIT_NO_METRONOME);
    return move;
}

static int move_of_party(struct battler *user) {
    const struct team *team = user->team;
    struct raffle raffle = {0, MOVE_NONE};
    for (int member = 0; member < team->count; member++)
        for (int slot = 0; member != team->active && slot < MOVE_SLOTS; slot++)
            offer(user, &raffle, team->party[member].moves[slot], TRAIT_NO_ASSIST);
    return raffle.winner;
}

static int move_in_sleep(struct battler *user) {
    const struct fighter *fighter = user->fighter;
    if (user->creature->status != AILMENT_SLEEP) {
        fails_for(user, OBSTACLE_AWAKE);
        return MOVE_NONE;
    }
    struct raffle raffle = {0, MOVE_NONE};
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        offer(user, &raffle, fighter->moves[slot], TRAIT_NO_SLEEP_TALK);
    bool has_pp = raffle.offers > 0 && fighter->pp[slot_of_move(fighter->moves, raffle.winner)] > 0;
    return has_pp ? raffle.winner : MOVE_NONE;
}

/* Only a move aimed at the foe, so never one that calls another in its turn. */
static int move_in_mirror(const struct battler *user) {
    int move = user->fighter->last_move_taken;
    bool mirrored = move_table[move].aim == AIM_FOE && !(move_table[move].traits & TRAIT_NO_MIRROR);
    return mirrored && slot_of_move(user->foe->fighter->moves, move) >= 0 ? move : MOVE_NONE;
}

int move_called_by(struct battler *user, int move) {
    switch (move_table[move].effect) {
    case EFFECT_METRONOME:
        return any_move(user);
    case EFFECT_ASSIST:
        return move_of_party(user);
    case EFFECT_SLEEP_TALK:
        return move_in_sleep(user);
    case EFFECT_MIRROR_MOVE:
        return move_in_mirror(user);
    case EFFECT_NATURE_POWER:
        return MOVE_SWIFT;
    default:
        return MOVE_NONE;
    }
}
