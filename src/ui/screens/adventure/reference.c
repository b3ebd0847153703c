/* reference.c - every charm and every held item, from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/reference.h"

#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/reward_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/item_list.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"

/* A line's id is an item, or this more than a charm. */
enum { FIRST_CHARM_ID = ITEM_COUNT, LIST_COLUMNS = 40, LIST_BYTES = 1024 };
enum { DESCRIPTION_ROW = 3 };

static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)game;
    (void)focus;
    int count = 0;
    for (int family = 0; family < FAMILY_COUNT; family++)
        for (int charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++)
            if (charm_table[charm].family == family)
                ids[count++] = FIRST_CHARM_ID + charm;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (item_table[item].kind == ITEM_KIND_HELD)
            ids[count++] = item;
    return count;
}

static bool matches(int id, const char *sought) {
    int charm = id - FIRST_CHARM_ID;
    if (charm < 0)
        return item_list_matches(id, sought);
    return dex_name_has(translate_language(), DEX_CHARM, charm, sought);
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    int charm = line.id - FIRST_CHARM_ID;
    if (charm < 0) {
        item_list_draw_line(&ui->canvas, area, style, line.id, _("Held item"));
        return;
    }
    bool is_carried = charms_include(&ui_game(ui)->adventure.player.charms, charm);
    area.columns -= canvas_right(&ui->canvas, area, card_part_style(style, STYLE_HINT),
                                 charm_family_name(charm_table[charm].family));
    canvas_line_format(&ui->canvas, area,
                       card_part_style(style, is_carried ? STYLE_GOOD : STYLE_TEXT),
                       is_carried ? "%s*" : "%s", dex_name(DEX_CHARM, charm));
}

void reference_draw_charm(struct ui *ui, struct area area, int charm) {
    canvas_line(&ui->canvas, area, STYLE_TITLE, dex_name(DEX_CHARM, charm));
    canvas_line(&ui->canvas, area_row(area, 1), STYLE_HINT, reward_charm_sort(charm).text);
    area_take_rows(&area, DESCRIPTION_ROW);
    area_take_rows(&area,
                   1 + canvas_wrapped(&ui->canvas, area, STYLE_TEXT, charm_description(charm)));
    drawing_show(&ui->canvas, area, drawing_of_charm(charm));
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    int charm = line.id - FIRST_CHARM_ID;
    if (charm < 0) {
        item_list_draw_detail(ui, side, below, line);
        return;
    }
    char names[LIST_BYTES] = "", text[LIST_BYTES] = "";
    for (int other = CHARM_NONE + 1; other < CHARM_COUNT; other++)
        if (other != charm && charm_table[other].family == charm_table[charm].family)
            sentence_add_listed(names, sizeof names, dex_name(DEX_CHARM, other));
    /* TRANSLATORS: %s is a list of charms. */
    sentence_add(text, sizeof text, _("Others of its family: %s."), names);
    reference_draw_charm(ui, side, charm);
    canvas_wrapped(&ui->canvas, below, STYLE_TEXT, text);
}

void reference_open(struct ui *ui) {
    static const struct browser browser = {.list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail,
                                           .matches = matches};
    browser_open(ui, &browser, (struct focus){0}, "%s",
                 _("All charms (* if carried) and held items"));
}
