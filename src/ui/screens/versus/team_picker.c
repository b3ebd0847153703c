/* team_picker.c - choosing a team for one side of a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/versus/team_picker.h"

#include "play/team_library.h"
#include "text/translate.h"
#include "ui/screens/reader.h"
#include "ui/screens/versus/paste.h"
#include "ui/widgets/group_photo.h"
#include "ui/widgets/page.h"
#include "ui/widgets/path_label.h"
#include "ui/widgets/team_card.h"

#include <stdlib.h>

enum { FOOTER_ROWS = 2, LIST_FEWEST_COLUMNS = 25, LIST_MOST_COLUMNS = 40 };
/* The library's teams follow these. */
enum { LINE_PASTE, LINE_RANDOM, FIRST_TEAM_LINE };

struct picker {
    int side;
    const char *title;
    struct team_library library;
    char *folder;
};

static struct list layout(const struct ui *ui, const struct picker *picker) {
    struct area area = page_body(ui, FOOTER_ROWS);
    area.columns = int_clamp(area.columns - TEAM_CARD_FULL_COLUMNS - 2, LIST_FEWEST_COLUMNS,
                             LIST_MOST_COLUMNS);
    return (struct list){area, FIRST_TEAM_LINE + picker->library.count, true};
}

static const struct library_team *team_on(const struct picker *picker, int line) {
    return line < FIRST_TEAM_LINE ? NULL : &picker->library.list[line - FIRST_TEAM_LINE];
}

static void draw_line(struct ui *ui, const struct picker *picker, int line) {
    static const enum style styles[] = {[TEAM_OF_CHAMPION] = STYLE_TITLE,
                                        [TEAM_OF_PLAYER] = STYLE_GOOD,
                                        [TEAM_SHIPPED] = STYLE_TEXT};
    const struct library_team *team = team_on(picker, line);
    struct list list = layout(ui, picker);
    enum style usual = !team                      ? STYLE_KEY
                       : team->faults.error_count ? STYLE_WARNING
                                                  : styles[team->source];
    canvas_text(&ui->canvas, 1, line, list.area.columns - 1,
                list_line(&ui->canvas, list, ui_scroll(ui), line, usual),
                team ? team->sheet.name
                /* TRANSLATORS: At most 24 columns. */
                : line == LINE_PASTE ? _("Paste a team or a code")
                                     : _("A random team"));
}

static void draw_faults(struct canvas *canvas, struct area area, const struct diag *faults) {
    area_take_rows(
        &area, 1 + canvas_wrapped(canvas, area, STYLE_WARNING, _("This team cannot be played.")));
    faults_draw(canvas, area, faults);
}

static void draw_members(struct canvas *canvas, struct area card, struct party_view party) {
    struct area above = area_part(card, 0, 0, card.columns, card.rows - TEAM_CARD_FULL_ROWS - 1);
    struct group_photo photo = group_photo_of(party);
    group_photo_draw(canvas, above, &photo);
    team_card_full(canvas, area_from(card, 0, group_photo_fits(canvas, above) ? above.rows + 1 : 0),
                   party);
}

static void draw_team(struct ui *ui, struct area card, const struct library_team *team) {
    struct area footer = page_footer(ui, FOOTER_ROWS);
    struct named_team shown = team_sheet_to_team(&team->sheet);
    if (ui->launch.versus.level)
        named_team_set_level(&shown, ui->launch.versus.level);
    if (team->faults.error_count > 0)
        draw_faults(&ui->canvas, card, &team->faults);
    else
        draw_members(&ui->canvas, card, named_team_party(&shown));
    if (team->source == TEAM_OF_PLAYER)
        canvas_line(&ui->canvas, footer, STYLE_HINT, path_label(team->path, footer.columns).text);
    else
        canvas_wrapped(&ui->canvas, footer, STYLE_MESSAGE,
                       team->plan ? team->plan : _("Your party, as it entered the Hall of Fame."));
}

static void draw_offer(struct ui *ui, struct area card, const struct picker *picker, int line) {
    struct area footer = page_footer(ui, FOOTER_ROWS);
    canvas_wrapped(&ui->canvas, card, STYLE_TEXT,
                   line == LINE_PASTE
                       ? _("A team as Showdown exports it, or the code of a friend's champions.")
                       : _("Six trained creatures, drawn afresh for each battle."));
    if (!picker->folder)
        return;
    canvas_line(&ui->canvas, footer, STYLE_HINT, _("Your own teams go in this folder, as text:"));
    canvas_line(&ui->canvas, area_row(footer, 1), STYLE_TEXT,
                path_label(picker->folder, footer.columns).text);
}

static void draw(struct ui *ui) {
    const struct picker *picker = ui_state(ui);
    struct list list = layout(ui, picker);
    int selected = ui_scroll(ui)->selected;
    page_draw(ui, picker->title, FOOTER_ROWS,
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    struct area card = area_from(page_body(ui, FOOTER_ROWS), list.area.columns + 1, 0);
    if (team_on(picker, selected))
        draw_team(ui, card, team_on(picker, selected));
    else
        draw_offer(ui, card, picker, selected);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int line = 0; line < list.count; line++)
        draw_line(ui, picker, line);
    canvas_end_pad(&ui->canvas);
}

static void give_way_to_paste(struct ui *ui) {
    int side = ((struct picker *)ui_state(ui))->side;
    ui_close(ui);
    paste_open(ui, side);
}

static void choose(struct ui *ui, const struct picker *picker, int line) {
    const struct library_team *team = team_on(picker, line);
    if (line == LINE_PASTE) {
        give_way_to_paste(ui);
    } else if (team && team->faults.error_count > 0) {
        faults_open(ui, team->path, &team->faults);
    } else {
        ui->launch.versus.teams[picker->side] =
            team ? team_sheet_to_team(&team->sheet) : (struct named_team){.count = 0};
        ui_close(ui);
    }
}

static void act(struct ui *ui, enum action action) {
    const struct picker *picker = ui_state(ui);
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM)
        choose(ui, picker, ui_scroll(ui)->selected);
    else
        list_act(layout(ui, picker), ui_scroll(ui), action);
}

static void paste(struct ui *ui, int32_t character) {
    give_way_to_paste(ui);
    ui_screen(ui)->paste(ui, character);
}

static void release(void *state) {
    struct picker *picker = state;
    team_library_free(&picker->library);
    free(picker->folder);
}

void team_picker_open(struct ui *ui, int side, const char *title) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .state_size = sizeof(struct picker),
                                         .draw = draw,
                                         .act = act,
                                         .paste = paste,
                                         .close = release};
    struct picker *picker = ui_open(ui, &screen);
    *picker = (struct picker){.side = side, .title = title, .folder = team_library_folder()};
    team_library_add_own(&picker->library);
    team_library_add_shipped(&picker->library);
}
