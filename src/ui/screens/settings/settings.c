/* settings.c - the Settings screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/settings.h"

#include "config/setting.h"
#include "text/translate.h"
#include "ui/screens/settings/bindings.h"
#include "ui/screens/settings/form.h"
#include "ui/screens/settings/presets.h"
#include "ui/screens/settings/preview.h"
#include "ui/screens/settings/values.h"

/* The lines after those of the plain settings. */
enum { LINE_PRESET = SETTING_COUNT, LINE_KEYS, LINE_COUNT };
enum { TITLE_COLUMNS = 21 };

static struct list layout(const struct ui *ui) {
    struct area area = page_body(ui, FORM_FOOTER_ROWS);
    if (!ui->canvas.without_art)
        area.columns -= PREVIEW_COLUMNS + 1;
    return (struct list){area, LINE_COUNT, true};
}

static struct form_line describe(const struct ui *ui, int line) {
    if (line == LINE_PRESET)
        return (struct form_line){.title = _("Key preset"),
                                  .purpose =
                                      _("Ready sets of keys, for other keyboards and habits."),
                                  .value = presets_in_use(ui)};
    if (line == LINE_KEYS)
        return (struct form_line){.title = _("Keys"),
                                  .purpose = _("Give any action another key, by pressing it."),
                                  .value = {"..."}};
    return (struct form_line){_(setting_table[line].title), _(setting_table[line].purpose),
                              values_label(ui->settings, (enum setting)line),
                              ui->preferences->config.lines[line]};
}

static void draw(struct ui *ui) {
    struct list list = layout(ui);
    bool is_plain = ui_scroll(ui)->selected < SETTING_COUNT;
    page_draw(ui, _("Settings"), FORM_FOOTER_ROWS,
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("change")},
                    {is_plain ? ACTION_LEFT : ACTION_NONE, _("previous")},
                    {ACTION_RIGHT, _("next")}));
    if (!ui->canvas.without_art)
        preview_draw(&ui->canvas,
                     area_from(page_body(ui, FORM_FOOTER_ROWS), list.area.columns + 1, 0));
    form_draw(ui, list, TITLE_COLUMNS, describe);
}

static void act(struct ui *ui, enum action action) {
    int line = ui_scroll(ui)->selected;
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action != ACTION_CONFIRM && action != ACTION_LEFT && action != ACTION_RIGHT)
        list_act(layout(ui), ui_scroll(ui), action);
    else if (line == LINE_PRESET)
        presets_ask(ui);
    else if (line == LINE_KEYS)
        bindings_open(ui);
    else if (form_may_change(ui, ui->preferences->config.lines[line]))
        values_change(ui, (enum setting)line, action);
}

static const struct screen settings_screen = {
    .context = CONTEXT_MENU, .room = ROOM_SHEET, .draw = draw, .act = act};

void settings_open(struct ui *ui) {
    for (int i = 0; i < ui->stack.count; i++)
        if (ui->stack.layers[i].screen == &settings_screen)
            return;
    ui_open(ui, &settings_screen);
}
