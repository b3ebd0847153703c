/* rules.h - what each mode supplies. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_RULES_H
#define POKEROGUEC_GAME_RULES_H
#include "game/game_battle.h"

struct rules {
    bool is_saved;    /* a run goes on from one session to the next */
    bool has_party;   /* the player travels with creatures, and game.adventure is in use */
    bool lacks_field; /* nobody walks anywhere, so game.field is not in use */
    /* Whether the mode can be played from that setup; NULL if from any. */
    bool (*accepts)(const struct setup *setup);
    void (*start)(struct game *game, struct events *events);
    void (*list_choices)(const struct game *game, struct choices *out);
    /* Gets only commands that are among the choices. Every refusal of the mode comes from here. */
    enum refusal (*check)(const struct game *game, struct command command);
    /* Gets only commands that have passed the check. */
    void (*apply)(struct game *game, struct command command, struct events *events);
    enum result (*result)(const struct game *game);
    int (*score)(const struct game *game);
    /* Asked only in the phases of a battle; NULL for a mode that has none. */
    struct game_battle (*battle)(const struct game *game);
    void (*change_luck)(struct game *game, struct rng *rng); /* of that battle and of the foe */
    struct party_view (*team)(const struct game *game, int index); /* NULL if it has none */
    /* The mode's own state, after the phase and the field, and whether all three agree. */
    void (*codec)(struct codec *codec, struct game *game);
    /* What is large and seldom changes, or NULL. It is read before the state, and may be read again
     * into the same game, replacing what is there. */
    void (*archive_codec)(struct codec *codec, struct game *game);
};

const struct rules *rules_of_mode(enum mode mode);
static inline const struct rules *rules_of(const struct game *game) {
    return rules_of_mode(game->setup.mode);
}

#endif
