/* field_view.h - a field as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_FIELD_VIEW_H
#define POKEROGUEC_UI_WIDGETS_FIELD_VIEW_H
#include "field/level_state.h"
#include "field/trainers.h"
#include "ui/widgets/canvas.h"

struct tile field_view_terrain_tile(enum terrain terrain);
struct tile field_view_trainer_tile(enum trainer_kind kind, bool beaten);
struct tile field_view_enemy_tile(const struct actor *enemy);
/* What is drawn on a cell of a level, but for the player. */
struct tile field_view_level_tile(const struct level_state *state, const struct field *field,
                                  struct point cell);
/* The mark that this shows, or NULL. */
const struct mark *field_view_level_mark(const struct level_state *state, const struct field *field,
                                         struct point cell);
/* Gives what has been drawn there the mark's own colour, if it has one. */
void field_view_tint(struct canvas *canvas, struct point at, const struct mark *mark);
/* Where a cell is drawn: a place goes in the middle of the area. */
struct point field_view_spot(struct area area, const struct place *place, struct point cell);
/* The reverse; false if no cell is drawn there. */
bool field_view_cell(struct area area, const struct place *place, struct point spot,
                     struct point *out);
void field_view_lay_ground(const struct place *place, const struct tile of_terrain[TERRAIN_COUNT],
                           struct tile out[GRID_HEIGHT][GRID_WIDTH]);

/* Each fills the area and puts the cursor on the player. */
void field_view_draw_tiles(struct canvas *canvas, struct area area, const struct field *field,
                           struct tile tiles[GRID_HEIGHT][GRID_WIDTH], enum style player_style);
void field_view_draw_map(struct canvas *canvas, struct area area, const struct field *field);
void field_view_draw_level(struct canvas *canvas, struct area area, const struct level_state *state,
                           const struct field *field);

#endif
