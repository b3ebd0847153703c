/* trip.c - walking to a chosen place, a step at a time, until something new turns up. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/trip.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/race.h"
#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "store/clock.h"
#include "text/sentence.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "ui/action_label.h"
#include "ui/screens/adventure/trip_keys.h"
#include "ui/screens/popup.h"
#include "ui/send.h"
#include "world/world.h"

enum { STEP_MS = 16, NOTICE_STEPS = 4 };

static struct point current_map(const struct game *game) {
    return adventure_map(&game->adventure)->map;
}

/* FIELD_NOBODY once it is beaten or gone. */
static int find_actor(const struct game *game, struct destination goal) {
    const struct field *field = &game->field;
    int trainers = adventure_map(&game->adventure)->trainer_count;
    if (goal.actor < trainers)
        return actor_is_beaten(&field->actors[goal.actor]) ? FIELD_NOBODY : goal.actor;
    for (int i = trainers; i < field->actor_count; i++)
        if (field->actors[i].kind == goal.actor_kind)
            return i;
    return FIELD_NOBODY;
}

static struct point goal_cell(const struct game *game, struct destination goal) {
    return goal.kind == DESTINATION_ACTOR ? game->field.actors[find_actor(game, goal)].at
                                          : goal.cell;
}

static bool has_arrived(const struct game *game, struct destination goal) {
    const struct field *field = &game->field;
    if (!point_equal(current_map(game), goal.map))
        return false;
    if (goal.kind == DESTINATION_CELL)
        return point_equal(field->player.at, goal.cell);
    if (goal.kind == DESTINATION_BUILDING)
        return place_ground(&field->place, field->player.at) == goal.building;
    if (goal.kind == DESTINATION_ACTOR)
        return find_actor(game, goal) == FIELD_NOBODY ||
               (goal.stops_short && point_steps(goal_cell(game, goal), field->player.at) == 1);
    return goal.kind == DESTINATION_MAP;
}

static bool can_resume(const struct ui *ui) {
    struct destination last = ui->session.destination;
    return last.kind != DESTINATION_NONE && !has_arrived(ui_game(ui), last);
}

static bool next_step(const struct game *game, struct destination goal, struct command *out) {
    const struct field *field = &game->field;
    if (!point_equal(current_map(game), goal.map))
        return way_to_map(game, goal.map, out);
    if (goal.kind == DESTINATION_BUILDING)
        return way_to_terrain(field, goal.building, out);
    return way_to_cell(field, goal_cell(game, goal), out);
}

static bool is_at_target(const struct game *game, struct destination goal) {
    return goal.kind == DESTINATION_ACTOR && point_equal(current_map(game), goal.map) &&
           point_steps(goal_cell(game, goal), game->field.player.at) == 1;
}

/* But for the one who is sought. */
static int count_pursuers(const struct game *game, struct destination goal) {
    const struct field *field = &game->field;
    int sought = goal.kind == DESTINATION_ACTOR ? find_actor(game, goal) : FIELD_NOBODY;
    int count = 0;
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *actor = &field->actors[i];
        count += i != sought && actor->motion == MOTION_CHASE &&
                 point_steps(actor->at, field->player.at) <= NOTICE_STEPS;
    }
    return count;
}

/* A hint holds up only a beginner. For others it stays on show until the trip is over. */
static bool stops_for_hints(const struct game *game) {
    return game->setup.difficulty == DIFFICULTY_CASUAL;
}

static bool tells_of_news(const struct game *game, const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        int kind = events->list[i].kind;
        if (kind != EVENT_MAP_ENTERED && kind != EVENT_RIVAL_CAUGHT && kind != EVENT_RIVAL_LEFT &&
            (kind != EVENT_HINT || stops_for_hints(game)))
            return true;
    }
    return false;
}

void trip_offer_to_resume(const struct ui *ui, char *out, size_t size) {
    char key[KEY_LABEL_BYTES];
    if (ui->session.destination.paused && can_resume(ui) &&
        action_label(&ui->settings->keymap, CONTEXT_WORLD, ACTION_TRAVEL_ON, key))
        /* TRANSLATORS: %s is a key. */
        sentence_add(out, size, _("Press %s to travel on."), key);
}

/* Otherwise a trip that stops for news looks as if it had failed. */
static void explain_pause(struct ui *ui) {
    if (!message_line_is_empty(&ui->message))
        trip_offer_to_resume(ui, ui->message.text, sizeof ui->message.text);
}

static void finish(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct destination *goal = &ui->session.destination;
    if (goal->stops_short && find_actor(game, *goal) != FIELD_NOBODY && is_at_target(game, *goal))
        ui_say(ui, STYLE_WARNING, _("%s: walk into it to fight for it."),
               thing_text(game, goal->map, things_at(game, goal_cell(game, *goal))).text);
    goal->kind = DESTINATION_NONE;
}

/* Returns whether to go on. */
static bool take_step(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct destination *goal = &ui->session.destination;
    int maps = game->adventure.archive->map_count;
    int pursuers = count_pursuers(game, *goal);
    struct command step;
    if (!has_arrived(game, *goal)) {
        if (!next_step(game, *goal, &step)) {
            ui_say(ui, STYLE_MESSAGE, "%s",
                   goal->kind == DESTINATION_ACTOR ? _("You cannot follow onto that ground.")
                                                   : _("There is no way there."));
            goal->kind = DESTINATION_NONE;
            return false;
        }
        if (is_at_target(game, *goal))
            goal->kind = DESTINATION_NONE;
        if (!stops_for_hints(game))
            tips_prolong(&ui->session.tips);
        if (send_command(ui, step) != REFUSAL_NONE || game->phase != PHASE_WALK ||
            goal->kind == DESTINATION_NONE)
            return false;
    }
    if (has_arrived(game, *goal)) {
        finish(ui);
        return false;
    }
    if (count_pursuers(game, *goal) > pursuers)
        ui_say(ui, STYLE_WARNING, "%s", _("A trainer is closing in."));
    else if (game->adventure.archive->map_count == maps &&
             !tells_of_news(game, &ui->session.play->events))
        return true;
    explain_pause(ui);
    return false;
}

static void tick(struct ui *ui) {
    if (!take_step(ui))
        ui_close(ui);
}

/* The map would offer to resume the trip that is under way. */
static void draw(struct ui *ui) {
    ui->session.destination.paused = false;
    ui_draw_below(ui);
    ui->session.destination.paused = true;
}

static int64_t interval_ns(const struct ui *ui) {
    (void)ui;
    return STEP_MS * NS_PER_MS;
}

static const struct screen trip_screen = {.context = CONTEXT_WORLD,
                                          .room = ROOM_BELOW,
                                          .draw = draw,
                                          .act = trip_keys_act,
                                          .type = trip_keys_type,
                                          .interval_ns = interval_ns,
                                          .tick = tick};

static void go(struct ui *ui, struct focus focus, int by_air) {
    (void)focus;
    struct command flight;
    if (by_air && way_by_air(&ui_game(ui)->adventure, ui->session.destination.map, &flight))
        send_command(ui, flight);
    if (ui->stack.count == 1 && ui_game(ui)->phase == PHASE_WALK)
        ui_open(ui, &trip_screen);
}

/* By straight roads, from the middle of one map to the middle of the other. */
static int steps_on_foot(struct point from, struct point to) {
    return GRID_WIDTH * abs(to.x - from.x) + GRID_HEIGHT * abs(to.y - from.y);
}

static void ask_whether_to_fly(struct ui *ui, struct command flight) {
    const struct game *game = ui_game(ui);
    struct point center = game->adventure.archive->maps[flight.arguments[0]].map;
    char by_air[PHRASE_BYTES] = "", on_foot[PHRASE_BYTES] = "";
    struct popup popup = {.chosen = go, .ground = POPUP_OVER_MAP};
    sentence_add(by_air, sizeof by_air, _("Fly (takes %d steps)"), race_price(game, flight));
    sentence_add(on_foot, sizeof on_foot, _("Walk all the way (about %d steps to that Center)"),
                 steps_on_foot(current_map(game), center));
    popup_add(&popup, true, by_air);
    popup_add(&popup, false, on_foot);
    popup_open(ui, &popup, _("Fly to a Center on the way?"));
}

static void set_out(struct ui *ui, struct destination destination, bool may_fly) {
    ui->session.destination = destination;
    ui->session.destination.paused = true;
    message_line_clear(&ui->message);
    ui->input.last_key = PRESS_NONE; /* a battle on the way must not take it for a held step key */
    struct command flight;
    bool flies = may_fly && way_by_air(&ui_game(ui)->adventure, destination.map, &flight);
    if (flies && race_price(ui_game(ui), flight) > 0)
        ask_whether_to_fly(ui, flight);
    else
        go(ui, (struct focus){0}, flies);
}

void trip_set_out(struct ui *ui, struct destination destination) {
    set_out(ui, destination, false);
}

void trip_to_building(struct ui *ui, struct point map, enum terrain building) {
    set_out(ui,
            (struct destination){.kind = DESTINATION_BUILDING, .map = map, .building = building},
            true);
}

static struct destination destination_at(const struct ui *ui, struct point cell) {
    const struct field *field = &ui_game(ui)->field;
    struct destination destination = {
        .kind = DESTINATION_CELL, .map = current_map(ui_game(ui)), .cell = cell};
    destination.actor = field_occupant(field, cell);
    if (destination.actor != FIELD_NOBODY && !actor_is_beaten(&field->actors[destination.actor])) {
        destination.kind = DESTINATION_ACTOR;
        destination.actor_kind = field->actors[destination.actor].kind;
    }
    /* Nobody stands on a gate: choosing one means going through it. */
    if (place_ground(&field->place, cell) == TERRAIN_GATE) {
        destination.kind = DESTINATION_MAP;
        destination.map = point_step(destination.map, world_gate_side(cell));
    }
    return destination;
}

void trip_to_cell(struct ui *ui, struct point cell) { trip_set_out(ui, destination_at(ui, cell)); }

void trip_resume(struct ui *ui) {
    if (can_resume(ui))
        trip_set_out(ui, ui->session.destination);
    else
        ui_say(ui, STYLE_MESSAGE, "%s", _("You are not on your way anywhere."));
}

void trip_explore(struct ui *ui) {
    const struct thing *thing = way_nearest_unexplored(ui_game(ui));
    if (!thing) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("There is nothing new within reach on this map."));
        return;
    }
    struct destination destination = destination_at(ui, thing->at);
    destination.stops_short = thing->kind == THING_CACHE;
    if (thing->kind == THING_LANDMARK)
        destination.kind = DESTINATION_CELL;
    trip_set_out(ui, destination);
}

void trip_to_map(struct ui *ui, struct point map) {
    int site = atlas_site_at(&ui_game(ui)->adventure, map);
    if (site == SITE_NONE)
        set_out(ui, (struct destination){.kind = DESTINATION_MAP, .map = map}, true);
    else
        trip_to_building(ui, map, atlas_site_terrain(site));
}
