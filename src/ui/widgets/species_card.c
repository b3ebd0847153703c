/* species_card.c - the facts that hold for a whole species. */
#include "ui/widgets/species_card.h"

#include "base/arith.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"

enum { HIGH_BASE_STAT = 160, TEXT_BYTES = 1024 };

void species_card_portrait(struct canvas *canvas, struct area area, int species) {
    const uint8_t *types = species_table[species].types;
    art_draw(canvas, (struct area){area.x, area.y, area.columns, ART_ROWS}, species, false);
    area.y += ART_ROWS + 1;
    canvas_centred(canvas, area, STYLE_TITLE, dex_name(DEX_SPECIES, species));
    int columns = card_types_columns(types);
    card_types(canvas, area.x + int_max(area.columns - columns, 0) / 2, area.y + 1, area.columns,
               STYLE_TEXT, types);
}

void species_card_stat_bar(struct canvas *canvas, struct area row, int species, int stat) {
    card_bar(canvas, row.x, row.y, row.columns, card_type_style(species_table[species].types[0]),
             species_table[species].base_stats[stat], HIGH_BASE_STAT);
}

void species_card_family(struct canvas *canvas, struct area area, int species) {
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
    canvas_wrapped(canvas, area, STYLE_TEXT, text);
}
