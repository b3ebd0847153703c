/* lifetime_dex.c - every species that any run has seen, caught or taken to the Hall of Fame. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/lifetime_dex.h"

#include "play/profile_text.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/dex.h"
#include "ui/screens/species_page.h"
#include "ui/widgets/creature_card.h"

enum { LIST_COLUMNS = 22 };

static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)game;
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (focus.profile->dex[species][LIFETIME_SEEN])
            ids[count++] = species;
    return count;
}

static enum lifetime_entry entry_of(struct browser_line line) {
    const int *runs = line.focus.profile->dex[line.id];
    return runs[LIFETIME_FAMOUS]   ? LIFETIME_FAMOUS
           : runs[LIFETIME_CAUGHT] ? LIFETIME_CAUGHT
                                   : LIFETIME_SEEN;
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    static const char marks[LIFETIME_ENTRIES] = {' ', '*', '#'};
    enum lifetime_entry entry = entry_of(line);
    enum style own =
        entry == LIFETIME_SEEN ? STYLE_HINT : card_type_style(species_table[line.id].types[0]);
    canvas_line_format(&ui->canvas, area, card_part_style(style, own), "%03d %c %s", line.id,
                       marks[entry], dex_name(DEX_SPECIES, line.id));
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    static const char *const words[LIFETIME_ENTRIES] = {
        N_("Seen, but never caught."), N_("Caught (*)."), N_("Taken to the Hall of Fame (#).")};
    dex_draw_species(ui, side, line.id);
    canvas_line(&ui->canvas, below, STYLE_KEY, _(words[entry_of(line)]));
    dex_draw_lore(ui, area_from(below, 0, 1), line.id);
}

static void open_page(struct ui *ui, struct browser_line line) { species_page_open(ui, line.id); }

void lifetime_dex_open(struct ui *ui, struct profile *profile) {
    static const struct browser browser = {.verb = N_("abilities and moves"),
                                           .empty = N_("You have seen no species yet."),
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail,
                                           .choose = open_page,
                                           .matches = dex_matches};
    browser_open(ui, &browser, (struct focus){.profile = profile}, "%s: %s", _("Lifetime dex"),
                 profile_text_dex(profile).text);
}
