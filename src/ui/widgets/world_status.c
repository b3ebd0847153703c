/* world_status.c - the two rows under an adventure's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/world_status.h"

#include "game/adventure/adventure.h"
#include "text/battle_text.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum { GAP = 2, LEAD_X = 19, BAR_COLUMNS = 8, LEAD_FIGURES_COLUMNS = 16 };

/* The first who can battle, since that is who would be sent out. */
static const struct creature *lead_of(const struct adventure *adventure) {
    for (int i = 0; i < adventure->player.party_count; i++)
        if (adventure->player.party[i].hp > 0)
            return &adventure->player.party[i];
    return &adventure->player.party[0];
}

static void draw_lead(struct canvas *canvas, struct area row, const struct creature *lead) {
    int x = row.x, end = area_right(row);
    int hp = lead->hp, max_hp = lead->stats[STAT_HP];
    x += 1 + canvas_text(canvas, x, row.y, end - x - LEAD_FIGURES_COLUMNS,
                         card_type_style(species_table[lead->species].types[0]),
                         creature_name(lead));
    if (end - x >= LEAD_FIGURES_COLUMNS + BAR_COLUMNS)
        x += 1 + card_level(canvas, x, row.y, STYLE_STATUS, lead->level);
    /* An ailment matters more than the bar, whose place it takes. */
    int used = card_status(canvas, x, row.y, STYLE_TEXT, lead->status, hp);
    if (used == 0)
        card_hp_bar(canvas, x, row.y, used = BAR_COLUMNS, hp, max_hp);
    x += used + 1;
    canvas_format(canvas, x, row.y, end - x, STYLE_STATUS, "%d/%d", hp, max_hp);
}

void world_status_draw_party(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    char wealth[PHRASE_BYTES] = "";
    sentence_add(wealth, sizeof wealth, "%s ", money_text(adventure->player.money).text);
    sentence_add(wealth, sizeof wealth, _("Badges: %d"), adventure_badge_count(adventure));
    struct area row = ui->layout.field.status;
    int used = canvas_text(&ui->canvas, row.x, row.y, row.columns / 3, STYLE_STATUS,
                           map_name(visited->region, visited->map).text);
    row.columns -= GAP + canvas_right(&ui->canvas, row, STYLE_STATUS, wealth);
    draw_lead(&ui->canvas, area_from(row, int_max(used + GAP, LEAD_X), 0), lead_of(adventure));
}

void world_status_describe_goal(const struct game *game, char out[PHRASE_BYTES]) {
    const struct adventure *adventure = &game->adventure;
    int goal = adventure_goal(adventure);
    if (goal == SITE_NONE) {
        sentence_add(out, PHRASE_BYTES, "%s", _("Next: fill the dex"));
        return;
    }
    /* TRANSLATORS: A gym or the League, then a distance in maps, such as "2 north 1 east". */
    sentence_add(out, PHRASE_BYTES, _("Next: %s, %s"), site_name(goal).text,
                 offset_text(adventure_map(adventure)->map, adventure->sites[goal]).text);
}

/* The help key and the seed always show; the other hints as far as the goal leaves room. */
void world_status_draw_goal(struct ui *ui) {
    struct hint hints[] = {{ACTION_HELP, _("help")},
                           {ACTION_TRAVEL, _("travel")},
                           {ACTION_WORLD_MAP, _("map")},
                           {ACTION_PARTY, _("party")},
                           {ACTION_NONE, NULL}};
    char goal[PHRASE_BYTES] = "";
    world_status_describe_goal(ui_game(ui), goal);
    struct phrase_text seed = seed_text(ui_game(ui)->setup.seed);

    struct area row = ui->layout.field.hints;
    int room = row.columns - display_columns(seed.text) - 2 * GAP;
    for (int i = COUNT_OF(hints) - 2;
         i > 0 && page_hints_columns(ui, hints) > room - display_columns(goal); i--)
        hints[i].action = ACTION_NONE;
    room -= page_hints_columns(ui, hints);
    canvas_text(&ui->canvas, row.x, row.y, room, STYLE_TITLE, goal);
    int x = room + GAP;
    x += canvas_line(&ui->canvas, area_from(row, x, 0), STYLE_HINT, seed.text) + GAP;
    page_hints(ui, area_from(row, x, 0), hints);
}
