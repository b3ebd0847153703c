/* world.c - walking on an adventure's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/world.h"

#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "game/adventure/things.h"
#include "game/walk.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "ui/screens/adventure/look.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/travel.h"
#include "ui/screens/adventure/trip.h"
#include "ui/screens/map.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/world_status.h"

/* A leader cannot be fled from, so the door says what waits behind it. */
static void describe_door(const struct game *game, const char *key, char out[SENTENCE_BYTES_MAX]) {
    const struct adventure *adventure = &game->adventure;
    enum terrain building = place_ground(&game->field.place, game->field.player.at);
    int site = adventure_map(adventure)->site;
    bool at_site = site != SITE_NONE && (building == TERRAIN_GYM || building == TERRAIN_LEAGUE);
    if (at_site && site != SITE_LEAGUE && adventure_has_badge(adventure, site))
        return;
    sentence_add(out, SENTENCE_BYTES_MAX, _("Press %s to go in."), key);
    if (!at_site)
        return;
    int theirs = opponents_site_level(adventure, site), ours = 0;
    for (int i = 0; i < adventure->player.party_count; i++)
        ours = int_max(ours, adventure->player.party[i].level);
    sentence_add(out, SENTENCE_BYTES_MAX, _("Expect foes of up to level %d."), theirs);
    if (ours < theirs)
        sentence_add(out, SENTENCE_BYTES_MAX, _("Your best is only level %d."), ours);
    if (site == SITE_LEAGUE)
        opponent_describe_league(game, out);
    else
        opponent_describe(game, (struct opponent){OPPONENT_LEADER, (uint8_t)site}, out);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui_game(ui)->field;
    char idle[SENTENCE_BYTES_MAX] = "", key[KEY_LABEL_BYTES];
    if (walk_is_on_building(field) && page_key(ui, ACTION_ENTER_BUILDING, key))
        describe_door(ui_game(ui), key, idle);
    const struct thing *entrance = things_at(ui_game(ui), field->player.at);
    if (entrance && page_key(ui, ACTION_ENTER_BUILDING, key)) {
        sentence_add(
            idle, sizeof idle, "%s",
            thing_text(ui_game(ui), adventure_map(&ui_game(ui)->adventure)->map, entrance).text);
        sentence_add(idle, sizeof idle, _("Press %s to go in."), key);
    }
    if (!idle[0])
        trip_offer_to_resume(ui, idle, sizeof idle);
    adventure_view_draw(&ui->canvas, ui->layout.field.map, ui_game(ui));
    /* A plain step changes none of these words, and anything else leaves the picture stale. */
    if (ui->canvas.stale) {
        world_status_draw_party(ui);
        world_status_draw_goal(ui);
    }
    notice_draw_over_map(ui, idle);
}

static void walk(struct ui *ui, enum action action) {
    ui->session.destination.paused = false;
    map_act(ui, action);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_TRAVEL)
        travel_open(ui);
    else if (action == ACTION_TRAVEL_ON)
        trip_resume(ui);
    else if (action == ACTION_EXPLORE)
        trip_explore(ui);
    else if (!pages_act(ui, action))
        walk(ui, action);
}

const struct screen world_screen = {.context = CONTEXT_WORLD,
                                    .room = ROOM_SHEET,
                                    .overdraws = true,
                                    .draw = draw,
                                    .act = act,
                                    .click = look_click};
