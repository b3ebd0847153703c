/* team_panes.c - the party, its charms and its bag, in panes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/panes/team_panes.h"

#include "text/battle_text.h"
#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/bag.h"
#include "ui/screens/adventure/charms.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/pane.h"

enum { NAME_COLUMNS = 21, STATUS_COLUMNS = 8, HP_COLUMNS = sizeof " 999/999" - 1 };
enum { BAR_COLUMNS = 10, GAP = 2 };

/* With a third row the bar has all of the second, and the types are shown. */
static void draw_member(struct canvas *canvas, struct area area, const struct creature *member) {
    const uint8_t *types = species_table[member->species].types;
    int hp = member->hp, max_hp = member->stats[STAT_HP];
    bool is_roomy = area.rows > 2;
    canvas_text(canvas, area.x, area.y, NAME_COLUMNS,
                hp > 0 ? card_type_style(types[0]) : STYLE_HINT, creature_name(member));
    card_status(canvas, area.x + NAME_COLUMNS, area.y, STYLE_TEXT, member->status, hp);
    card_level(canvas, area.x + NAME_COLUMNS + STATUS_COLUMNS, area.y, STYLE_TEXT, member->level);

    int bar = is_roomy ? area.columns - HP_COLUMNS : BAR_COLUMNS;
    card_hp_bar(canvas, area.x, area.y + 1, bar, hp, max_hp);
    canvas_line_format(canvas, area_from(area, bar, 1), STYLE_TEXT, " %3d/%d", hp, max_hp);
    struct area rest = area_from(area, bar + HP_COLUMNS + 1, 1);
    if (is_roomy)
        rest = area_from(
            area, 1 + card_types(canvas, area.x, area.y + 2, area.columns, STYLE_HINT, types), 2);
    if (member->item != ITEM_NONE)
        canvas_right(canvas, rest, STYLE_TEXT, dex_name(DEX_ITEM, member->item));
}

void party_pane_draw(struct canvas *canvas, struct area *column, const struct traveller *player,
                     bool is_roomy) {
    int rows = is_roomy ? 3 : 2, gap = is_roomy;
    int inside = player->party_count * (rows + gap) - gap;
    struct area area =
        pane_draw(canvas, area_take_rows(column, inside + PANE_FRAME_ROWS), _("Party"));
    for (int i = 0; i < player->party_count; i++)
        draw_member(canvas, area_part(area, 0, i * (rows + gap), area.columns, rows),
                    &player->party[i]);
}

/* The fullest first. */
enum form { FORM_DESCRIBED, FORM_LISTED, FORM_RUN_ON };

/* Returns the rows needed. With no canvas it only measures. */
static int lay_out_charms(struct canvas *canvas, struct area area, const struct charms *charms,
                          enum form form) {
    int x = 0, y = -1;
    for (int i = 0; i < charms->count; i++) {
        int charm = charms->list[i];
        const char *name = dex_name(DEX_CHARM, charm);
        if (form != FORM_RUN_ON || i == 0 || x + display_columns(name) > area.columns) {
            x = 0;
            y++;
        }
        if (canvas)
            canvas_line(canvas, area_from(area, x, y),
                        charms_rarity_style(charm_table[charm].rarity), name);
        x += display_columns(name) + GAP;
        if (form != FORM_DESCRIBED)
            continue;
        struct area words = area_from(area, 1, y + 1);
        if (canvas)
            canvas_wrapped(canvas, words, STYLE_HINT, charm_description(charm));
        y += display_rows(charm_description(charm), words.columns);
    }
    return y + 1;
}

void charms_pane_draw(struct canvas *canvas, struct area *column, const struct charms *charms,
                      int spare_rows) {
    struct area room = pane_inside(*column);
    enum form form = FORM_DESCRIBED;
    while (form < FORM_RUN_ON && lay_out_charms(NULL, room, charms, form) > room.rows - spare_rows)
        form++;
    const char *note =
        charms->count > 0
            ? ""
            : _("A charm changes a rule for the whole party. Gym leaders offer theirs.");
    int rows = lay_out_charms(NULL, room, charms, form) + display_rows(note, room.columns);
    char title[PHRASE_BYTES] = "";
    sentence_add(title, sizeof title, _("Your charms: %d of %d"), charms->count, CHARMS_MAX);
    struct area area = pane_draw(
        canvas, area_take_rows(column, spare_rows ? rows + PANE_FRAME_ROWS : column->rows), title);
    lay_out_charms(canvas, area, charms, form);
    canvas_wrapped(canvas, area, STYLE_HINT, note);
}

void bag_pane_draw(struct canvas *canvas, struct area pane, const struct game *game) {
    int items[BROWSER_LINES_MAX];
    int count = bag_collect(game, (struct focus){0}, items);
    struct area area = pane_draw(canvas, pane, _("Bag"));
    for (int i = 0; i < int_min(count, area.rows); i++)
        bag_draw_item(canvas, area_row(area, i), STYLE_TEXT, game, items[i]);
    if (count == 0)
        canvas_wrapped(canvas, area, STYLE_HINT, _("Your bag is empty."));
    pane_draw_more(canvas, pane, count - area.rows);
}
