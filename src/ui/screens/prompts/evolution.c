/* evolution.c - letting a member evolve, or stopping it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/evolution.h"

#include "battle/growth.h"
#include "game/adventure/progress.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/send.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { ART_ROW = 2, BEFORE_X = 8, AFTER_X = 46, STATS_ROW = 14, STATS_X = 20, NUMBERS_X = 42 };
enum { LABEL_INDENT = 7, TITLE_BYTES = 256 };

static void draw_form(struct canvas *canvas, struct area area, int species, bool facing_right) {
    int x = area.x, y = area.y + ART_ROWS + 1;
    art_draw(canvas, area_part(area, 0, 0, ART_COLUMNS, ART_ROWS), species, facing_right);
    canvas_text(canvas, x + LABEL_INDENT, y, ART_COLUMNS, STYLE_TITLE,
                dex_name(DEX_SPECIES, species));
    card_types(canvas, x + LABEL_INDENT, y + 1, ART_COLUMNS, STYLE_TEXT,
               species_table[species].types);
}

static void draw(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    const struct adventure *adventure = &ui_game(ui)->adventure;
    int member = progress_evolving_member(&adventure->pending);
    const struct creature *before = &adventure->player.party[member];
    struct creature after = *before;
    growth_evolve(&after, adventure->pending.evolves_into[member]);

    char title[TITLE_BYTES] = "";
    sentence_add(title, sizeof title, _("%s is evolving!"), creature_name(before));
    struct area sheet = ui->layout.sheet;
    draw_form(canvas, area_from(sheet, BEFORE_X, ART_ROW), before->species, true);
    draw_form(canvas, area_from(sheet, AFTER_X, ART_ROW), after.species, false);
    canvas_centred(canvas, area_row(sheet, ART_ROW + ART_ROWS - 3), STYLE_BONUS, "> > >");
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int y = STATS_ROW + stat, gain = after.stats[stat] - before->stats[stat];
        canvas_line(canvas, area_part(sheet, STATS_X, y, NUMBERS_X - STATS_X - 1, 1), STYLE_HINT,
                    dex_name(DEX_STAT, stat));
        int x =
            NUMBERS_X + canvas_line_format(canvas, area_from(sheet, NUMBERS_X, y), STYLE_TEXT,
                                           "%3d → %3d   ", before->stats[stat], after.stats[stat]);
        if (gain != 0)
            canvas_line_format(canvas, area_from(sheet, x, y),
                               gain > 0 ? STYLE_GOOD : STYLE_WARNING, "%+d", gain);
    }
    menu_page(ui, title, HINTS({ACTION_CONFIRM, _("evolve")}, {ACTION_BACK, _("not now")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM || action == ACTION_BACK)
        send_command(ui, (struct command){COMMAND_EVOLVE, {action == ACTION_CONFIRM}});
}

const struct screen evolution_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw, .act = act};
