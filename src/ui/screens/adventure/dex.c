/* dex.c - the species that have been seen or caught, and where they live. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/dex.h"

#include "game/adventure/adventure.h"
#include "game/adventure/wildlife.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/species_page.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/species_card.h"

#include <string.h>

enum { LIST_COLUMNS = 22, GAP = 3, ABILITIES_ROWS = 9, LORE_BYTES = 1024 };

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

/* Returns the rows used. */
static int draw_homes(struct canvas *canvas, struct area area, int species) {
    char text[LORE_BYTES] = "";
    for (int water = 0; water <= 1 && !species_table[species].legendary; water++) {
        char regions[LORE_BYTES] = "";
        for (enum region region = REGION_MEADOW; region <= REGION_PARKLAND; region++)
            if (wildlife_lives_in(species, region, water))
                sentence_add_listed(regions, sizeof regions, region_name((int)region));
        if (*regions)
            /* TRANSLATORS: %s is a list of regions, such as "Meadow, Woods". */
            sentence_add(text, sizeof text,
                         water ? _("Lives in water: %s.") : _("Lives in tall grass: %s."), regions);
    }
    if (species_table[species].legendary)
        sentence_add(text, sizeof text, _("A legend. It waits %d or more maps from the start."),
                     LEGEND_DISTANCE);
    return canvas_wrapped(canvas, area, STYLE_TEXT, text);
}

static void draw_base_stats(struct canvas *canvas, struct area area, int species) {
    int value_columns = (int)strlen("255");
    for (int stat = 0; stat < STAT_COUNT; stat++, area.y += 2) {
        int value = species_table[species].base_stats[stat];
        canvas_text(canvas, area.x, area.y, area.columns - value_columns - 1, STYLE_HINT,
                    dex_name(DEX_STAT, stat));
        canvas_format(canvas, area.x + area.columns - value_columns, area.y, value_columns,
                      STYLE_TEXT, "%3d", value);
        species_card_stat_bar(canvas, area_row(area, 1), species, stat);
    }
}

static bool is_roomy(const struct ui *ui) { return ui->layout.size > LAYOUT_SMALL; }

void dex_draw_species(struct ui *ui, struct area area, int species) {
    struct canvas *canvas = &ui->canvas;
    int portrait_columns = is_roomy(ui) ? area.columns / 2 : ART_COLUMNS;
    species_card_portrait(canvas, area_part(area, 0, 0, portrait_columns, area.rows), species);
    area = area_from(area, portrait_columns + GAP, 0);
    area.columns--;
    draw_base_stats(canvas, area_take_rows(&area, 2 * STAT_COUNT + 1), species);
    uint32_t shuffle = ui_game(ui) ? ui_game(ui)->adventure.shuffle : 0;
    if (is_roomy(ui) && area.rows >= ABILITIES_ROWS)
        species_card_abilities(canvas, &area, shuffle_abilities(shuffle, species));
}

void dex_draw_lore(struct ui *ui, struct area area, int species) {
    struct canvas *canvas = &ui->canvas;
    area_take_rows(&area, draw_homes(canvas, area, species));
    species_card_family(canvas, &area, species);
    bool inverse = ui_game(ui) && variant_has(&ui_game(ui)->setup.variant, CHALLENGE_INVERSE);
    if (is_roomy(ui) && species_card_matchup_rows(species, inverse, area.columns) <= area.rows)
        species_card_matchups(canvas, &area, species, inverse);
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    dex_draw_species(ui, side, line.id);
    dex_draw_lore(ui, below, line.id);
}

bool dex_matches(int species, const char *typed) {
    return dex_name_has(translate_language(), DEX_SPECIES, species, typed);
}

static void open_page(struct ui *ui, struct browser_line line) { species_page_open(ui, line.id); }

void dex_open(struct ui *ui) {
    /* TRANSLATORS: A key that opens a species' page of the dex. */
    static const struct browser browser = {.verb = N_("abilities and moves"),
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail,
                                           .choose = open_page,
                                           .matches = dex_matches};
    const struct adventure *adventure = &ui_game(ui)->adventure;
    browser_open(ui, &browser, (struct focus){0}, _("Dex: %d seen, %d caught (*), of %d"),
                 adventure_dex_count(adventure, DEX_SEEN),
                 adventure_dex_count(adventure, DEX_CAUGHT), SPECIES_COUNT - 1);
}
