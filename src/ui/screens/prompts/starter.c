/* starter.c - choosing the first creature of a run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/starter.h"

#include "game/adventure/adventure.h"
#include "game/adventure/starters.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/popup.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/habitat.h"
#include "ui/widgets/menu.h"

enum { CARD_MOST_ROWS = 34, ABILITY_ROWS = 5, STAT_LABEL_COLUMNS = 8, BEST_STARTER_STAT = 75 };
enum { WORDS_ROWS = 6, STATS_BYTES = 256 };

static void draw_ability(struct canvas *canvas, struct area area, int ability) {
    canvas_line_format(canvas, area, STYLE_TEXT, _("Ability: %s"), dex_name(DEX_ABILITY, ability));
    canvas_wrapped(canvas, area_from(area, 0, 1), STYLE_HINT, describe_ability(ability));
}

static void draw_card(struct ui *ui, int index) {
    struct canvas *canvas = &ui->canvas;
    struct creature starter = starters_make(ui_game(ui), index);
    const struct species *species = &species_table[starter.species];
    struct area area = menu_offer(ui, index, CARD_MOST_ROWS, creature_name(&starter));
    card_types(canvas, area.x + MENU_INDENT, area.y, area.columns - MENU_INDENT, STYLE_TEXT,
               species->types);
    if (ui->layout.size > LAYOUT_SMALL) {
        area.rows -= ABILITY_ROWS;
        draw_ability(canvas, area_part(area, 1, area.rows, area.columns - 2, ABILITY_ROWS),
                     starter.ability);
    }
    habitat_draw(canvas, area_part(area, 0, 1, area.columns, area.rows - STAT_COUNT - 2),
                 starter.species);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int y = area.y + area.rows - STAT_COUNT + stat;
        canvas_text(canvas, area.x + 1, y, STAT_LABEL_COLUMNS - 1, STYLE_HINT, card_stat_tag(stat));
        card_bar(canvas, area.x + STAT_LABEL_COLUMNS, y, area.columns - STAT_LABEL_COLUMNS - 1,
                 card_type_style(species->types[0]), species->base_stats[stat], BEST_STARTER_STAT);
    }
}

/* A screen reader goes by rows, so each creature has its own. */
static void draw_in_words(struct ui *ui, int index) {
    struct canvas *canvas = &ui->canvas;
    struct creature starter = starters_make(ui_game(ui), index);
    const struct species *species = &species_table[starter.species];
    struct area area = area_part(ui->layout.page.body, 0, index * WORDS_ROWS,
                                 ui->layout.sheet.columns, WORDS_ROWS);
    bool selected = index == ui_scroll(ui)->selected;
    hotspots_add_line(&canvas->hotspots, area, HOTSPOT_CHOOSES, index);
    if (selected)
        canvas->cursor = area_corner(area);
    popup_draw_key(ui, area.x, area.y, STYLE_TEXT, index);
    area = area_from(area, MENU_INDENT, 0);
    int used = 1 + canvas_line(canvas, area, selected ? STYLE_SELECTION : STYLE_TITLE,
                               creature_name(&starter));
    card_types(canvas, area.x + used, area.y, area.columns - used, STYLE_TEXT, species->types);
    char stats[STATS_BYTES] = "";
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sentence_add(stats, sizeof stats, "%s %d ", card_stat_tag(stat), species->base_stats[stat]);
    canvas_line(canvas, area_row(area, 1), STYLE_TEXT, stats);
    draw_ability(canvas, area_from(area, 0, 2), starter.ability);
}

static void draw(struct ui *ui) {
    for (int i = 0; i < OFFER_COUNT; i++)
        (ui->canvas.without_art ? draw_in_words : draw_card)(ui, i);
    menu_page(
        ui, _("Choose your first creature"),
        HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_HELP, _("help")}, {ACTION_QUIT, _("quit")}));
}

static void act(struct ui *ui, enum action action) {
    if (menu_offer_act(ui, action))
        send_command(ui, (struct command){COMMAND_PICK, {ui_scroll(ui)->selected}});
}

const struct screen starter_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_WIDE, .draw = draw, .act = act};
