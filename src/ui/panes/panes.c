/* panes.c - what goes where in the room that an adventure's screen leaves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/panes/panes.h"

#include "ui/panes/log_pane.h"
#include "ui/panes/team_panes.h"
#include "ui/panes/world_panes.h"

enum { MAPS_ROWS = 14, MAPS_TALL_ROWS = 17, NEARBY_ROWS = 11, LOG_FEWEST_ROWS = 8 };

/* A click on the pane that is drawn next opens its page, where the key would. It takes all the
 * room that is left, of which each later pane takes a part in turn. */
static void link_to(struct ui *ui, struct area room, enum action action) {
    bool applies = action_table[action].contexts & 1U << ui_screen(ui)->context;
    hotspots_add_key(&ui->canvas.hotspots, room, applies ? action : ACTION_NONE);
}

static void draw_two_columns(struct ui *ui, struct area left, struct area right) {
    const struct game *game = ui_game(ui);
    link_to(ui, left, ACTION_PARTY);
    /* Many charms need the rows more, to say what each does. */
    party_pane_draw(&ui->canvas, &left, &game->adventure.player,
                    game->adventure.player.charms.count <= CHARMS_MAX / 2);
    link_to(ui, left, ACTION_CHARMS);
    charms_pane_draw(&ui->canvas, &left, &game->adventure.player.charms, 0);
    if (area_is_empty(right))
        return;
    link_to(ui, right, ACTION_WORLD_MAP);
    goal_pane_draw(&ui->canvas, &right, game);
    maps_pane_draw(&ui->canvas, area_take_rows(&right, MAPS_TALL_ROWS), game);
    link_to(ui, right, ACTION_BAG);
    bag_pane_draw(&ui->canvas, right, game);
}

static void draw_one_column(struct ui *ui, struct area column) {
    const struct game *game = ui_game(ui);
    link_to(ui, column, ACTION_PARTY);
    party_pane_draw(&ui->canvas, &column, &game->adventure.player, false);
    link_to(ui, column, ACTION_CHARMS);
    charms_pane_draw(&ui->canvas, &column, &game->adventure.player.charms, MAPS_ROWS);
    link_to(ui, column, ACTION_WORLD_MAP);
    maps_pane_draw(&ui->canvas, column, game);
}

static void draw_below(struct ui *ui, struct area area) {
    const struct game *game = ui_game(ui);
    bool walks = game->phase == PHASE_WALK || game->phase == PHASE_LEVEL;
    link_to(ui, area, ACTION_NEARBY);
    if (walks && area.rows >= NEARBY_ROWS + LOG_FEWEST_ROWS)
        nearby_pane_draw(&ui->canvas, area_take_rows(&area, NEARBY_ROWS), game);
    link_to(ui, area, ACTION_MESSAGE_LOG);
    log_pane_draw(&ui->canvas, area, &ui->session.journal);
}

void panes_draw(struct ui *ui) {
    const struct layout *layout = &ui->layout;
    if (!ui_game(ui) || ui_game(ui)->setup.mode != MODE_ADVENTURE)
        return;
    struct point cursor = ui->canvas.cursor;
    if (!area_is_empty(layout->panes.left))
        draw_two_columns(ui, layout->panes.left, layout->panes.right);
    else if (!area_is_empty(layout->panes.right))
        draw_one_column(ui, layout->panes.right);
    if (!area_is_empty(layout->panes.below))
        draw_below(ui, layout->panes.below);
    ui->canvas.cursor = cursor;
}
