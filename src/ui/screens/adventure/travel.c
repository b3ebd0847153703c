/* travel.c - walking to a chosen place, a step at a time, until something new turns up. */
#include "ui/screens/adventure/travel.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/way.h"
#include "store/clock.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/widgets/page.h"
#include "world/world.h"

enum { STEP_MS = 16, NOTICE_STEPS = 4 };

static struct point current_map(const struct game *game) {
    return adventure_map(&game->adventure)->map;
}

static bool has_arrived(const struct game *game, struct destination goal) {
    const struct field *field = &game->field;
    if (!point_equal(current_map(game), goal.map))
        return false;
    if (goal.kind == DESTINATION_CELL)
        return point_equal(field->player.at, goal.cell);
    if (goal.kind == DESTINATION_BUILDING)
        return place_ground(&field->place, field->player.at) == goal.building;
    return goal.kind == DESTINATION_MAP;
}

static bool next_step(const struct game *game, struct destination goal, struct command *out) {
    const struct field *field = &game->field;
    if (!point_equal(current_map(game), goal.map))
        return way_to_map(game, goal.map, out);
    if (goal.kind == DESTINATION_BUILDING)
        return way_to_terrain(field, goal.building, out);
    return way_to_cell(
        field, goal.kind == DESTINATION_ACTOR ? field->actors[goal.actor].at : goal.cell, out);
}

static int count_pursuers(const struct field *field) {
    int count = 0;
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *actor = &field->actors[i];
        count += actor->kind != ACTOR_WILD && actor->motion == MOTION_CHASE &&
                 point_steps(actor->at, field->player.at) <= NOTICE_STEPS;
    }
    return count;
}

static bool tells_of_more_than_a_gate(const struct events *events) {
    return events->count > 1 || (events->count == 1 && events->list[0].kind != EVENT_MAP_ENTERED);
}

/* Otherwise a trip that stops for news looks as if it had failed. */
static void explain_pause(struct ui *ui) {
    char key[KEY_LABEL_BYTES];
    if (!ui->message[0])
        ui->message_style = STYLE_MESSAGE;
    if (ui->destination.kind != DESTINATION_ACTOR &&
        page_key_on(ui, CONTEXT_WORLD, ACTION_TRAVEL, key))
        /* TRANSLATORS: %s is a key. */
        sentence_add(ui->message, sizeof ui->message, _("Press %s to travel on."), key);
}

/* Returns whether to go on. */
static bool take_step(struct ui *ui) {
    const struct game *game = ui->game;
    int maps = game->adventure.archive->map_count;
    int pursuers = count_pursuers(&game->field);
    struct command step;
    if (!has_arrived(game, ui->destination)) {
        if (!next_step(game, ui->destination, &step)) {
            ui_say(ui, STYLE_MESSAGE, "%s",
                   ui->destination.kind == DESTINATION_ACTOR
                       ? _("You cannot follow onto that ground.")
                       : _("There is no way there."));
            ui->destination.kind = DESTINATION_NONE;
            return false;
        }
        if (session_command(ui, step) != REFUSAL_NONE || game->phase != PHASE_WALK)
            return false;
    }
    if (has_arrived(game, ui->destination)) {
        ui->destination.kind = DESTINATION_NONE;
        return false;
    }
    if (game->adventure.archive->map_count > maps || tells_of_more_than_a_gate(&ui->play->events)) {
        explain_pause(ui);
        return false;
    }
    if (count_pursuers(&game->field) <= pursuers || ui->destination.kind == DESTINATION_ACTOR)
        return true;
    ui_say(ui, STYLE_WARNING, "%s", _("A trainer is closing in."));
    return false;
}

static const struct screen trip_screen;

static void tick(struct ui *ui) {
    if (!take_step(ui) && ui_screen(ui) == &trip_screen)
        ui_close(ui);
}

static int64_t interval_ns(const struct ui *ui) {
    (void)ui;
    return STEP_MS * NS_PER_MS;
}

/* A key only stops the walk, unless it is the one that quits. */
static bool stop(struct ui *ui, int32_t key) {
    ui_close(ui);
    return keymap_action(&ui->settings->keymap, CONTEXT_WORLD, key) != ACTION_QUIT;
}

static void act(struct ui *ui, enum action action) {
    ui_close(ui);
    ui_act(ui, action);
}

static const struct screen trip_screen = {.context = CONTEXT_WORLD,
                                          .draw = ui_draw_below,
                                          .act = act,
                                          .type = stop,
                                          .interval_ns = interval_ns,
                                          .tick = tick};

static void set_out(struct ui *ui, struct destination destination, bool may_fly) {
    ui->destination = destination;
    ui->message[0] = '\0';
    ui->last_key = PRESS_NONE; /* a battle on the way must not take it for a held step key */
    struct command flight;
    if (may_fly && way_by_air(&ui->game->adventure, destination.map, &flight))
        session_command(ui, flight);
    if (ui->depth == 0 && ui->game->phase == PHASE_WALK)
        ui_open(ui, &trip_screen, NULL);
}

static struct destination building_on(struct point map, enum terrain building) {
    return (struct destination){.kind = DESTINATION_BUILDING, .map = map, .building = building};
}

void travel_to_cell(struct ui *ui, struct point cell) {
    const struct field *field = &ui->game->field;
    struct destination destination = {
        .kind = DESTINATION_CELL, .map = current_map(ui->game), .cell = cell};
    destination.actor = field_occupant(field, cell);
    if (destination.actor != FIELD_NOBODY && !actor_is_beaten(&field->actors[destination.actor]))
        destination.kind = DESTINATION_ACTOR;
    /* Nobody stands on a gate: choosing one means going through it. */
    if (place_ground(&field->place, cell) == TERRAIN_GATE) {
        destination.kind = DESTINATION_MAP;
        destination.map.x += (cell.x == GRID_WIDTH - 1) - (cell.x == 0);
        destination.map.y += (cell.y == GRID_HEIGHT - 1) - (cell.y == 0);
    }
    set_out(ui, destination, false);
}

void travel_to_map(struct ui *ui, struct point map) {
    int site = atlas_site_at(&ui->game->adventure, map);
    if (site == SITE_NONE)
        set_out(ui, (struct destination){.kind = DESTINATION_MAP, .map = map}, true);
    else
        set_out(ui, building_on(map, atlas_site_terrain(site)), true);
}

/* The four gates follow the others, by their direction. */
enum task { TASK_GO_ON, TASK_GOAL, TASK_CENTER, TASK_MART, TASK_CELL, TASK_GATE };

/* The nearest visited map that has that building; map 0,0 has both. */
static struct point nearest_with(const struct game *game, enum terrain building) {
    const struct archive *archive = game->adventure.archive;
    int map_index = atlas_nearest(archive, current_map(game), building);
    return archive->maps[map_index == NOT_VISITED ? 0 : map_index].map;
}

static void run_task(struct ui *ui, struct focus focus, int task) {
    (void)focus;
    const struct adventure *adventure = &ui->game->adventure;
    enum terrain building = task == TASK_CENTER ? TERRAIN_CENTER : TERRAIN_MART;
    if (task == TASK_GO_ON)
        set_out(ui, ui->destination, false);
    else if (task == TASK_GOAL)
        travel_to_map(ui, adventure->sites[adventure_goal(adventure)]);
    else if (task == TASK_CELL)
        look_open_for_travel(ui);
    else if (task < TASK_GATE)
        set_out(ui, building_on(nearest_with(ui->game, building), building), true);
    else
        set_out(ui,
                (struct destination){
                    .kind = DESTINATION_MAP,
                    .map = point_step(current_map(ui->game), (enum direction)(task - TASK_GATE))},
                false);
}

static void add_place(struct popup *popup, const struct game *game, enum task task,
                      const char *name, struct point map) {
    char label[PHRASE_BYTES] = "";
    struct phrase_text offset = offset_text(current_map(game), map);
    sentence_add(label, sizeof label, "%s (%s)", name,
                 point_equal(map, current_map(game)) ? _("on this map") : offset.text);
    popup_add(popup, (int)task, label);
}

/* A trip to the goal needs no line of its own for that. */
static bool can_go_on(const struct game *game, struct destination last) {
    int goal = adventure_goal(&game->adventure);
    bool to_site = last.building == TERRAIN_GYM || last.building == TERRAIN_LEAGUE;
    return last.kind != DESTINATION_NONE && last.kind != DESTINATION_ACTOR &&
           !has_arrived(game, last) &&
           !(to_site && atlas_site_at(&game->adventure, last.map) == goal);
}

void travel_open(struct ui *ui) {
    static const char *const gates[] = {N_("North gate"), N_("East gate"), N_("South gate"),
                                        N_("West gate")};
    const struct game *game = ui->game;
    struct destination last = ui->destination;
    int goal = adventure_goal(&game->adventure);
    struct popup popup = {.chosen = run_task};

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
    /* Last, so that the other lines keep their keys, but highlighted. */
    if (can_go_on(game, last))
        add_place(&popup, game, TASK_GO_ON, _("Go on as before"), last.map);
    popup_open(ui, &popup, _("Travel where?"));
    if (can_go_on(game, last))
        ui_layer(ui)->scroll.selected = popup.count - 1;
}
