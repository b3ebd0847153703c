/* tips.h - the one-line hints that teach an adventure, with the keys in effect. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TIPS_H
#define POKEROGUEC_UI_TIPS_H
#include "config/keymap.h"
#include "game/game.h"
#include "ui/widgets/canvas.h"

/* The hint that is on show, and for how long. */
struct tips {
    int topic, steps_left;
};

/* Adds the hint on an EVENT_HINT's topic to the text in `out`. Safe for any topic. */
void tips_add_text(const struct keymap *keymap, const struct canvas *canvas, int topic, char *out,
                   size_t size);

/* After each command. A hint about the world stays on show for some steps, since a held key would
 * wipe a message. */
void tips_follow(struct tips *tips, const struct game *game, const struct events *events);
/* Gives the one on show its full time again. */
void tips_prolong(struct tips *tips);
/* Adds the one on show, if any, to the text in `out`. */
void tips_add_current(const struct tips *tips, const struct keymap *keymap,
                      const struct canvas *canvas, char *out, size_t size);

#endif
