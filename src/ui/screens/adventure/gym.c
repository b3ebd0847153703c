/* gym.c - the level inside a gym, the League or a landmark. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/gym.h"

#include "field/props.h"
#include "game/adventure/adventure.h"
#include "game/adventure/dungeon.h"
#include "text/display.h"
#include "text/dungeon_text.h"
#include "text/narration.h"
#include "text/translate.h"
#include "ui/screens/adventure/floor_trip.h"
#include "ui/screens/adventure/look.h"
#include "ui/screens/adventure/pages.h"
#include "ui/send.h"
#include "ui/steps.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/level_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/status_row.h"

#include <string.h>

enum { INSTRUCTIONS_ROW = -3 };

/* `y` counts from the level's top row. */
static void draw_caption(struct ui *ui, int y, enum style style, const char *text) {
    struct area map = ui->layout.field.map;
    int top = field_view_spot(map, &ui_game(ui)->field.place, (struct point){0, 0}).y - map.y;
    int x = int_max(map.columns - display_columns(text), 0) / 2;
    if (top + y >= 0 && top + y < map.rows)
        canvas_wrapped(&ui->canvas, area_from(map, x, top + y), style, text);
}

/* What a level says as it starts is how it works, so that stays on show. */
static void draw_instructions(struct ui *ui, const struct level *level) {
    if (level->rule_count == 0 || level->rules[0].trigger != TRIGGER_START ||
        level->action_count == 0 || level->actions[0].kind != DO_SAY)
        return;
    const char *text = level_text(level->actions[0].text);
    if (message_line_is_empty(&ui->message) || !strstr(ui->message.text, text))
        draw_caption(ui, INSTRUCTIONS_ROW, STYLE_TEXT, text);
}

static void draw_captions(struct ui *ui) {
    const struct game *game = ui_game(ui);
    const struct visited_map *visited = adventure_map(&game->adventure);
    const struct level_state *state = &game->level_state;
    struct point cursor = ui->canvas.cursor;
    draw_instructions(ui, state->level);
    if (game->adventure.dungeon.kind == DUNGEON_LANDMARK)
        draw_caption(ui, -1, STYLE_TITLE,
                     landmark_floor_text(landmark_at(game->setup.seed, visited->map),
                                         visited->dungeons.floor)
                         .text);
    for (int mark = 0, y = game->field.place.height; mark < LEVEL_MARKS; mark++) {
        const struct mark *door = &state->level->marks[mark];
        if (door->need_count > 0 && !(state->open_doors & mark_bit(mark)))
            draw_caption(ui, y++,
                         dungeon_door_opener(&game->adventure, door) ? STYLE_GOOD : STYLE_HINT,
                         dungeon_door_text(&game->adventure, door, level_mark_letter(mark)).text);
    }
    ui->canvas.cursor = cursor;
}

static void draw(struct ui *ui) {
    level_view_draw_field(ui);
    draw_captions(ui);
    struct hint rest = {ACTION_REST, _("rest")};
    /* TRANSLATORS: A key that resumes a trip. */
    struct hint travel_on = {ACTION_TRAVEL_ON, _("travel on")};
    status_row_draw(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_LEAVE_BUILDING, _("leave")},
                              {ACTION_TRAVEL, _("travel")},
                              floor_trip_can_resume(ui) ? travel_on : rest,
                              {ACTION_PARTY, _("party")}));
    notice_draw_over_map(ui, level_view_goal(ui).text);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_LEAVE_BUILDING)
        send_command(ui, (struct command){.kind = COMMAND_LEAVE});
    else if (action == ACTION_REST)
        send_command(ui, (struct command){.kind = COMMAND_REST});
    else if (action == ACTION_TRAVEL)
        floor_trip_ask(ui);
    else if (action == ACTION_TRAVEL_ON)
        floor_trip_resume(ui);
    else if (action == ACTION_EXPLORE)
        floor_trip_explore(ui);
    else if (!pages_act(ui, action))
        steps_walk(ui, action);
}

const struct screen gym_screen = {
    .context = CONTEXT_GYM, .room = ROOM_SHEET, .draw = draw, .act = act, .click = look_click};
