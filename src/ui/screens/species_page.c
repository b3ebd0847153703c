/* species_page.c - a species' page of the dex: its abilities, and the moves that it learns. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/species_page.h"

#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/species_card.h"

enum { FOOTER_ROWS = 2, WIDE_PORTRAIT_COLUMNS = 46, GAP = 2, LEVEL_COLUMNS = 4 };
enum { HEADING_ROWS = 2, TAG_COLUMNS = 7, VALUE_COLUMNS = 4, TEXT_BYTES = 1024 };

enum tab { TAB_TRAITS, TAB_LEVELS, TAB_MACHINES, TAB_COUNT };

struct species_page {
    int species;
    uint32_t shuffle; /* these two are the run's, if there is one */
    bool inverse;
    enum tab tab;
    int count;
    struct lesson lessons[ITEM_COUNT]; /* of that tab; a machine's has no level */
};

static void turn_to(struct species_page *page, enum tab tab) {
    page->tab = tab;
    page->count = 0;
    int tutor = shuffle_tutor(page->shuffle, page->species);
    for (int i = 0; tab == TAB_LEVELS && i < species_table[tutor].lesson_count; i++)
        page->lessons[page->count++] = species_lessons(tutor)[i];
    for (int item = 0; tab == TAB_MACHINES && item < ITEM_COUNT; item++)
        if (species_can_use_machine(page->species, item))
            page->lessons[page->count++] = (struct lesson){item_table[item].amount, 0};
}

static int portrait_columns(const struct ui *ui) {
    return ui->layout.size == LAYOUT_SMALL ? ART_COLUMNS : WIDE_PORTRAIT_COLUMNS;
}

static struct area tab_area(const struct ui *ui) {
    return area_from(page_body(ui, FOOTER_ROWS), portrait_columns(ui) + GAP, 0);
}

static struct list move_list(const struct ui *ui, const struct species_page *page) {
    return (struct list){area_from(tab_area(ui), 0, HEADING_ROWS), page->count, true};
}

static void draw_tabs(struct ui *ui, enum tab open) {
    /* TRANSLATORS: The three parts of a species' page; at most 44 columns together. */
    static const char *const names[TAB_COUNT] = {N_("Abilities"), N_("By level"), N_("By machine")};
    struct area row = area_from(ui->layout.page.title, portrait_columns(ui) + GAP, 0);
    for (enum tab tab = 0; tab < TAB_COUNT; tab++) {
        int used = canvas_line_format(&ui->canvas, row, tab == open ? STYLE_SELECTION : STYLE_HINT,
                                      tab == open ? "[%s]" : " %s ", _(names[tab]));
        /* With three of them, each of the others is one turn away. */
        if (tab != open)
            hotspots_add_key(&ui->canvas.hotspots, area_part(row, 0, 0, used, 1),
                             tab == (open + 1) % TAB_COUNT ? ACTION_RIGHT : ACTION_LEFT);
        row = area_from(row, used + 1, 0);
    }
}

static void draw_base_stats(struct canvas *canvas, struct area area, int species) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct area row = area_row(area, stat);
        canvas_line(canvas, row, STYLE_HINT, card_stat_tag(stat));
        canvas_line_format(canvas, area_from(row, TAG_COLUMNS, 0), STYLE_TEXT, "%3d",
                           species_table[species].base_stats[stat]);
        species_card_stat_bar(canvas, area_from(row, TAG_COLUMNS + VALUE_COLUMNS, 0), species,
                              stat);
    }
}

static void draw_traits(struct ui *ui, const struct species_page *page) {
    struct area area = tab_area(ui);
    ui->canvas.cursor = area_corner(area);
    species_card_abilities(&ui->canvas, &area, shuffle_abilities(page->shuffle, page->species));
    species_card_matchups(&ui->canvas, &area, page->species, page->inverse);
    area_take_rows(&area, 1);
    species_card_family(&ui->canvas, &area, page->species);
}

static void draw_moves(struct ui *ui, const struct species_page *page) {
    struct canvas *canvas = &ui->canvas;
    struct area area = tab_area(ui);
    if (page->count == 0) {
        canvas_wrapped(canvas, area, STYLE_HINT, _("It can use no machine."));
        return;
    }
    card_move_heading(canvas, area.x + LEVEL_COLUMNS, area.y, CARD_MOVE_COLUMNS);
    canvas_rule(canvas, area_row(area, 1));
    char description[DESCRIPTION_BYTES];
    describe_move(page->lessons[ui_scroll(ui)->selected].move, description, sizeof description);
    canvas_wrapped(canvas, page_footer(ui, FOOTER_ROWS), STYLE_HINT, description);

    struct list list = move_list(ui, page);
    list_begin(canvas, list, ui_scroll(ui));
    list_take_clicks(canvas, list, ui_scroll(ui), HOTSPOT_SHOWS, 1);
    for (int i = 0; i < page->count; i++) {
        enum style style = list_line(canvas, list, ui_scroll(ui), i, STYLE_TEXT);
        if (page->tab == TAB_LEVELS)
            canvas_format(canvas, 0, i, LEVEL_COLUMNS, style, "%3d", page->lessons[i].level);
        card_move_line(canvas, LEVEL_COLUMNS, i, CARD_MOVE_COLUMNS, style, page->lessons[i].move,
                       -1);
    }
    canvas_end_pad(canvas);
}

static void draw(struct ui *ui) {
    const struct species_page *page = ui_state(ui);
    char title[TEXT_BYTES] = "";
    sentence_add(title, sizeof title, "%03d %s", page->species,
                 dex_name(DEX_SPECIES, page->species));
    page_draw(
        ui, title, FOOTER_ROWS,
        HINTS({ACTION_BACK, _("back")}, {ACTION_LEFT, _("previous")}, {ACTION_RIGHT, _("next")}));
    draw_tabs(ui, page->tab);
    struct area side = page_body(ui, FOOTER_ROWS);
    side.columns = portrait_columns(ui);
    side.rows -= STAT_COUNT + 1;
    int used = species_card_portrait(&ui->canvas, side, page->species);
    draw_base_stats(&ui->canvas, area_from(side, 1, used + 1), page->species);
    if (page->tab == TAB_TRAITS)
        draw_traits(ui, page);
    else
        draw_moves(ui, page);
}

static void act(struct ui *ui, enum action action) {
    struct species_page *page = ui_state(ui);
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_CONFIRM) {
        turn_to(page, (page->tab + (action == ACTION_LEFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT);
        *ui_scroll(ui) = (struct scroll){0};
    } else if (page->count > 0) {
        list_act(move_list(ui, page), ui_scroll(ui), action);
    }
}

void species_page_open(struct ui *ui, int species) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_WIDE,
                                         .state_size = sizeof(struct species_page),
                                         .draw = draw,
                                         .act = act};
    struct species_page *page = ui_open(ui, &screen);
    *page = (struct species_page){.species = species};
    if (ui_game(ui)) {
        page->shuffle = ui_game(ui)->adventure.shuffle;
        page->inverse = variant_has(&ui_game(ui)->setup.variant, CHALLENGE_INVERSE);
    }
}
