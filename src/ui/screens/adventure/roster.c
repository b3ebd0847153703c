/* roster.c - the parts of a browser whose lines are creatures, of the party or of the box. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/roster.h"

#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/species_card.h"

enum { VALUE_COLUMNS = 5, STAT_NAME_COLUMNS = 20, ITEM_X = 21 };
enum { FACTS_COLUMNS = 35, FACTS_ROWS = 13, MATCHUP_ROWS = 6 };

int roster_collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    const struct adventure *adventure = &game->adventure;
    return browser_count_up(
        focus.boxed ? adventure->archive->box_count : adventure->player.party_count, ids);
}

static const struct creature *creature_on(const struct ui *ui, struct browser_line line) {
    line.focus.member = line.id;
    return focus_creature(ui_game(ui), line.focus);
}

void roster_draw_member(struct ui *ui, struct area area, enum style style,
                        struct browser_line line) {
    const struct creature *creature = creature_on(ui, line);
    card_member_line(&ui->canvas, area.x, area.y, area.columns, style, creature);
    if (area.rows > 1)
        card_types(&ui->canvas, area.x + 2, area.y + 1, area.columns / 2, STYLE_HINT,
                   species_table[creature->species].types);
}

void roster_draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    int item = creature_on(ui, line)->item;
    roster_draw_member(ui, area, style, line);
    if (area.rows > 1 && item != ITEM_NONE)
        canvas_line(&ui->canvas, area_from(area, ITEM_X, 1), STYLE_TEXT, dex_name(DEX_ITEM, item));
}

/* With a bar too, that is full at `most`, if that is above 0. */
static void draw_stats(struct canvas *canvas, struct area area, const struct creature *creature,
                       int most) {
    struct nature nature = nature_table[creature->nature];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int tilt = (stat == nature.raised) - (stat == nature.lowered);
        int x = area.x + STAT_NAME_COLUMNS, y = area.y + stat;
        canvas_text(canvas, area.x, y, STAT_NAME_COLUMNS - 1, STYLE_HINT, dex_name(DEX_STAT, stat));
        canvas_format(canvas, x, y, VALUE_COLUMNS,
                      tilt > 0   ? STYLE_GOOD
                      : tilt < 0 ? STYLE_WARNING
                                 : STYLE_TEXT,
                      "%3d%c", creature->stats[stat], "- +"[tilt + 1]);
        if (most > 0)
            card_bar(canvas, x + VALUE_COLUMNS, y, area.columns - STAT_NAME_COLUMNS - VALUE_COLUMNS,
                     card_type_style(species_table[creature->species].types[0]),
                     creature->stats[stat], most);
    }
}

void roster_draw_facts(struct canvas *canvas, struct area area, const struct creature *creature) {
    int best = 1;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        best = int_max(best, creature->stats[stat]);
    draw_stats(canvas, area_take_rows(&area, STAT_COUNT), creature, best);
    canvas_line_format(canvas, area_take_rows(&area, 1), STYLE_TEXT, _("Nature: %s"),
                       dex_name(DEX_NATURE, creature->nature));
    canvas_line_format(canvas, area_take_rows(&area, 1), STYLE_TEXT, _("Ability: %s"),
                       dex_name(DEX_ABILITY, creature->ability));
    canvas_wrapped(canvas, area, STYLE_HINT, describe_ability(creature->ability));
}

void roster_draw_item(struct canvas *canvas, struct area area, int item) {
    if (item == ITEM_NONE) {
        canvas_line(canvas, area, STYLE_HINT, _("Holds nothing"));
        return;
    }
    char description[DESCRIPTION_BYTES];
    describe_item(item, description, sizeof description);
    canvas_line_format(canvas, area, STYLE_TEXT, _("Holds: %s"), dex_name(DEX_ITEM, item));
    canvas_wrapped(canvas, area_from(area, 0, 1), STYLE_HINT, description);
}

static void draw_around_list(struct canvas *canvas, struct area side, struct area below,
                             const struct creature *creature) {
    side.rows--;
    int used = species_card_portrait(canvas, side, creature->species);
    if (creature->item != ITEM_NONE) {
        char holding[PHRASE_BYTES] = "";
        /* TRANSLATORS: %s is an item; at most 8 columns beside it. */
        sentence_add(holding, sizeof holding, _("Holds: %s"), dex_name(DEX_ITEM, creature->item));
        canvas_centred(canvas, area_row(side, used), STYLE_TEXT, holding);
    }
    draw_stats(canvas, (struct area){side.x + 1, below.y, side.columns, STAT_COUNT}, creature, 0);
}

static void draw_in_pane(struct ui *ui, struct area side, struct area below,
                         const struct creature *creature) {
    struct canvas *canvas = &ui->canvas;
    if (side.rows >= FACTS_ROWS + MATCHUP_ROWS) {
        side.rows -= MATCHUP_ROWS;
        struct area rest = area_part(side, 0, side.rows + 1, side.columns, MATCHUP_ROWS - 1);
        species_card_matchups(canvas, &rest, creature->species,
                              variant_has(&ui_game(ui)->setup.variant, CHALLENGE_INVERSE));
    }
    int facts_x = side.columns - FACTS_COLUMNS;
    species_card_portrait(canvas, area_part(side, 0, 0, facts_x - 1, side.rows), creature->species);
    roster_draw_facts(canvas, area_from(side, facts_x, 0), creature);
    roster_draw_item(canvas, area_from(below, 0, 1 + MOVE_SLOTS), creature->item);
}

void roster_draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    const struct creature *creature = creature_on(ui, line);
    struct canvas *canvas = &ui->canvas;
    if (ui->layout.size == LAYOUT_SMALL)
        draw_around_list(canvas, side, below, creature);
    else
        draw_in_pane(ui, side, below, creature);
    card_move_heading(canvas, below.x, below.y, CARD_MOVE_COLUMNS);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        card_move_line(canvas, below.x, below.y + 1 + slot, CARD_MOVE_COLUMNS, STYLE_TEXT,
                       creature->moves[slot], creature->pp[slot]);
}
