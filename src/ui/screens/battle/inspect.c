/* inspect.c - both creatures in full, as far as the player knows them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/inspect.h"

#include "battle/toll.h"
#include "battle/view.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/acting.h"
#include "ui/screens/battle/conditions.h"
#include "ui/screens/species_page.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scene_view.h"

enum { TYPES_ROW = 1, HP_ROW, STATS_ROW = 4, NOTES_ROW = STATS_ROW + STAT_COUNT };
enum { COLUMNS = 38, FOE_X = 42, BAR_COLUMNS = 22, TAG_COLUMNS = 7, MOVES_X = 15, PP_COLUMNS = 6 };
enum { PICTURE_MOST_ROWS = 20 };

/* Writes row after row down a column. Without a canvas it only counts them. */
struct pen {
    struct canvas *canvas;
    struct area row;
};

static void write_text(struct pen *pen, enum style style, const char *text) {
    for (; *text; pen->row.y++) {
        const char *line = text;
        int length = (int)display_wrap(line, pen->row.columns, &text);
        if (pen->canvas)
            canvas_line_format(pen->canvas, pen->row, style, "%.*s", length, line);
    }
}

static void write_condition(struct pen *pen, const char *name, const char *detail) {
    if (pen->canvas)
        canvas_right(pen->canvas, pen->row, STYLE_TEXT, detail);
    write_text(pen, STYLE_WARNING, name);
}

static void write_toll(struct pen *pen, const struct battle_view *view, bool own) {
    if (battle_prompt(view->battle) != BATTLE_WANTS_ORDERS)
        return;
    struct toll toll = own ? toll_of_own(view->battle, view->side, battle_view_team(view)->active)
                           : toll_of_foe(view->battle, view->side);
    char change[CONDITION_DETAIL_BYTES] = "";
    if (toll.least == toll.most)
        sentence_add(change, sizeof change, "%+d%s", -toll.most, toll.guess ? "?" : "");
    else
        sentence_add(change, sizeof change, "%+d..%+d%s", -toll.most, -toll.least,
                     toll.guess ? "?" : "");
    if (toll.least || toll.most)
        /* TRANSLATORS: Beside what poison, weather and the like add up to; at most 24 columns. */
        write_condition(pen, _("HP at turn's end"), change);
}

static void write_conditions(struct pen *pen, const struct battle_view *view, int side) {
    const struct team *team = &view->battle->teams[side];
    int top = pen->row.y;
    for (int stat = STAT_COUNT; stat < STAGED_STAT_COUNT; stat++) {
        char stage[CONDITION_DETAIL_BYTES] = "";
        sentence_add(stage, sizeof stage, "%+d", team->fighter.stages[stat]);
        if (team->fighter.stages[stat])
            write_condition(pen, dex_name(DEX_STAT, stat), stage);
    }
    struct conditions conditions;
    conditions_list(team, true, &conditions);
    for (int i = 0; i < conditions.count; i++)
        write_condition(pen, conditions.list[i].name, conditions.list[i].detail);
    write_toll(pen, view, side == view->side);
    pen->row.y += pen->row.y > top;
}

static void write_entry(struct pen *pen, const char *heading, const char *description) {
    write_text(pen, STYLE_TEXT, heading);
    write_text(pen, STYLE_HINT, description);
}

static void write_ability(struct pen *pen, int ability, bool is_guess) {
    char heading[DESCRIPTION_BYTES] = "";
    sentence_add(heading, sizeof heading, is_guess ? _("Ability: %s?") : _("Ability: %s"),
                 dex_name(DEX_ABILITY, ability));
    write_entry(pen, heading, describe_ability(ability));
}

static void write_item(struct pen *pen, const struct team *team, bool is_known) {
    int item = team->fighter.item;
    char heading[DESCRIPTION_BYTES] = "", description[DESCRIPTION_BYTES] = "";
    if (item == ITEM_NONE) {
        write_text(pen, STYLE_TEXT, _("Holds nothing"));
    } else if (!is_known) {
        write_text(pen, STYLE_TEXT, _("Holds an unknown item"));
    } else {
        sentence_add(heading, sizeof heading, _("Holds: %s"), dex_name(DEX_ITEM, item));
        describe_item(item, description, sizeof description);
        if (fighter_has_chosen(&team->fighter))
            sentence_add(description, sizeof description, _("It is held to %s."),
                         dex_name(DEX_MOVE, team->fighter.choice_move));
        write_entry(pen, heading, description);
    }
}

/* Returns the row after the last. */
static int write_notes(struct pen pen, const struct battle_view *view, int side) {
    const struct team *team = &view->battle->teams[side];
    bool own = side == view->side;
    if (team->party[team->active].hp == 0)
        return pen.row.y;
    write_conditions(&pen, view, side);
    if (own || view_knows_ability(team, team->active))
        write_ability(&pen, team->fighter.ability, false);
    else
        for (int i = 0; i < 2; i++)
            write_ability(&pen, creature_abilities(&team->party[team->active])[i], true);
    write_item(&pen, team, own || view_knows_item(team, team->active));
    return pen.row.y;
}

static void draw_stats(struct canvas *canvas, int x, const struct fighter *fighter) {
    for (int stat = STAT_ATTACK; stat < STAT_COUNT; stat++) {
        int y = STATS_ROW + stat - STAT_ATTACK, stage = (int)fighter->stages[stat];
        canvas_text(canvas, x, y, TAG_COLUMNS, STYLE_HINT, card_stat_tag(stat));
        int used = TAG_COLUMNS + canvas_format(canvas, x + TAG_COLUMNS, y, MOVES_X, STYLE_TEXT,
                                               "%3d ", fighter->stats[stat]);
        if (stage != 0)
            canvas_format(canvas, x + used, y, MOVES_X - used,
                          stage > 0 ? STYLE_GOOD : STYLE_WARNING, "%+d", stage);
    }
}

/* How many moves the foe has is a secret too. */
static void draw_moves(struct canvas *canvas, int x, const struct team *team, bool own) {
    const struct fighter *fighter = &team->fighter;
    struct area row = {x + MOVES_X, STATS_ROW, COLUMNS - MOVES_X - PP_COLUMNS, 1};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = fighter->moves[slot];
        if (move == MOVE_NONE || !(own || view_knows_move(team, slot)))
            continue;
        canvas_line(canvas, row, card_type_style(move_table[move].type), dex_name(DEX_MOVE, move));
        if (own)
            canvas_format(canvas, area_right(row) + 1, row.y, PP_COLUMNS - 1, STYLE_HINT, "%2d/%d",
                          fighter->pp[slot], move_table[move].pp);
        row.y++;
    }
    for (; row.y < STATS_ROW + MOVE_SLOTS; row.y++)
        canvas_line(canvas, row, STYLE_HINT, own ? "-" : "?");
}

static void draw_creature(struct canvas *canvas, int x, const struct team *team, bool own) {
    static const char *const genders[] = {[GENDER_NONE] = "",
                                          /* TRANSLATORS: This and the next: a creature's gender. */
                                          [GENDER_MALE] = N_("male"),
                                          [GENDER_FEMALE] = N_("female")};
    const struct creature *creature = &team->party[team->active];
    int hp = creature->hp, max_hp = creature->stats[STAT_HP];
    int used = canvas_text(canvas, x, 0, COLUMNS, STYLE_TITLE, creature_name(creature)) + 1;
    card_level(canvas, x + used, 0, STYLE_TEXT, creature->level);
    used = card_types(canvas, x, TYPES_ROW, COLUMNS, STYLE_TEXT, team->fighter.types) + 2;
    canvas_text(canvas, x + used, TYPES_ROW, COLUMNS - used, STYLE_HINT,
                translate(genders[creature->gender]));
    card_hp_line(canvas, x, HP_ROW, BAR_COLUMNS, hp, max_hp, creature->status);
    draw_stats(canvas, x, &team->fighter);
    draw_moves(canvas, x, team, own);
}

/* Returns the rows that the longer of the two takes. */
static int lay_out(struct canvas *canvas, const struct battle_view *view) {
    int rows = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct team *team = &view->battle->teams[side];
        bool own = side == view->side;
        struct pen pen = {canvas, {own ? 1 : FOE_X, NOTES_ROW, COLUMNS, 1}};
        if (canvas)
            draw_creature(canvas, pen.row.x, team, own);
        rows = int_max(rows, write_notes(pen, view, side));
    }
    return rows;
}

/* What a tall window has to spare above the facts. */
static struct area room_for_picture(const struct ui *ui) {
    struct area body = page_body(ui, 0);
    int spare = int_min(body.rows - lay_out(NULL, &ui->session.battle), PICTURE_MOST_ROWS);
    return area_take_rows(&body, spare > ART_ROWS && !ui->canvas.without_art ? spare : 0);
}

static struct list layout(const struct ui *ui) {
    return (struct list){area_from(page_body(ui, 0), 0, room_for_picture(ui).rows),
                         lay_out(NULL, &ui->session.battle), false};
}

static void draw_picture(struct ui *ui) {
    struct area room = room_for_picture(ui);
    struct scene scene = acting_scene(&ui->session.battle_log, &ui->session.battle);
    room.rows--;
    if (room.rows > 0)
        scene_view_draw(&ui->canvas, room, &scene);
}

static void draw(struct ui *ui) {
    const struct battle *battle = ui->session.battle.battle;
    char title[DESCRIPTION_BYTES] = "", sky[DESCRIPTION_BYTES] = "";
    sentence_add(title, sizeof title, _("Turn %d"), battle->turn + 1);
    page_draw(ui, title, 0,
              /* TRANSLATORS: A key that opens the dex at the foe's species. */
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("foe's dex page")}));
    if (battle->weather != WEATHER_NONE) {
        struct lasting_effect weather = conditions_weather(battle);
        sentence_add_listed(sky, sizeof sky, weather.name);
        if (*weather.detail)
            sentence_add_listed(sky, sizeof sky, weather.detail);
        canvas_right(&ui->canvas, ui->layout.page.title, STYLE_WARNING, sky);
    }
    draw_picture(ui);
    list_begin(&ui->canvas, layout(ui), ui_scroll(ui));
    lay_out(&ui->canvas, &ui->session.battle);
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    const struct battle_view *view = &ui->session.battle;
    if (action == ACTION_CONFIRM)
        species_page_open(ui, battle_active(view->battle, other_side(view->side))->species);
    else
        page_scroll_or_close(ui, layout(ui), action);
}

void inspect_open(struct ui *ui) {
    static const struct screen screen = {
        .context = CONTEXT_MENU, .room = ROOM_TALL, .draw = draw, .act = act};
    ui_open(ui, &screen);
}
