/* help.c - the actions with their keys, and the legend. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/help.h"

#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/path_label.h"

#include <string.h>

enum {
    FOOTER_ROWS = 1,
    KEYS_COLUMNS = 20,
    ACTIONS_COLUMNS = 80,
    LEGEND_COLUMNS = 23,
    KEYS_BYTES = 1024
};

struct help {
    enum context context; /* of the screen that it was opened on */
    enum action actions[ACTION_COUNT];
    int count;
    int usable_count; /* the first ones, which apply to that screen */
};

static struct split split_body(const struct ui *ui) {
    struct area body = page_body(ui, FOOTER_ROWS);
    return pane_split(body, ui->layout.size > LAYOUT_SMALL ? ACTIONS_COLUMNS : body.columns);
}

static struct list layout(const struct ui *ui, const struct help *help) {
    struct split split = split_body(ui);
    if (area_is_empty(split.pane))
        split.main.columns -= LEGEND_COLUMNS + 1;
    return (struct list){split.main, help->count, true};
}

static void list_keys(const struct keymap *keymap, const struct help *help, int index,
                      char out[KEYS_BYTES]) {
    int32_t keys[KEYMAP_KEYS_MAX];
    enum action action = help->actions[index];
    int count = index < help->usable_count ? keymap_keys_on(keymap, help->context, action, keys)
                                           : keymap_keys(keymap, action, keys);
    action_label_keys(keys, count, out, KEYS_BYTES);
}

/* A list that is too long for its column ends with a whole key and a mark. The footer has it all.
 */
static void shorten(char keys[KEYS_BYTES]) {
    const char *rest = keys;
    if (display_columns(keys) < KEYS_COLUMNS)
        return;
    keys[display_wrap(keys, KEYS_COLUMNS - 1 - (int)strlen(" ..."), &rest)] = '\0';
    sentence_add(keys, KEYS_BYTES, "...");
}

static void draw_actions(struct ui *ui, const struct help *help) {
    struct canvas *canvas = &ui->canvas;
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui, help);
    list_begin(canvas, list, scroll);
    list_take_clicks(canvas, list, scroll, HOTSPOT_OFFERS, 1);
    for (int i = 0; i < help->count; i++) {
        bool usable = i < help->usable_count;
        enum style style = list_line(canvas, list, scroll, i, usable ? STYLE_TEXT : STYLE_HINT);
        char keys[KEYS_BYTES];
        list_keys(&ui->settings->keymap, help, i, keys);
        shorten(keys);
        canvas_text(canvas, 0, i, KEYS_COLUMNS - 1, style == STYLE_TEXT ? STYLE_KEY : style, keys);
        canvas_text(canvas, KEYS_COLUMNS, i, list.area.columns - KEYS_COLUMNS, style,
                    _(action_table[help->actions[i]].description));
    }
    canvas_end_pad(canvas);
}

static void draw_config_path(struct canvas *canvas, struct area row, const char *path) {
    int room = row.columns - display_columns(_("Config file: %s")) + (int)strlen("%s");
    canvas_line_format(canvas, row, STYLE_TEXT, _("Config file: %s"),
                       path_label(*path ? path : "~/.config/pokeroguec.cfg", room).text);
}

static void draw_footer(struct ui *ui, const struct help *help) {
    struct area footer = page_footer(ui, FOOTER_ROWS);
    char keys[KEYS_BYTES];
    list_keys(&ui->settings->keymap, help, ui_scroll(ui)->selected, keys);
    if (display_columns(keys) >= KEYS_COLUMNS)
        canvas_line(&ui->canvas, footer, STYLE_KEY, keys);
    else
        draw_config_path(&ui->canvas, footer, ui->settings->path);
}

static void draw(struct ui *ui) {
    const struct help *help = ui_state(ui);
    page_draw(ui, _("Help"), FOOTER_ROWS,
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("do it")},
                    {ACTION_SCROLL_UP, _("scroll up")}, {ACTION_SCROLL_DOWN, _("scroll down")}));
    draw_footer(ui, help);
    struct split split = split_body(ui);
    legend_draw(&ui->canvas,
                area_is_empty(split.pane)
                    ? area_from(split.main, split.main.columns - (LEGEND_COLUMNS - 1), 0)
                    : pane_draw(&ui->canvas, split.pane, NULL),
                ui_game(ui));
    draw_actions(ui, help);
}

static void act(struct ui *ui, enum action action) {
    const struct help *help = ui_state(ui);
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_CONFIRM && ui_scroll(ui)->selected < help->usable_count) {
        ui->input.passed_on = help->actions[ui_scroll(ui)->selected];
        ui_close(ui);
    } else {
        list_act(layout(ui, help), ui_scroll(ui), action);
    }
}

static const struct screen help_screen = {.context = CONTEXT_MENU,
                                          .room = ROOM_WIDE,
                                          .state_size = sizeof(struct help),
                                          .draw = draw,
                                          .act = act};

/* The kinds of screen, as bits, that the game on show can come to. */
static unsigned contexts_in_reach(const struct ui *ui) {
    const struct game *game = ui_game(ui);
    unsigned of_classic = 1U << CONTEXT_MAP | 1U << CONTEXT_BUILDING | 1U << CONTEXT_FACE_OFF;
    unsigned of_arcade = 1U << CONTEXT_LEVEL, of_replay = 1U << CONTEXT_REPLAY;
    unsigned of_all = 1U << CONTEXT_MENU | 1U << CONTEXT_LIST;
    if (!game)
        return ~0U;
    if (ui->input.driver == DRIVER_REPLAY)
        return of_all | of_replay;
    if (game->setup.mode == MODE_VERSUS)
        return of_all | 1U << CONTEXT_BATTLE | 1U << CONTEXT_CHOICE;
    if (game_has_party(game))
        return ~(of_classic | of_arcade | of_replay);
    return of_all | (game->field.pace == FIELD_MAP ? of_classic : of_arcade);
}

static bool is_in_reach(const struct ui *ui, enum action action) {
    unsigned contexts = contexts_in_reach(ui);
    /* These are keys of menus, but only of those that a game with creatures has. */
    bool needs_creatures =
        action == ACTION_SEARCH || action == ACTION_REVIEW || action == ACTION_TRY_AGAIN;
    return contexts & (needs_creatures ? 1U << CONTEXT_BATTLE : action_table[action].contexts);
}

/* What applies here comes first, with the runs last, since they only repeat the steps. */
static int group_of(enum action action, enum context context) {
    if (!(action_table[action].contexts & 1U << context))
        return 2;
    return action >= ACTION_RUN_UP && action <= ACTION_RUN_UP_LEFT;
}

void help_toggle(struct ui *ui) {
    if (ui_screen(ui) == &help_screen) {
        ui_close(ui);
        return;
    }
    enum context context = ui_screen(ui)->context;
    struct help *help = ui_open(ui, &help_screen);
    help->context = context;
    for (int group = 0; group <= 2; group++) {
        help->usable_count = help->count;
        for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
            if (is_in_reach(ui, action) && group_of(action, help->context) == group)
                help->actions[help->count++] = action;
    }
}
