/* dex.c - the species that have been seen or caught, and where they live. */
#include "ui/screens/adventure/dex.h"

#include "game/adventure/adventure.h"
#include "game/adventure/wildlife.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/roster.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"

#include <string.h>

enum { LIST_COLUMNS = 22, HIGH_BASE_STAT = 160, LORE_BYTES = 1024 };

static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    int count = 0;
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++)
        if (game->adventure.dex[species] != DEX_UNKNOWN)
            ids[count++] = species;
    return count;
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    bool caught = ui_game(ui)->adventure.dex[line.id] == DEX_CAUGHT;
    enum style own = caught ? card_type_style(species_table[line.id].types[0]) : STYLE_HINT;
    canvas_format(&ui->canvas, area.x, area.y, area.columns, card_part_style(style, own),
                  "%03d %c %s", line.id, caught ? '*' : ' ', dex_name(DEX_SPECIES, line.id));
}

/* Draws the text below what is there, if there is any text. */
static void draw_lore(struct canvas *canvas, struct area *area, const char *text) {
    int rows = canvas_wrapped(canvas, *area, STYLE_TEXT, text);
    area->y += rows;
    area->rows -= rows;
}

static void draw_homes(struct canvas *canvas, struct area *area, int species) {
    char text[LORE_BYTES] = "";
    for (int water = 0; water <= 1 && !species_table[species].legendary; water++) {
        char regions[LORE_BYTES] = "";
        for (enum region region = REGION_MEADOW; region <= REGION_PARKLAND; region++)
            if (wildlife_lives_in(species, region, water))
                sentence_add_item(regions, sizeof regions, ",", region_name((int)region));
        if (*regions)
            /* TRANSLATORS: %s is a list of regions, such as "Meadow, Woods". */
            sentence_add(text, sizeof text,
                         water ? _("Lives in water: %s.") : _("Lives in tall grass: %s."), regions);
    }
    if (species_table[species].legendary)
        sentence_add(text, sizeof text, _("A legend. It waits %d or more maps from the start."),
                     LEGEND_DISTANCE);
    draw_lore(canvas, area, text);
}

static void draw_family(struct canvas *canvas, struct area *area, int species) {
    char text[LORE_BYTES] = "", ways[LORE_BYTES] = "";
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
    draw_lore(canvas, area, text);
}

static void draw_base_stats(struct canvas *canvas, struct area area,
                            const struct species *species) {
    int value_columns = (int)strlen("255");
    for (int stat = 0; stat < STAT_COUNT; stat++, area.y += 2) {
        int value = species->base_stats[stat];
        canvas_text(canvas, area.x, area.y, area.columns - value_columns - 1, STYLE_HINT,
                    dex_name(DEX_STAT, stat));
        canvas_format(canvas, area.x + area.columns - value_columns, area.y, value_columns,
                      STYLE_TEXT, "%3d", value);
        card_bar(canvas, area.x, area.y + 1, area.columns, card_type_style(species->types[0]),
                 value, HIGH_BASE_STAT);
    }
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    struct canvas *canvas = &ui->canvas;
    int stats_x = ART_COLUMNS + 3;
    roster_draw_portrait(canvas, (struct area){side.x, side.y, ART_COLUMNS, side.rows}, line.id);
    draw_base_stats(canvas, area_part(side, stats_x, 0, side.columns - stats_x - 1, side.rows),
                    &species_table[line.id]);
    draw_homes(canvas, &below, line.id);
    draw_family(canvas, &below, line.id);
}

void dex_open(struct ui *ui) {
    static const struct browser browser = {.list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail};
    const struct adventure *adventure = &ui_game(ui)->adventure;
    browser_open(ui, &browser, (struct focus){0}, _("Dex: %d seen, %d caught (*), of %d"),
                 adventure_dex_count(adventure, DEX_SEEN),
                 adventure_dex_count(adventure, DEX_CAUGHT), SPECIES_COUNT - 1);
}
