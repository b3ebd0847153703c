/* encounter.c - an encounter: its story, its options, and the terms of the highlighted one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/encounter.h"

#include "game/adventure/race.h"
#include "text/display.h"
#include "text/encounter_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/summary.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/overview.h"

enum {
    STORY_ROW = 2,
    STORY_ROWS = 4,
    PICTURE_COLUMNS = 16,
    OPTIONS_ROW = STORY_ROW + STORY_ROWS + 1,
    OPTIONS_COLUMNS = 37,
    PARTY_X = OPTIONS_COLUMNS + 1,
    POINTER_COLUMNS = 2,
    NICKNAME_COLUMNS = 13, /* a wider one gives way to the species */
    TERMS_ROW = OPTIONS_ROW + PARTY_MAX + 1,
    ODDS_COLUMNS = 5,
    TEXT_BYTES = 2048,
};

/* The highlight of the options is the screen's own. */
struct choosing {
    bool is_at_party; /* an option is chosen, and waits for its member */
    struct scroll party;
};

static int option_count(const struct ui *ui) {
    return encounter_option_count(ui_game(ui)->adventure.pending.encounter);
}

/* The last line is for walking away. */
static struct list option_list(const struct ui *ui) {
    int lines = option_count(ui) + 1;
    return (struct list){area_part(ui->layout.sheet, 0, OPTIONS_ROW, OPTIONS_COLUMNS, lines), lines,
                         true};
}

static struct list party_list(const struct ui *ui) {
    struct area sheet = ui->layout.sheet;
    return (struct list){area_part(sheet, PARTY_X, OPTIONS_ROW, sheet.columns - PARTY_X, PARTY_MAX),
                         ui_game(ui)->adventure.player.party_count, true};
}

static bool takes_member(struct ui *ui) {
    int option = ui_scroll(ui)->selected;
    return option < option_count(ui) &&
           encounter_takes_member(encounter_option(ui_game(ui), option));
}

/* The one with the best odds of those who could take the option, or else one who has what it needs.
 */
static int likeliest_member(const struct game *game, int option) {
    int likeliest = 0, best = 0;
    for (int member = 0; member < game->adventure.player.party_count; member++) {
        struct terms terms = encounter_terms(game, option, member);
        int merit = terms.hindrance == HINDRANCE_NONE ? 2 + terms.percent
                                                      : terms.hindrance != HINDRANCE_NEED;
        if (merit > best) {
            best = merit;
            likeliest = member;
        }
    }
    return likeliest;
}

static int member_on_show(struct ui *ui) {
    const struct choosing *choosing = ui_state(ui);
    if (choosing->is_at_party)
        return choosing->party.selected;
    return takes_member(ui) ? likeliest_member(ui_game(ui), ui_scroll(ui)->selected) : 0;
}

static void draw_options(struct ui *ui) {
    struct list list = option_list(ui);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int line = 0; line < list.count; line++) {
        bool walks = line == option_count(ui);
        bool is_open = walks || encounter_first_taker(ui_game(ui), line) >= 0;
        enum style style = menu_line(ui, list, line);
        canvas_format(&ui->canvas, MENU_INDENT, line, list.area.columns - MENU_INDENT,
                      is_open ? style : card_part_style(style, STYLE_HINT), is_open ? "%s" : "(%s)",
                      walks ? _("Walk away") : _(encounter_option(ui_game(ui), line)->label));
    }
    canvas_end_pad(&ui->canvas);
}

static void draw_party(struct ui *ui) {
    const struct choosing *choosing = ui_state(ui);
    struct list list = party_list(ui);
    bool is_asked = takes_member(ui);
    for (int member = 0; member < list.count; member++) {
        struct area row = area_row(list.area, member);
        struct command pick = {COMMAND_PICK, {ui_scroll(ui)->selected, member}};
        enum style style = !is_asked || send_would_be_taken(ui, pick) ? STYLE_TEXT : STYLE_HINT;
        if (choosing->is_at_party && member == choosing->party.selected) {
            style = STYLE_SELECTION;
            canvas_fill(&ui->canvas, row, style, ' ');
            canvas_line(&ui->canvas, row, style, ">");
            ui->canvas.cursor = area_corner(row);
        } else if (is_asked && style == STYLE_TEXT) {
            canvas_line(&ui->canvas, row, STYLE_KEY, "*");
        }
        struct creature shown = ui_game(ui)->adventure.player.party[member];
        if (display_columns(shown.nickname) > NICKNAME_COLUMNS)
            creature_set_nickname(&shown, "");
        card_member_line(&ui->canvas, row.x + POINTER_COLUMNS, row.y, row.columns - POINTER_COLUMNS,
                         style, &shown);
    }
}

static void draw_standing(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct area area = area_part(ui->layout.sheet, POINTER_COLUMNS, OPTIONS_ROW + PARTY_MAX - 1,
                                 OPTIONS_COLUMNS - POINTER_COLUMNS, 1);
    char text[PHRASE_BYTES] = "";
    sentence_add(text, sizeof text, "%s ", money_text(adventure->player.money).text);
    if (race_is_on(ui_game(ui)))
        /* TRANSLATORS: At most 25 columns. */
        sentence_add(text, sizeof text, _("Badges: %d, rival %d"),
                     traveller_badge_count(&adventure->player),
                     traveller_badge_count(&adventure->rival.self));
    canvas_line(&ui->canvas, area, STYLE_HINT, text);
}

/* Takes its rows from the top of `area`. */
static void draw_paragraph(struct ui *ui, struct area *area, const char *tag, enum style style,
                           const char *text) {
    if (!*text || area->rows <= 0)
        return;
    canvas_right(&ui->canvas, area_part(*area, 0, 0, ODDS_COLUMNS - 1, 1), style, tag);
    *area = area_from(*area, 0,
                      canvas_wrapped(&ui->canvas, area_from(*area, ODDS_COLUMNS, 0), style, text));
}

static void draw_sure_stakes(struct ui *ui, struct area *area, const struct terms *terms,
                             const struct creature *member) {
    char costs[TEXT_BYTES] = "", gains[TEXT_BYTES] = "";
    for (int i = 0; i < terms->counts[BRANCH_SURE]; i++) {
        struct stake stake = terms->stakes[BRANCH_SURE][i];
        encounter_add_stake(ui_game(ui), stake, member, stake_is_cost(stake) ? costs : gains,
                            TEXT_BYTES);
    }
    draw_paragraph(ui, area, "-", STYLE_WARNING, costs);
    draw_paragraph(ui, area, "+", STYLE_GOOD, gains);
}

static void draw_chance(struct ui *ui, struct area *area, const struct terms *terms,
                        enum branch branch, const struct creature *member) {
    char odds[PHRASE_BYTES] = "", text[TEXT_BYTES] = "";
    bool wins = branch == BRANCH_WON;
    sentence_add(odds, sizeof odds, "%d%%", wins ? terms->percent : 100 - terms->percent);
    for (int i = 0; i < terms->counts[branch]; i++)
        encounter_add_stake(ui_game(ui), terms->stakes[branch][i], member, text, sizeof text);
    draw_paragraph(ui, area, odds, wins ? STYLE_GOOD : STYLE_WARNING,
                   *text ? text : _("Nothing comes of it."));
}

static bool bears_on_race(const struct terms *terms) {
    for (int branch = 0; branch < BRANCH_COUNT; branch++)
        for (int i = 0; i < terms->counts[branch]; i++)
            if (terms->stakes[branch][i].kind == STAKE_TIME ||
                terms->stakes[branch][i].kind == STAKE_DELAY_RIVAL)
                return true;
    return false;
}

static void draw_terms(struct ui *ui, struct area area) {
    const struct game *game = ui_game(ui);
    int option = ui_scroll(ui)->selected, member = member_on_show(ui);
    if (option == option_count(ui)) {
        draw_paragraph(ui, &area, "", STYLE_TEXT,
                       _("It costs nothing, but the chance will not come again."));
        return;
    }
    const struct creature *creature = &game->adventure.player.party[member];
    struct terms terms = encounter_terms(game, option, member);
    bool is_open = terms.hindrance == HINDRANCE_NONE;
    char needs[TEXT_BYTES] = "";
    encounter_add_need(&game->adventure, encounter_option(game, option), needs, sizeof needs);
    encounter_add_hindrance(&terms, creature, needs, sizeof needs);
    draw_paragraph(ui, &area, is_open ? "" : "!", is_open ? STYLE_TEXT : STYLE_DANGER, needs);
    if (!is_open)
        return;
    draw_sure_stakes(ui, &area, &terms, creature);
    for (int branch = BRANCH_WON; terms.percent > 0 && branch < BRANCH_COUNT; branch++)
        draw_chance(ui, &area, &terms, (enum branch)branch, creature);
    if (area.rows > 0 && race_is_on(game) && bears_on_race(&terms))
        overview_draw_race(&ui->canvas, area_row(area, area.rows - 1), game);
}

static void draw(struct ui *ui) {
    const struct choosing *choosing = ui_state(ui);
    const struct encounter *encounter = &encounter_table[ui_game(ui)->adventure.pending.encounter];
    struct area sheet = ui->layout.sheet;
    struct area story = area_part(sheet, 0, STORY_ROW, sheet.columns - 1, STORY_ROWS);
    drawing_show(&ui->canvas, area_part(story, 0, 0, PICTURE_COLUMNS, OPTIONS_ROW - STORY_ROW),
                 drawing_of_encounter(encounter->picture));
    canvas_wrapped(&ui->canvas, area_from(story, PICTURE_COLUMNS, 0), STYLE_TEXT,
                   _(encounter->story));
    draw_standing(ui);
    page_rule(ui, sheet.y + TERMS_ROW - 1);
    draw_terms(ui, area_part(sheet, 0, TERMS_ROW, sheet.columns - 1,
                             area_bottom(page_body(ui, 1)) - sheet.y - TERMS_ROW));
    bool asks_who = takes_member(ui) && !choosing->is_at_party;
    menu_page(ui, _(encounter->title),
              HINTS({ACTION_CONFIRM, asks_who ? _("choose who") : _("choose")},
                    {ACTION_BACK, _("back")}, {ACTION_INSPECT, _("summary")},
                    {ACTION_HELP, _("help")}));
    draw_options(ui);
    draw_party(ui);
}

static void act_at_party(struct ui *ui, enum action action) {
    struct choosing *choosing = ui_state(ui);
    list_act(party_list(ui), &choosing->party, action);
    if (action == ACTION_BACK || action == ACTION_LEFT)
        choosing->is_at_party = false;
    if (action == ACTION_CONFIRM)
        send_command(ui, (struct command){COMMAND_PICK,
                                          {ui_scroll(ui)->selected, choosing->party.selected}});
}

static void act_at_options(struct ui *ui, enum action action) {
    struct choosing *choosing = ui_state(ui);
    if (action == ACTION_BACK)
        ui_scroll(ui)->selected = option_count(ui);
    if (!menu_act(ui, option_list(ui), action))
        return;
    int option = ui_scroll(ui)->selected;
    bool walks = option == option_count(ui);
    bool is_open = walks || encounter_first_taker(ui_game(ui), option) >= 0;
    if (is_open && takes_member(ui))
        *choosing = (struct choosing){true, {.selected = member_on_show(ui)}};
    else if (!is_open || menu_is_confirmed(ui, action))
        send_command(ui, walks ? (struct command){.kind = COMMAND_LEAVE}
                               : (struct command){COMMAND_PICK, {option}});
}

static void act(struct ui *ui, enum action action) {
    struct choosing *choosing = ui_state(ui);
    /* A digit always means an option. */
    choosing->is_at_party &= action < ACTION_CHOICE_1 || action > ACTION_CHOICE_9;
    if (action == ACTION_INSPECT)
        summary_open(ui, (struct focus){.member = member_on_show(ui)});
    else if (choosing->is_at_party)
        act_at_party(ui, action);
    else
        act_at_options(ui, action);
}

/* There are two lists, and the hotspots know only of the options. */
static bool click(struct ui *ui, struct mouse mouse) {
    struct choosing *choosing = ui_state(ui);
    struct list party = party_list(ui);
    int member = mouse.at.y - party.area.y;
    if (!area_contains(party.area, mouse.at) || member >= party.count || !takes_member(ui)) {
        choosing->is_at_party &= !area_contains(option_list(ui).area, mouse.at);
        return false;
    }
    if (choosing->is_at_party && member == choosing->party.selected && mouse.button == MOUSE_LEFT)
        act_at_party(ui, ACTION_CONFIRM);
    else
        *choosing = (struct choosing){true, {.selected = member}};
    return true;
}

const struct screen encounter_screen = {.context = CONTEXT_CHOICE,
                                        .room = ROOM_SHEET,
                                        .state_size = sizeof(struct choosing),
                                        .draw = draw,
                                        .act = act,
                                        .click = click};
