/* summary.c - one creature's summary: all that there is to know about it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/summary.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/translate.h"
#include "ui/screens/adventure/roster.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/species_card.h"

enum {
    FACTS_X = ART_COLUMNS + 3,
    FACTS_ROW = 2,
    EXPERIENCE_BAR_COLUMNS = 14,
    STATS_ROW = 5,
    MOVES_ROW = 15,
    DESCRIPTION_ROW = 20,
    ITEM_X = CARD_MOVE_COLUMNS + 3,
};

static struct list move_list(struct area sheet, const struct creature *creature) {
    int free_slot = slot_of_move(creature->moves, MOVE_NONE);
    return (struct list){area_part(sheet, 0, MOVES_ROW + 1, CARD_MOVE_COLUMNS + 2, MOVE_SLOTS),
                         free_slot < 0 ? MOVE_SLOTS : int_max(free_slot, 1), true};
}

static void draw_experience(struct canvas *canvas, struct area row, const struct creature *creature,
                            int cap) {
    int start = growth_experience_at(creature->species, creature->level);
    if (creature->level >= cap) {
        canvas_line_format(canvas, row, STYLE_WARNING, _("At the level cap of %d"), cap);
        return;
    }
    int next = growth_experience_at(creature->species, creature->level + 1);
    card_bar(canvas, row.x, row.y, EXPERIENCE_BAR_COLUMNS, STYLE_FRAME,
             creature->experience - start, next - start);
    canvas_line_format(canvas, area_from(row, EXPERIENCE_BAR_COLUMNS + 1, 0), STYLE_HINT,
                       _("%d Exp. to the next level"), next - creature->experience);
}

static void draw_facts(struct canvas *canvas, struct area area, const struct creature *creature,
                       int cap) {
    card_member_line(canvas, area.x, area.y + FACTS_ROW, area.columns, STYLE_TEXT, creature);
    draw_experience(canvas, area_row(area, FACTS_ROW + 1), creature, cap);
    roster_draw_facts(canvas, area_part(area, 0, STATS_ROW, area.columns, MOVES_ROW - STATS_ROW),
                      creature);
}

static void draw_moves(struct canvas *canvas, struct area sheet, const struct creature *creature,
                       int selected) {
    struct area area = move_list(sheet, creature).area;
    card_move_heading(canvas, area.x + 1, area.y - 1, CARD_MOVE_COLUMNS);
    hotspots_add_lines(&canvas->hotspots, area, HOTSPOT_SHOWS, 0, 1);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        enum style style = slot == selected ? STYLE_SELECTION : STYLE_TEXT;
        canvas_fill(canvas, area_row(area, slot), style, ' ');
        card_move_line(canvas, area.x + 1, area.y + slot, CARD_MOVE_COLUMNS, style,
                       creature->moves[slot], creature->pp[slot]);
    }
    char description[DESCRIPTION_BYTES];
    describe_move(creature->moves[selected], description, sizeof description);
    canvas_wrapped(canvas, area_part(sheet, 1, DESCRIPTION_ROW, sheet.columns - 1, 2), STYLE_HINT,
                   description);
    canvas->cursor = (struct point){area.x, area.y + selected};
}

static void draw(struct ui *ui) {
    const struct focus *focus = ui_state(ui);
    const struct creature *creature = focus_creature(ui_game(ui), *focus);
    page_draw(
        ui, _("Summary"), 0,
        HINTS({ACTION_BACK, _("back")}, {ACTION_LEFT, _("previous")}, {ACTION_RIGHT, _("next")}));
    struct area sheet = ui->layout.sheet;
    species_card_portrait(&ui->canvas,
                          area_part(sheet, 1, FACTS_ROW, ART_COLUMNS, SPECIES_PORTRAIT_ROWS),
                          creature->species);
    draw_facts(&ui->canvas, area_from(sheet, FACTS_X, 0), creature,
               adventure_level_cap(&ui_game(ui)->adventure));
    roster_draw_item(
        &ui->canvas,
        area_part(sheet, ITEM_X, MOVES_ROW, sheet.columns - ITEM_X, DESCRIPTION_ROW - MOVES_ROW),
        creature->item);
    draw_moves(&ui->canvas, sheet, creature, ui_scroll(ui)->selected);
}

static void act(struct ui *ui, enum action action) {
    struct focus *focus = ui_state(ui);
    if (action == ACTION_BACK || action == ACTION_CONFIRM) {
        ui_close(ui);
        return;
    }
    int ids[BROWSER_LINES_MAX];
    int count = roster_collect(ui_game(ui), *focus, ids);
    focus->member =
        (focus->member + count + (action == ACTION_RIGHT) - (action == ACTION_LEFT)) % count;
    list_act(move_list(ui->layout.sheet, focus_creature(ui_game(ui), *focus)), ui_scroll(ui),
             action);
}

static const struct screen summary_screen = {.context = CONTEXT_MENU,
                                             .room = ROOM_SHEET,
                                             .state_size = sizeof(struct focus),
                                             .draw = draw,
                                             .act = act};

void summary_open(struct ui *ui, struct focus focus) {
    *(struct focus *)ui_open(ui, &summary_screen) = focus;
}
