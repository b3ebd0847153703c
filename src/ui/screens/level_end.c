/* level_end.c - a level cleared, or the arcade game over. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/level_end.h"

#include "game/arcade/arcade.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/send.h"
#include "ui/widgets/level_view.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { LINES_MAX = 5, LINE_BYTES = 1024 };

static void draw(struct ui *ui) {
    const struct game *game = ui_game(ui);
    bool over = game->phase == PHASE_OVER;
    bool cleared = game->level_state.outcome == LEVEL_CLEARED;
    char texts[LINES_MAX][LINE_BYTES];
    int count = 0;
    if (over && cleared && game->setup.shipped)
        snprintf(texts[count++], LINE_BYTES, "%s", _("That was the last level. You win!"));
    snprintf(texts[count++], LINE_BYTES, _("Points in this level: %d"), arcade_level_score(game));
    if (ui->session.play && ui->session.play->level_place == 1)
        snprintf(texts[count++], LINE_BYTES, "%s", _("That is the best score for this level!"));
    if (ui->session.play && ui->session.play->final_place > 0)
        snprintf(texts[count++], LINE_BYTES, _("Your total is number %d in the high scores."),
                 ui->session.play->final_place);
    if (!over)
        snprintf(texts[count++], LINE_BYTES, _("Next: %s"),
                 level_text(game->setup.levels[game->level_index + 1]->name));

    const char *lines[LINES_MAX + 1] = {NULL};
    for (int i = 0; i < count; i++)
        lines[i] = texts[i];
    level_view_draw(ui);
    page_dialog(ui, cleared ? _("Level cleared") : _("Game over"), lines,
                HINTS({ACTION_CONFIRM, over ? _("leave") : _("go on")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM && ui_game(ui)->phase == PHASE_LEVEL_CLEARED)
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
    else if (action == ACTION_CONFIRM || action == ACTION_BACK)
        launcher_leave(ui);
}

const struct screen level_end_screen = {.context = CONTEXT_MENU, .draw = draw, .act = act};
