/* battle_cue.c - how each event of a battle is acted out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/battle_cue.h"

#include "base/arith.h"
#include "battle/events.h"
#include "dex/moves.h"

enum { WORDS_FRAMES = 2, MOVE_FRAMES = 12, MOST_SHAKES = 3 };

static const struct {
    int kind;
    struct cue cue;
} cues[] = {
#define CUE(event, frames, gesture, flourish)                                                      \
    {BATTLE_##event, {frames, GESTURE_##gesture, FLOURISH_##flourish, false}},
#include "ui/battle_cues.def"
#undef CUE
};

static struct cue cue_of_move(const struct move *move) {
    if (move->aim != AIM_FOE)
        return (struct cue){.frames = MOVE_FRAMES / 3, .gesture = GESTURE_LUNGE};
    return (struct cue){MOVE_FRAMES, move->traits & TRAIT_CONTACT ? GESTURE_CHARGE : GESTURE_LUNGE,
                        flourish_of_type(move->type), .is_aimed = true};
}

struct cue battle_cue(struct event event) {
    if (event.kind == BATTLE_USED_MOVE)
        return cue_of_move(&move_table[int_clamp(event.what, 0, MOVE_COUNT - 1)]);
    if (event.kind == BATTLE_BALL_THROWN)
        return (struct cue){.frames =
                                FRAMES_PER_SHAKE * (1 + int_clamp(event.amount, 0, MOST_SHAKES))};
    for (int i = 0; i < COUNT_OF(cues); i++)
        if (cues[i].kind == event.kind)
            return cues[i].cue;
    return (struct cue){.frames = WORDS_FRAMES};
}
