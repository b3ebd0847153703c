/* bindings.c - the page of Settings that lists every action with its keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/bindings.h"

#include "text/translate.h"
#include "ui/screens/settings/form.h"
#include "ui/screens/settings/rebind.h"

enum { TITLE_COLUMNS = 46 };

static enum action action_on(int line) { return (enum action)(ACTION_UP + line); }

static struct list layout(const struct ui *ui) {
    return (struct list){page_body(ui, FORM_FOOTER_ROWS), ACTION_COUNT - ACTION_UP, true};
}

static struct form_line describe(const struct ui *ui, int index) {
    enum action action = action_on(index);
    struct form_line line = {
        .title = _(action_table[action].description),
        .purpose = _("A new key takes the place of the first one, unless that is an arrow."),
        .config_line = ui->preferences->config.key_lines[action]};
    int32_t keys[KEYMAP_KEYS_MAX];
    int count = keymap_keys(&ui->settings->keymap, action, keys);
    action_label_keys(keys, count, line.value.text, sizeof line.value.text);
    return line;
}

static void draw(struct ui *ui) {
    page_draw(ui, _("Keys"), FORM_FOOTER_ROWS,
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("change")},
                    {ACTION_RIGHT, _("add a key")}, {ACTION_LEFT, _("usual keys")}));
    form_draw(ui, layout(ui), TITLE_COLUMNS, describe);
}

static void act(struct ui *ui, enum action action) {
    enum action subject = action_on(ui_scroll(ui)->selected);
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action != ACTION_CONFIRM && action != ACTION_LEFT && action != ACTION_RIGHT)
        list_act(layout(ui), ui_scroll(ui), action);
    else if (form_may_change(ui, ui->preferences->config.key_lines[subject]))
        rebind_open(ui, subject,
                    action == ACTION_CONFIRM ? REBIND_REPLACE
                    : action == ACTION_RIGHT ? REBIND_ADD
                                             : REBIND_RESTORE);
}

static const struct screen bindings_screen = {
    .context = CONTEXT_MENU, .room = ROOM_TALL, .draw = draw, .act = act};

void bindings_open(struct ui *ui) { ui_open(ui, &bindings_screen); }
