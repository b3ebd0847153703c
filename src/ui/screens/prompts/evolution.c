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
#include "ui/widgets/creature_card.h"
#include "ui/widgets/habitat.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/scene_view.h"

enum { FOOTER_ROWS = 1, NAME_COLUMNS = 22, NUMBERS_COLUMNS = 16, TITLE_BYTES = 256 };
/* Below the picture: the names, the types and the stats. */
enum { FACTS_ROWS = STAT_COUNT + 2, FORM_COLUMNS = 20 };

static void draw_form(struct canvas *canvas, struct area area, int species) {
    const uint8_t *types = species_table[species].types;
    canvas_centred(canvas, area, STYLE_TITLE, dex_name(DEX_SPECIES, species));
    area = area_centred(area_row(area, 1), card_types_columns(types), 1);
    card_types(canvas, area.x, area.y, area.columns, STYLE_TEXT, types);
}

static void draw_stat(struct canvas *canvas, struct area row, int stat, int before, int after) {
    canvas_text(canvas, row.x, row.y, NAME_COLUMNS - 1, STYLE_HINT, dex_name(DEX_STAT, stat));
    row = area_from(row, NAME_COLUMNS, 0);
    int used = canvas_line_format(canvas, row, STYLE_TEXT, "%3d → %3d  ", before, after);
    if (after != before)
        canvas_line_format(canvas, area_from(row, used, 0),
                           after > before ? STYLE_GOOD : STYLE_WARNING, "%+d", after - before);
}

/* The two forms face each other, each above its name. */
static void draw_forms(struct canvas *canvas, struct area area, int before, int after) {
    struct scene scene = {
        .backdrop = habitat_of(after),
        .variation = after,
        .performers = {[STAND_LEFT] = {.species = before}, [STAND_RIGHT] = {.species = after}}};
    struct stage stage = stage_of_size(area.columns, area.rows * PIXELS_PER_ROW);
    scene_view_draw(canvas, area, &scene);
    canvas_centred(canvas, area_row(area, area.rows / 2), STYLE_BONUS, " > > > ");
    for (enum stand stand = STAND_LEFT; stand < STAND_COUNT; stand++)
        draw_form(
            canvas,
            area_part(area, stage.middles[stand] - FORM_COLUMNS / 2, area.rows, FORM_COLUMNS, 1),
            scene.performers[stand].species);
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
    struct area area = page_body(ui, FOOTER_ROWS);
    draw_forms(canvas, area_take_rows(&area, area.rows - FACTS_ROWS), before->species,
               after.species);
    area = area_centred(area_from(area, 0, FACTS_ROWS - STAT_COUNT), NAME_COLUMNS + NUMBERS_COLUMNS,
                        STAT_COUNT);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        draw_stat(canvas, area_row(area, stat), stat, before->stats[stat], after.stats[stat]);
    menu_page(ui, title, HINTS({ACTION_CONFIRM, _("evolve")}, {ACTION_BACK, _("not now")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM || action == ACTION_BACK)
        send_command(ui, (struct command){COMMAND_EVOLVE, {action == ACTION_CONFIRM}});
}

const struct screen evolution_screen = {.context = CONTEXT_CHOICE, .draw = draw, .act = act};
