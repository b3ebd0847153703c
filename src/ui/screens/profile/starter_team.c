/* starter_team.c - choosing up to three of the unlocked starters, within the budget. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/starter_team.h"

#include "game/adventure/starters.h"
#include "text/run_text.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/dex.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/species_card.h"

enum { LIST_COLUMNS = 22, TEAM_ROWS = 2 };

static int place_of(const struct variant *variant, int species) {
    for (int place = 0; place < variant_starter_count(variant); place++)
        if (variant->starters[place] == species)
            return place;
    return -1;
}

/* One that has been chosen stays in the list, so that it can be dropped. */
static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)game;
    const struct variant *variant = &focus.profile->choice.variant;
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (place_of(variant, species) >= 0 ||
            (profile_has_starter(focus.profile, species) && variant_admits(variant, species)))
            ids[count++] = species;
    return count;
}

/* Adds it, or else says why not. */
static struct variant_text try_adding(struct variant *variant, int species) {
    struct variant tried = *variant;
    int place = variant_starter_count(variant);
    struct variant_text fault = {""};
    if (place == STARTERS_MAX) {
        snprintf(fault.text, sizeof fault.text, "%s", _("A run has at most three starters."));
        return fault;
    }
    tried.starters[place] = (uint16_t)species;
    fault = variant_starter_fault(&tried, place);
    if (!*fault.text)
        *variant = tried;
    return fault;
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    struct variant variant = line.focus.profile->choice.variant;
    bool is_chosen = place_of(&variant, line.id) >= 0;
    bool fits = is_chosen || !*try_adding(&variant, line.id).text;
    enum style own = fits ? card_type_style(species_table[line.id].types[0]) : STYLE_HINT;
    canvas_line_format(&ui->canvas, area, card_part_style(style, own), "[%c] %2d %s",
                       is_chosen ? 'x' : ' ', starters_cost(line.id),
                       dex_name(DEX_SPECIES, line.id));
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    const struct variant *variant = &line.focus.profile->choice.variant;
    dex_draw_species(ui, side, line.id);
    canvas_line_format(&ui->canvas, below, STYLE_TITLE, _("Points spent: %d of %d"),
                       starters_total_cost(variant), STARTER_BUDGET);
    below = area_from(below, 0, 1);
    int used = canvas_wrapped(&ui->canvas, below, STYLE_KEY,
                              variant_starter_count(variant) > 0
                                  ? run_text_starters(variant).text
                                  : _("With none chosen, three are offered as the run starts."));
    area_take_rows(&below, int_max(used, TEAM_ROWS));
    species_card_family(&ui->canvas, &below, line.id);
}

static void add_or_drop(struct ui *ui, struct browser_line line) {
    struct variant *variant = &line.focus.profile->choice.variant;
    int place = place_of(variant, line.id);
    if (place < 0) {
        ui_say(ui, STYLE_WARNING, "%s", try_adding(variant, line.id).text);
        return;
    }
    for (; place < STARTERS_MAX - 1; place++)
        variant->starters[place] = variant->starters[place + 1];
    variant->starters[STARTERS_MAX - 1] = SPECIES_NONE;
}

void starter_team_open(struct ui *ui, struct profile *profile) {
    /* TRANSLATORS: A key that puts a species among the starters, or takes it out. */
    static const struct browser browser = {
        .verb = N_("add or drop"),
        .empty = N_("You have caught nothing that can start this run."),
        .list_columns = LIST_COLUMNS,
        .collect = collect,
        .draw_line = draw_line,
        .draw_detail = draw_detail,
        .choose = add_or_drop,
        .matches = dex_matches};
    browser_open(ui, &browser, (struct focus){.profile = profile}, "%s",
                 _("Starters and their costs"));
}
