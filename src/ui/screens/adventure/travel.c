/* travel.c - asking where to travel. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/travel.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/look.h"
#include "ui/screens/adventure/targets.h"
#include "ui/screens/adventure/trip.h"
#include "ui/screens/popup.h"
#include "world/world.h"

static struct point current_map(const struct game *game) {
    return adventure_map(&game->adventure)->map;
}

/* The four gates follow the others, by their direction. */
enum task { TASK_LIST, TASK_GOAL, TASK_CENTER, TASK_MART, TASK_CELL, TASK_GATE };

/* The nearest visited map that has that building; map 0,0 has both. */
static struct point nearest_with(const struct game *game, enum terrain building) {
    const struct archive *archive = game->adventure.archive;
    int map_index = atlas_nearest(archive, current_map(game), building);
    return archive->maps[map_index == NOT_VISITED ? 0 : map_index].map;
}

static void run_task(struct ui *ui, struct focus focus, int task) {
    (void)focus;
    const struct adventure *adventure = &ui_game(ui)->adventure;
    enum terrain building = task == TASK_CENTER ? TERRAIN_CENTER : TERRAIN_MART;
    if (task == TASK_LIST)
        targets_open(ui);
    else if (task == TASK_GOAL)
        trip_to_map(ui, adventure->sites[adventure_goal(adventure)]);
    else if (task == TASK_CELL)
        look_open_for_travel(ui);
    else if (task < TASK_GATE)
        trip_to_building(ui, nearest_with(ui_game(ui), building), building);
    else
        trip_set_out(ui,
                     (struct destination){.kind = DESTINATION_MAP,
                                          .map = point_step(current_map(ui_game(ui)),
                                                            (enum direction)(task - TASK_GATE))});
}

static void add_place(struct popup *popup, const struct game *game, enum task task,
                      const char *name, struct point map) {
    char label[PHRASE_BYTES] = "";
    struct phrase_text offset = offset_text(current_map(game), map);
    sentence_add(label, sizeof label, "%s (%s)", name,
                 point_equal(map, current_map(game)) ? _("on this map") : offset.text);
    popup_add(popup, (int)task, label);
}

void travel_open(struct ui *ui) {
    static const char *const gates[] = {N_("North gate"), N_("East gate"), N_("South gate"),
                                        N_("West gate")};
    const struct game *game = ui_game(ui);
    int goal = adventure_goal(&game->adventure);
    struct popup popup = {.chosen = run_task, .ground = POPUP_OVER_MAP};

    if (goal != SITE_NONE)
        add_place(&popup, game, TASK_GOAL, site_name(goal).text, game->adventure.sites[goal]);
    add_place(&popup, game, TASK_CENTER, terrain_name(TERRAIN_CENTER),
              nearest_with(game, TERRAIN_CENTER));
    add_place(&popup, game, TASK_MART, terrain_name(TERRAIN_MART),
              nearest_with(game, TERRAIN_MART));
    for (int i = 0; i < COUNT_OF(gates); i++) {
        enum direction side = direction_straight_first(i);
        if (world_contains(point_step(current_map(game), side)))
            popup_add(&popup, TASK_GATE + (int)side, _(gates[i]));
    }
    popup_add(&popup, TASK_CELL, _("Point at a place"));
    popup_add(&popup, TASK_LIST, _("Pick a creature or a thing"));
    popup_open(ui, &popup, _("Travel where?"));
}
