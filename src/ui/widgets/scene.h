/* scene.h - a field as a picture. */
#ifndef POKEROGUEC_UI_WIDGETS_SCENE_H
#define POKEROGUEC_UI_WIDGETS_SCENE_H
#include "field/stage.h"
#include "field/trainers.h"
#include "ui/widgets/canvas.h"

struct tile scene_terrain_tile(enum terrain terrain);
struct tile scene_trainer_tile(enum trainer_kind kind, bool beaten);

/* Each fills the map area and puts the cursor on the player. */
void scene_draw_map(struct canvas *canvas, const struct field *field);
void scene_draw_level(struct canvas *canvas, const struct stage *stage, const struct field *field);

#endif
