/* rules.h - what each mode supplies. */
#ifndef POKEROGUEC_GAME_RULES_H
#define POKEROGUEC_GAME_RULES_H
#include "game/game.h"

struct rules {
    void (*start)(struct game *game, struct events *events);
    void (*list_choices)(const struct game *game, struct choices *out);
    /* Gets only commands that are among the choices. */
    enum refusal (*apply)(struct game *game, struct command command, struct events *events);
    enum result (*result)(const struct game *game);
    int (*score)(const struct game *game);
    /* The mode's own state, after the phase and the field, and whether all three agree. */
    void (*codec)(struct codec *codec, struct game *game);
    /* What is large and seldom changes, or NULL. It is read before the state, and may be read again
     * into the same game, replacing what is there. */
    void (*archive_codec)(struct codec *codec, struct game *game);
};

const struct rules *rules_of(const struct game *game);

#endif
