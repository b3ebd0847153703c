/* species_card.c - the facts that hold for a whole species. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/species_card.h"

#include "base/arith.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/habitat.h"
#include "ui/widgets/pane.h"

enum { HIGH_BASE_STAT = 160, CAPTION_ROWS = SPECIES_PORTRAIT_ROWS - ART_ROWS, TEXT_BYTES = 1024 };

int species_card_portrait(struct canvas *canvas, struct area area, int species) {
    const uint8_t *types = species_table[species].types;
    int art_rows = int_max(int_min(area.rows - CAPTION_ROWS, area.columns / 2), ART_ROWS);
    struct area art = area_take_rows(&area, art_rows);
    /* A small figure is clearer with nothing behind it. */
    if (art_rows > ART_ROWS)
        habitat_draw(canvas, art, species);
    else
        art_draw(canvas, art, species, false);
    area.y++;
    canvas_centred(canvas, area, STYLE_TITLE, dex_name(DEX_SPECIES, species));
    int columns = card_types_columns(types);
    card_types(canvas, area.x + int_max(area.columns - columns, 0) / 2, area.y + 1, area.columns,
               STYLE_TEXT, types);
    return art_rows + CAPTION_ROWS;
}

void species_card_stat_bar(struct canvas *canvas, struct area row, int species, int stat) {
    card_bar(canvas, row.x, row.y, row.columns, card_type_style(species_table[species].types[0]),
             species_table[species].base_stats[stat], HIGH_BASE_STAT);
}

void species_card_abilities(struct canvas *canvas, struct area *area, const uint8_t abilities[2]) {
    for (int i = 0; i < 2 && abilities[i] != ABILITY_NONE; i++) {
        pane_add_text(canvas, area, STYLE_TITLE, dex_name(DEX_ABILITY, abilities[i]));
        pane_add_text(canvas, area, STYLE_TEXT, describe_ability(abilities[i]));
        area_take_rows(area, 1);
    }
}

/* Returns the rows needed. With no canvas it only measures. */
static int lay_out_matchups(struct canvas *canvas, struct area area, int species, bool inverse) {
    static const struct {
        int least, most;
        enum style style;
        const char *text;
    } kinds[] = {
        /* TRANSLATORS: A list of types follows this and the next two. */
        {2 * EFFECTIVENESS_NORMAL, 4 * EFFECTIVENESS_NORMAL, STYLE_WARNING, N_("Weak to:")},
        {1, EFFECTIVENESS_NORMAL / 2, STYLE_TEXT, N_("Resists:")},
        {0, 0, STYLE_TEXT, N_("Immune to:")},
    };
    int rows = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char types[TEXT_BYTES] = "", text[TEXT_BYTES] = "";
        for (int type = 0; type < TYPE_COUNT; type++) {
            int effectiveness = type_effectiveness(inverse, type, species_table[species].types);
            if (effectiveness >= kinds[i].least && effectiveness <= kinds[i].most)
                sentence_add_listed(types, sizeof types, dex_name(DEX_TYPE, type));
        }
        if (*types)
            sentence_add(text, sizeof text, "%s %s", _(kinds[i].text), types);
        if (canvas)
            canvas_wrapped(canvas, area_from(area, 0, rows), kinds[i].style, text);
        rows += display_rows(text, area.columns);
    }
    return rows;
}

void species_card_matchups(struct canvas *canvas, struct area *area, int species, bool inverse) {
    area_take_rows(area, lay_out_matchups(canvas, *area, species, inverse));
}

int species_card_matchup_rows(int species, bool inverse, int columns) {
    return lay_out_matchups(NULL, (struct area){.columns = columns}, species, inverse);
}

void species_card_family(struct canvas *canvas, struct area *area, int species) {
    char text[TEXT_BYTES] = "", ways[TEXT_BYTES] = "";
    if (species_origin(species))
        sentence_add(text, sizeof text, _("Evolves from %s."),
                     dex_name(DEX_SPECIES, species_origin(species)->from));
    for (const struct evolution *way = NULL; (way = species_next_evolution(species, way));) {
        char description[DESCRIPTION_BYTES];
        describe_evolution(way, description, sizeof description);
        sentence_add_item(ways, sizeof ways, ";", description);
    }
    if (*ways)
        /* TRANSLATORS: %s is a list such as "Raichu, with Thunder Stone". */
        sentence_add(text, sizeof text, _("Evolves into %s."), ways);
    pane_add_text(canvas, area, STYLE_TEXT, text);
}
