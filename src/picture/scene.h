/* scene.h - one moment of a battle as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_SCENE_H
#define POKEROGUEC_PICTURE_SCENE_H
#include "picture/backdrop.h"
#include "picture/flourish.h"
#include "picture/physique.h"

enum stand { STAND_LEFT, STAND_RIGHT, STAND_COUNT };

struct performer {
    int species; /* SPECIES_NONE while the stand is empty */
    enum art_pose pose;
    int ahead_percent; /* towards the other, of its own room; -100 is out of sight */
    int sunk_percent;
    bool flashes;
};

/* It goes from the left stand to the right one. */
struct thrown_ball {
    int item; /* ITEM_NONE for no ball */
    int flown_percent;
    int tilt; /* -1, 0 or 1 */
    bool has_caught;
};

struct scene {
    enum backdrop backdrop;
    int variation;
    bool is_deserted; /* it is the backdrop alone */
    enum weather weather;
    int clock; /* in frames, for what drifts */
    struct performer performers[STAND_COUNT];
    struct thrown_ball ball;
    struct {
        enum flourish_id id;
        enum stand from, to;
        int permille;
    } flourish;
};

/* Where things are in a picture of some size, in pixels. */
struct stage {
    int width, height;
    int room_width, room_height; /* for each creature */
    int floor;                   /* the row below their feet */
    int middles[STAND_COUNT];
};

struct stage stage_of_size(int width, int height);
/* The column that the performer's middle has moved to. */
int scene_column(const struct scene *scene, const struct stage *stage, enum stand stand);
/* Its middle and radius, in subpixels. */
struct joint scene_ball(const struct scene *scene, const struct stage *stage);
/* Of the flourish, for creatures of those heights. Returns how many. */
int scene_sparks(const struct scene *scene, const struct stage *stage,
                 const int heights[STAND_COUNT], struct spark out[SPARKS_MAX]);
/* The same for what falls or blows. */
int scene_weather(const struct scene *scene, const struct stage *stage,
                  struct spark out[SPARKS_MAX]);

/* A new pixmap. The figures are the performers' pictures, each facing the other. */
struct pixmap scene_paint(const struct scene *scene, const struct stage *stage,
                          const struct pixmap figures[STAND_COUNT]);

#endif
