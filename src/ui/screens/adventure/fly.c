/* fly.c - choosing a visited Center to fly to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/fly.h"

#include "game/adventure/adventure.h"
#include "game/adventure/journey.h"
#include "game/adventure/race.h"
#include "text/translate.h"
#include "ui/refusals.h"
#include "ui/screens/adventure/browser.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/overview.h"

enum { LIST_COLUMNS = 42, NAME_COLUMNS = 21 };

/* The latest to be found come first; the world map reaches any that do not fit. */
static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    const struct archive *archive = game->adventure.archive;
    int count = 0;
    for (int i = archive->map_count - 1; i >= 0 && count < BROWSER_LINES_MAX; i--)
        if (game_allows(game, (struct command){COMMAND_FLY, {i}}))
            ids[count++] = i;
    return count;
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    const struct visited_map *visited = &ui_game(ui)->adventure.archive->maps[line.id];
    canvas_text(&ui->canvas, area.x, area.y, NAME_COLUMNS - 1, style,
                map_name(visited->region, visited->map).text);
    if (visited->site != SITE_NONE)
        canvas_text(&ui->canvas, area.x + NAME_COLUMNS, area.y, area.columns - NAME_COLUMNS,
                    card_part_style(style, adventure_view_site_style(visited->site)),
                    site_name(visited->site).text);
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct point map = adventure->archive->maps[line.id].map;
    int steps = race_price(ui_game(ui), (struct command){COMMAND_FLY, {line.id}});
    if (steps > 0) {
        canvas_line_format(&ui->canvas, side, STYLE_WARNING, _("Fly (takes %d steps)"), steps);
        side = area_from(side, 0, 1);
    }
    overview_draw(&ui->canvas, side, ui_game(ui), map);
    overview_describe(&ui->canvas, below, ui_game(ui), map);
}

static void fly(struct ui *ui, struct browser_line line) {
    browser_finish(ui, (struct command){COMMAND_FLY, {line.id}}, 1);
}

void fly_open(struct ui *ui) {
    static const struct browser browser = {.verb = N_("choose"),
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail,
                                           .choose = fly};
    if (journey_can_fly(&ui_game(ui)->adventure))
        browser_open(ui, &browser, (struct focus){0}, "%s", _("Fly to which Center?"));
    else
        refusal_explain(ui, (struct command){.kind = COMMAND_FLY}, REFUSAL_NO_FLYER);
}
