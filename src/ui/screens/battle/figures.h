/* figures.h - the numbers of a forecast, each marked if it is a guess. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_FIGURES_H
#define POKEROGUEC_UI_SCREENS_BATTLE_FIGURES_H
#include "battle/threat.h"
#include "ui/widgets/canvas.h"

/* Each takes a `style` as those of creature_card.h do, and picks colours that say whether the
 * figure favours the player. */

/* The mark alone. */
void figure_guess(struct canvas *canvas, int x, int y, enum style style, bool is_guess);
/* A percentage that is 0 or 100 only if it is certain. */
void figure_chance(struct canvas *canvas, int x, int y, enum style style, int permille,
                   bool is_welcome);
enum style figure_chance_style(int permille, bool is_welcome);
/* An effectiveness in quarters. Returns the columns used. */
int figure_factor(struct canvas *canvas, int x, int y, enum style style, int effectiveness,
                  bool own_attack);
/* In HP, and as a share of `max_hp`. */
void figure_damage(struct canvas *canvas, int x, int y, enum style style,
                   const struct forecast *forecast);
void figure_share(struct canvas *canvas, int x, int y, enum style style,
                  const struct forecast *forecast, int max_hp);
void figure_knockout(struct canvas *canvas, int x, int y, enum style style,
                     const struct forecast *forecast, bool own_attack);
void figure_threat_move(struct canvas *canvas, struct area row, const struct threat *threat);

#endif
