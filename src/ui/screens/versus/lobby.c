/* lobby.c - setting up a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/versus/lobby.h"

#include "game/versus/versus.h"
#include "play/team_library.h"
#include "text/translate.h"
#include "text/versus_text.h"
#include "ui/launcher.h"
#include "ui/screens/versus/paste.h"
#include "ui/screens/versus/team_picker.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/team_card.h"

enum { FOOTER_ROWS = 1, NAME_X = 2, VALUE_X = 24, GAP_ROWS = 1, TEAM_ROWS = 1 + PARTY_MAX };
enum row { ROW_START, ROW_FIRST_TEAM, ROW_SECOND_TEAM, ROW_OPPONENT, ROW_LEVELS, ROW_COUNT };

static struct list layout(const struct ui *ui) {
    struct area body = page_body(ui, FOOTER_ROWS);
    return (struct list){area_part(body, 0, 0, body.columns, ROW_COUNT), ROW_COUNT, true};
}

static const char *team_label(const struct versus_plan *plan, int side) {
    if (plan->opponent == VERSUS_SECOND_PLAYER)
        /* TRANSLATORS: This and the next labels have 21 columns. */
        return side == SIDE_PLAYER ? _("Player 1's team") : _("Player 2's team");
    return side == SIDE_PLAYER ? _("Your team") : _("The foe's team");
}

static const char *team_value(const struct named_team *team) {
    return team->count > 0 ? team->name : _("A random team");
}

static void draw_rows(struct ui *ui) {
    const struct versus_plan *plan = &ui->launch.versus;
    const char *const rows[ROW_COUNT][2] = {
        [ROW_START] = {_("Start the battle"), ""},
        [ROW_FIRST_TEAM] = {team_label(plan, SIDE_PLAYER), team_value(&plan->teams[SIDE_PLAYER])},
        [ROW_SECOND_TEAM] = {team_label(plan, SIDE_FOE), team_value(&plan->teams[SIDE_FOE])},
        [ROW_OPPONENT] = {_("Opponent"), versus_opponent_name(plan->opponent)},
        [ROW_LEVELS] = {_("Levels"), plan->level ? _("50 for all") : _("As written")},
    };
    struct list list = layout(ui);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < ROW_COUNT; i++) {
        enum style style = list_line(&ui->canvas, list, ui_scroll(ui), i, STYLE_TEXT);
        canvas_text(&ui->canvas, NAME_X, i, VALUE_X - NAME_X - 1, card_part_style(style, STYLE_KEY),
                    rows[i][0]);
        canvas_text(&ui->canvas, VALUE_X, i, list.area.columns - VALUE_X, style, rows[i][1]);
    }
    canvas_end_pad(&ui->canvas);
}

static void draw_team(struct ui *ui, struct area area, int side) {
    const struct versus_plan *plan = &ui->launch.versus;
    struct named_team team = plan->teams[side];
    if (plan->level)
        named_team_set_level(&team, plan->level);
    canvas_line(&ui->canvas, area, STYLE_TITLE, team_value(&team));
    if (team.count > 0)
        team_card_brief(&ui->canvas, area_from(area, 0, 1), named_team_party(&team));
    else
        canvas_wrapped(&ui->canvas, area_from(area, 0, 1), STYLE_HINT,
                       _("Six trained creatures, drawn afresh for each battle."));
}

/* The two who would go first, as they would meet. A random foe is still in its ball. */
static void draw_leads(struct ui *ui, struct area area) {
    struct scene scene = {.backdrop = BACKDROP_STADIUM};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct named_team *team = &ui->launch.versus.teams[side];
        scene.performers[side == SIDE_PLAYER ? STAND_LEFT : STAND_RIGHT].species =
            team->count > 0 ? team->members[0].species : SPECIES_NONE;
    }
    if (scene.performers[STAND_RIGHT].species == SPECIES_NONE)
        scene.ball = (struct thrown_ball){.item = ITEM_POKE_BALL, .flown_percent = 100};
    scene_view_draw(&ui->canvas, area, &scene);
}

/* A screen reader reads across, so for it they go one below the other. */
static void draw_teams(struct ui *ui) {
    struct area area = area_from(page_body(ui, FOOTER_ROWS), 0, ROW_COUNT);
    if (ui->canvas.without_art) {
        for (int side = 0; side < SIDE_COUNT; side++)
            draw_team(ui,
                      area_part(area, NAME_X, side * TEAM_ROWS, TEAM_CARD_BRIEF_COLUMNS, TEAM_ROWS),
                      side);
        return;
    }
    area_take_rows(&area, GAP_ROWS);
    int spare = area.rows - GAP_ROWS - TEAM_ROWS;
    if (spare >= ART_ROWS)
        draw_leads(ui, area_take_rows(&area, spare));
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct area half =
            area_part(area, side * area.columns / 2, GAP_ROWS, area.columns / 2, TEAM_ROWS);
        draw_team(ui, area_centred(half, TEAM_CARD_BRIEF_COLUMNS, TEAM_ROWS), side);
    }
}

static const char *note_on(const struct versus_plan *plan, enum row row) {
    if (row == ROW_OPPONENT)
        return versus_opponent_description(plan->opponent);
    return row == ROW_FIRST_TEAM || row == ROW_SECOND_TEAM
               ? _("Choose from a list, or paste Showdown's text or a team code here.")
               : "";
}

static void draw(struct ui *ui) {
    page_draw(ui, _("Versus"), FOOTER_ROWS,
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    draw_teams(ui);
    draw_rows(ui);
    canvas_line(&ui->canvas, page_footer(ui, FOOTER_ROWS), STYLE_HINT,
                note_on(&ui->launch.versus, (enum row)ui_scroll(ui)->selected));
    notice_draw_in_footer(ui);
}

static void start(struct ui *ui) {
    struct launch_plan launch = ui->launch;
    launch.mode = MODE_VERSUS;
    launcher_start(ui, &launch);
}

static int side_of(enum row row) { return row == ROW_SECOND_TEAM ? SIDE_FOE : SIDE_PLAYER; }

/* `way` is -1 or 1. */
static void change(struct versus_plan *plan, enum row row, int way) {
    if (row == ROW_OPPONENT)
        plan->opponent = (plan->opponent + VERSUS_OPPONENTS + way) % VERSUS_OPPONENTS;
    else if (row == ROW_LEVELS)
        plan->level = plan->level ? 0 : VERSUS_EVEN_LEVEL;
}

static void act(struct ui *ui, enum action action) {
    enum row row = (enum row)ui_scroll(ui)->selected;
    message_line_clear(&ui->message);
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM && row == ROW_START)
        start(ui);
    else if (action == ACTION_CONFIRM && row <= ROW_SECOND_TEAM)
        team_picker_open(ui, side_of(row), team_label(&ui->launch.versus, side_of(row)));
    else if (action == ACTION_CONFIRM || action == ACTION_LEFT || action == ACTION_RIGHT)
        change(&ui->launch.versus, row, action == ACTION_LEFT ? -1 : 1);
    else
        list_act(layout(ui), ui_scroll(ui), action);
}

static void paste(struct ui *ui, int32_t character) {
    paste_open(ui, side_of((enum row)ui_scroll(ui)->selected));
    ui_screen(ui)->paste(ui, character);
}

/* At first it is the latest champion, or else the first team that can be played. */
static struct versus_plan usual_plan(void) {
    struct versus_plan plan = {
        .opponent = SKILL_LEADER, .level = VERSUS_EVEN_LEVEL, .chosen = true};
    struct team_library library = {0};
    team_library_add_own(&library);
    team_library_add_shipped(&library);
    for (int i = 0; i < library.count && plan.teams[SIDE_PLAYER].count == 0; i++)
        if (library.list[i].faults.error_count == 0)
            plan.teams[SIDE_PLAYER] = team_sheet_to_team(&library.list[i].sheet);
    team_library_free(&library);
    return plan;
}

void lobby_open(struct ui *ui) {
    static const struct screen screen = {
        .context = CONTEXT_MENU, .draw = draw, .act = act, .paste = paste};
    if (!ui->launch.versus.chosen)
        ui->launch.versus = usual_plan();
    ui_open(ui, &screen);
}

void lobby_return(struct ui *ui) {
    launcher_leave(ui);
    if (ui->done)
        return;
    screen_stack_vacate(&ui->stack);
    lobby_open(ui);
}
