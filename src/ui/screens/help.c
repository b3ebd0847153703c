/* help.c - the actions with their keys, and the legend. */
#include "base/memory.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/page.h"

#include <stdio.h>
#include <string.h>

enum { FOOTER_ROWS = 1, KEYS_COLUMNS = 20, LEGEND_COLUMNS = 23, KEYS_BYTES = 1024 };

struct help {
    enum context context; /* of the screen that it was opened on */
    enum action actions[ACTION_COUNT];
    int count;
    int usable_count; /* the first ones, which apply to that screen */
};

static struct list layout(const struct help *help) {
    struct area area = page_body(FOOTER_ROWS);
    area.columns -= LEGEND_COLUMNS + 1;
    return (struct list){area, help->count, true};
}

static void list_keys(const struct keymap *keymap, const struct help *help, int index,
                      char out[KEYS_BYTES]) {
    int32_t keys[KEYMAP_KEYS_MAX];
    enum action action = help->actions[index];
    int count = index < help->usable_count ? keymap_keys_on(keymap, help->context, action, keys)
                                           : keymap_keys(keymap, action, keys);
    snprintf(out, KEYS_BYTES, "%s", count ? "" : _("(no key)"));
    for (int i = 0; i < count; i++) {
        char label[KEY_LABEL_BYTES];
        key_label(keys[i], label);
        size_t used = strlen(out);
        snprintf(out + used, KEYS_BYTES - used, "%s%s", i > 0 ? " " : "", label);
    }
}

static void draw_actions(struct ui *ui, const struct help *help) {
    struct canvas *canvas = &ui->canvas;
    struct scroll *scroll = &ui_layer(ui)->scroll;
    struct list list = layout(help);
    list_begin(canvas, list, scroll);
    for (int i = 0; i < help->count; i++) {
        bool usable = i < help->usable_count;
        enum style style = list_line(canvas, list, scroll, i, usable ? STYLE_TEXT : STYLE_HINT);
        char keys[KEYS_BYTES];
        list_keys(&ui->settings->keymap, help, i, keys);
        int used = canvas_text(canvas, 0, i, list.area.columns / 2,
                               style == STYLE_TEXT ? STYLE_KEY : style, keys);
        int x = int_max(used + 1, KEYS_COLUMNS);
        canvas_text(canvas, x, i, list.area.columns - x, style,
                    _(action_table[help->actions[i]].description));
    }
    canvas_end_pad(canvas);
}

/* The end of a long path says more than its start. */
static void draw_config_path(struct canvas *canvas, const char *path) {
    int room = COLS - display_columns(_("Config file: %s")) - 1;
    const char *shown = path;
    while (*shown && display_columns(shown) > room)
        display_next(&shown);
    char text[SETTINGS_PATH_BYTES + sizeof "..."];
    snprintf(text, sizeof text, "%s%s", shown == path ? "" : "...",
             *path ? shown : "~/.config/pokeroguec.cfg");
    canvas_format(canvas, 0, LINES - 2, COLS, STYLE_TEXT, _("Config file: %s"), text);
}

static void draw(struct ui *ui) {
    const struct help *help = ui_layer(ui)->state;
    page_draw(ui, _("Help"), FOOTER_ROWS,
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("do it")},
                    {ACTION_SCROLL_UP, _("scroll up")}, {ACTION_SCROLL_DOWN, _("scroll down")}));
    draw_config_path(&ui->canvas, ui->settings->path);
    struct area legend = page_body(FOOTER_ROWS);
    legend.columns = LEGEND_COLUMNS - 1;
    legend.x = COLS - legend.columns;
    legend_draw(&ui->canvas, legend, ui->game);
    draw_actions(ui, help);
}

static void act(struct ui *ui, enum action action) {
    struct layer *layer = ui_layer(ui);
    const struct help *help = layer->state;
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_CONFIRM && layer->scroll.selected < help->usable_count) {
        enum action chosen = help->actions[layer->scroll.selected];
        ui_close(ui);
        ui_act(ui, chosen);
    } else {
        list_act(layout(help), &layer->scroll, action);
    }
}

static const struct screen help_screen = {.context = CONTEXT_MENU, .draw = draw, .act = act};

/* A game of another mode has no use for what applies only on an adventure's screens. */
static bool is_offered(const struct ui *ui, enum action action) {
    unsigned of_adventure = 1U << CONTEXT_WORLD | 1U << CONTEXT_GYM | 1U << CONTEXT_SHOP |
                            1U << CONTEXT_CHOICE | 1U << CONTEXT_CURSOR | 1U << CONTEXT_BATTLE;
    return !ui->game || ui->game->setup.mode == MODE_ADVENTURE ||
           (action_table[action].contexts & ~of_adventure) != 0;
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
    struct help *help = memory_zeroed(1, sizeof *help);
    help->context = ui_screen(ui)->context;
    for (int group = 0; group <= 2; group++) {
        help->usable_count = help->count;
        for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
            if (is_offered(ui, action) && group_of(action, help->context) == group)
                help->actions[help->count++] = action;
    }
    ui_open(ui, &help_screen, help);
}
