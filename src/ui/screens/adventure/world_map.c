/* world_map.c - the maps that are known, the gyms and the League, and travelling to one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/world_map.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/trip.h"
#include "ui/steps.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/overview.h"
#include "ui/widgets/page.h"
#include "ui/widgets/prospects.h"
#include "world/world.h"

enum { FOOTER_ROWS = 4, KEY_COLUMNS = 26, RUN_MAPS = 5 };

static void draw_key(struct canvas *canvas, struct area area, const struct adventure *adventure,
                     struct point marked) {
    struct tile rival = field_view_trainer_tile(TRAINER_RIVAL, false);
    overview_draw_sites(canvas, area_take_rows(&area, SITE_COUNT), adventure,
                        atlas_site_at(adventure, marked));
    const struct {
        struct tile tile;
        const char *name;
    } signs[] = {{{STYLE_TITLE, '*'}, _("Badge won")},
                 {{STYLE_PLAYER, '@'}, _("You")},
                 {rival, _("Rival Corvin")},
                 {field_view_terrain_tile(TERRAIN_CENTER), terrain_name(TERRAIN_CENTER)},
                 {field_view_terrain_tile(TERRAIN_MART), terrain_name(TERRAIN_MART)}};
    for (int i = 0; i < COUNT_OF(signs); i++, area.y++) {
        canvas_tile(canvas, area_corner(area), signs[i].tile);
        canvas_text(canvas, area.x + 3, area.y, area.columns - 3, STYLE_HINT, signs[i].name);
    }
    if (!adventure_league_is_open(adventure))
        canvas_wrapped(canvas, (struct area){area.x, area.y, area.columns, 2}, STYLE_HINT,
                       adventure_has(adventure, CHALLENGE_SPRINT)
                           ? _("Any two badges open the League.")
                           : _("Any four badges open the League."));
}

static struct area sites_area(const struct ui *ui) {
    struct area body = page_body(ui, FOOTER_ROWS);
    return area_from(body, body.columns - KEY_COLUMNS, 0);
}

static struct area maps_area(const struct ui *ui) {
    struct area body = page_body(ui, FOOTER_ROWS);
    return area_part(body, 0, 0, body.columns - KEY_COLUMNS - 2,
                     body.rows - PROSPECTS_NEIGHBOUR_ROWS);
}

static void draw(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct point marked = *(struct point *)ui_state(ui);
    struct area body = maps_area(ui);
    char title[PHRASE_BYTES] = "";
    sentence_add(title, sizeof title, "%s  ", _("World map"));
    sentence_add(title, sizeof title, _("Level cap: %d"), adventure_level_cap(adventure));
    page_draw(ui, title, FOOTER_ROWS,
              HINTS({ACTION_BACK, _("back")}, {ACTION_NEXT_TARGET, _("next")},
                    {ui_game(ui)->phase == PHASE_WALK ? ACTION_CONFIRM : ACTION_NONE,
                     _("travel there")}));
    draw_key(&ui->canvas, sites_area(ui), adventure, marked);
    struct area footer = page_footer(ui, FOOTER_ROWS);
    overview_draw_race(&ui->canvas, footer, ui_game(ui));
    overview_describe(&ui->canvas, area_from(footer, 0, 1), ui_game(ui), marked);
    prospects_draw_neighbours(
        &ui->canvas,
        (struct area){body.x, body.y + body.rows, body.columns, PROSPECTS_NEIGHBOUR_ROWS},
        ui_game(ui));
    overview_draw(&ui->canvas, body, ui_game(ui), marked);
}

static struct point within_world(struct point map) {
    return (struct point){int_clamp(map.x, -WORLD_RADIUS, WORLD_RADIUS),
                          int_clamp(map.y, -WORLD_RADIUS, WORLD_RADIUS)};
}

static void act(struct ui *ui, enum action action) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct point *marked = ui_state(ui);
    struct point map = *marked;
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (steps_direction(action, &direction, &run)) {
        for (int i = run ? RUN_MAPS : 1; i > 0; i--)
            map = point_step(map, direction);
        *marked = within_world(map);
    } else if (action == ACTION_NEXT_TARGET) {
        int site = atlas_site_at(adventure, map);
        *marked = adventure->sites[site == SITE_NONE ? 0 : (site + 1) % SITE_COUNT];
    } else {
        ui_close(ui);
        if (action == ACTION_CONFIRM && ui_game(ui)->phase == PHASE_WALK)
            trip_to_map(ui, map);
    }
}

/* The first click on a map or a gym's name tells of it, and the second travels. */
static bool click(struct ui *ui, struct mouse mouse) {
    struct point *marked = ui_state(ui);
    struct point before = *marked;
    int site = mouse.at.y - sites_area(ui).y;
    if (area_contains(maps_area(ui), mouse.at))
        *marked = within_world(overview_map_at(maps_area(ui), ui_game(ui), before, mouse.at));
    else if (area_contains(sites_area(ui), mouse.at) && site < SITE_COUNT)
        *marked = ui_game(ui)->adventure.sites[site];
    else
        return false;
    if (point_equal(*marked, before) && mouse.button == MOUSE_LEFT)
        ui->input.passed_on = ACTION_CONFIRM;
    return true;
}

static const struct screen world_map_screen = {.context = CONTEXT_CURSOR,
                                               .state_size = sizeof(struct point),
                                               .draw = draw,
                                               .act = act,
                                               .click = click};

void world_map_open(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    int goal = adventure_goal(adventure);
    struct point *marked = ui_open(ui, &world_map_screen);
    *marked = goal == SITE_NONE ? adventure_map(adventure)->map : adventure->sites[goal];
}
