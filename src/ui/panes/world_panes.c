/* world_panes.c - the goal, the maps around and the things nearby, in panes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/panes/world_panes.h"

#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/narration.h"
#include "text/rival_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/overview.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/prospects.h"
#include "ui/widgets/sights.h"
#include "ui/widgets/world_status.h"

enum { OVERVIEW_FEWEST_ROWS = 3 };

void goal_pane_draw(struct canvas *canvas, struct area *column, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    int site = adventure_goal(adventure), charm = overview_known_charm(game, site);
    char goal[PHRASE_BYTES] = "", foes[SENTENCE_BYTES_MAX] = "";
    world_status_describe_goal(game, goal);
    if (site != SITE_NONE)
        sentence_add(foes, sizeof foes, _("Expect foes of up to level %d."),
                     opponents_site_level(adventure, site));
    if (charm != CHARM_NONE)
        sentence_add(foes, sizeof foes, _("The leader's charm: %s"), dex_name(DEX_CHARM, charm));
    int columns = pane_inside(*column).columns;
    int rows = display_rows(goal, columns) + display_rows(foes, columns) + 1 + SITE_COUNT;
    /* TRANSLATORS: The title of a box about the next gym. */
    struct area area = pane_draw(canvas, area_take_rows(column, rows + PANE_FRAME_ROWS), _("Goal"));
    pane_add_text(canvas, &area, STYLE_TITLE, goal);
    pane_add_text(canvas, &area, STYLE_TEXT, foes);
    overview_draw_sites(canvas, area_from(area, 0, 1), adventure, SITE_NONE);
}

/* The neighbours have the first claim on the rows, then the rival, and the picture gets the rest.
 */
void maps_pane_draw(struct canvas *canvas, struct area pane, const struct game *game) {
    struct area area = pane_draw(canvas, pane, _("World map"));
    char standing[SENTENCE_BYTES_MAX] = "";
    rival_add_standing(game, standing, sizeof standing);
    int neighbour_rows = area.rows >= PROSPECTS_NEIGHBOUR_ROWS ? PROSPECTS_NEIGHBOUR_ROWS : 0;
    int picture_rows = area.rows - neighbour_rows - display_rows(standing, area.columns);
    if (picture_rows >= OVERVIEW_FEWEST_ROWS)
        overview_draw(canvas, area_take_rows(&area, picture_rows), game,
                      adventure_map(&game->adventure)->map);
    if (neighbour_rows > 0)
        prospects_draw_neighbours(canvas, area_take_rows(&area, neighbour_rows), game);
    if (picture_rows >= 0)
        pane_add_text(canvas, &area, STYLE_RIVAL, standing);
}

void nearby_pane_draw(struct canvas *canvas, struct area pane, const struct game *game) {
    /* TRANSLATORS: The title of a box that lists what is on the map, nearest first. */
    struct area area = pane_draw(canvas, pane, _("Nearby"));
    struct point at = game->field.player.at;
    for (struct point cell = sights_next(game, at, false); !point_equal(cell, at) && area.rows > 0;
         cell = sights_next(game, cell, false))
        sights_draw_line(canvas, area_take_rows(&area, 1), STYLE_TEXT, game, cell);
}
