/* floor_trip.c - travel inside a gym or a landmark. It dodges enemies, and solves no puzzle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/floor_trip.h"

#include "field/props.h"
#include "game/adventure/adventure.h"
#include "game/adventure/dungeon.h"
#include "store/clock.h"
#include "text/dungeon_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/trip_keys.h"
#include "ui/screens/popup.h"
#include "ui/send.h"
#include "ui/widgets/sights.h"

enum { STEP_MS = 30, MOVES_MAX = 200 };

static struct floor_destination destination_at(const struct game *game, struct point cell) {
    const struct visited_map *visited = adventure_map(&game->adventure);
    return (struct floor_destination){.is_set = true,
                                      .map = visited->map,
                                      .cell = cell,
                                      .dungeon_kind = game->adventure.dungeon.kind,
                                      .floor = visited->dungeons.floor};
}

/* The League's doors open as the player walks up to them. */
static void start_trial(const struct game *game, struct level_trial *trial) {
    dungeon_start_trial(game, trial);
    if (game->adventure.dungeon.kind != DUNGEON_GYM ||
        adventure_map(&game->adventure)->site != SITE_LEAGUE)
        return;
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        if (trial->state.level->marks[mark].kind == MARK_DOOR)
            props_set_open(&trial->state, &trial->field, mark, true);
}

/* Round whoever would fight if that can be done, and never over a plate. A spot cannot be seen. */
static bool find_route(const struct level_trial *trial, struct point goal,
                       struct level_route *route) {
    const struct level *level = trial->state.level;
    uint64_t plates = level_route_triggers(&trial->state) & ~level_route_marks(level, MARK_SPOT);
    return place_cost(&trial->field.place, MOVER_PLAYER, goal) &&
           (level_route_find_wide(route, trial, goal, plates | level_route_foes(level)) ||
            level_route_find_wide(route, trial, goal, plates));
}

static bool meets_leader_hurt(const struct game *game, struct point cell) {
    const struct adventure *adventure = &game->adventure;
    bool is_hurt = false;
    for (int member = 0; member < adventure->player.party_count; member++)
        is_hurt |= creature_hp_percent(&adventure->player.party[member]) < 100;
    return is_hurt && adventure->dungeon.kind == DUNGEON_GYM &&
           adventure_map(adventure)->site != SITE_LEAGUE &&
           level_state_glyph(&game->level_state, cell) == GLYPH_EXIT;
}

/* Unlike what the level says, it is true only of the cell where it is said. */
static void remark(struct ui *ui, enum style style, const char *text) {
    ui_say(ui, style, "%s", text);
    ui->message.is_passing = true;
}

/* Returns whether to go on. */
static bool take_step(struct ui *ui, struct floor_destination *destination, bool is_first) {
    const struct game *game = ui_game(ui);
    struct point goal = destination->cell;
    struct level_trial before;
    struct level_route route;
    start_trial(game, &before);
    if (!find_route(&before, goal, &route)) {
        remark(ui, STYLE_MESSAGE, _("There is no way there."));
        destination->is_set = false;
        return false;
    }
    int move = level_route_dodge_far(&route, &before);
    struct point end = level_route_end(&before.field, move);
    struct stock stock;
    bool is_accepted = point_equal(end, goal) || (is_first && point_equal(end, destination->foe));
    if (!is_accepted && dungeon_stock_at(game, end, &stock) && stock.kind != MARK_FIND) {
        destination->foe = end;
        char warning[SENTENCE_BYTES_MAX] = "";
        /* TRANSLATORS: %s is a trainer or a wild creature, with its level. */
        sentence_add(warning, sizeof warning, _("The way on is through a battle: %s."),
                     dungeon_stock_text(game, stock).text);
        remark(ui, STYLE_WARNING, warning);
        return false;
    }
    if (!is_first && meets_leader_hurt(game, end)) {
        remark(ui, STYLE_WARNING, _("The leader is one step away, and your party is hurt."));
        return false;
    }
    destination->is_set = !point_equal(end, goal);
    if (send_command(ui, dungeon_command(move)) != REFUSAL_NONE || game->phase != PHASE_LEVEL ||
        !destination->is_set || game->level_state.energy < before.state.energy)
        return false;
    bool is_moved_away = !point_equal(game->field.player.at, end);
    if (is_moved_away)
        sentence_add(ui->message.text, sizeof ui->message.text, "%s",
                     _("Travel solves no puzzle."));
    return !is_moved_away;
}

static void tick(struct ui *ui) {
    int *moves = ui_state(ui);
    if (++*moves > MOVES_MAX || !take_step(ui, &ui->session.floor_destination, *moves == 1))
        ui_close(ui);
}

static int64_t interval_ns(const struct ui *ui) {
    (void)ui;
    return STEP_MS * NS_PER_MS;
}

static const struct screen floor_trip_screen = {.context = CONTEXT_GYM,
                                                .room = ROOM_BELOW,
                                                .state_size = sizeof(int),
                                                .draw = ui_draw_below,
                                                .act = trip_keys_act,
                                                .type = trip_keys_type,
                                                .interval_ns = interval_ns,
                                                .tick = tick};

static void set_out(struct ui *ui, struct floor_destination destination) {
    ui->input.last_key = PRESS_NONE; /* a battle on the way must not take it for a held step key */
    if (point_equal(destination.cell, ui_game(ui)->field.player.at))
        return;
    ui->session.floor_destination = destination;
    ui_open(ui, &floor_trip_screen);
}

void floor_trip_to_cell(struct ui *ui, struct point cell) {
    set_out(ui, destination_at(ui_game(ui), cell));
}

bool floor_trip_can_resume(const struct ui *ui) {
    struct floor_destination last = ui->session.floor_destination;
    struct floor_destination here = destination_at(ui_game(ui), ui_game(ui)->field.player.at);
    return last.is_set && point_equal(last.map, here.map) &&
           last.dungeon_kind == here.dungeon_kind && last.floor == here.floor &&
           !point_equal(last.cell, here.cell);
}

void floor_trip_resume(struct ui *ui) {
    if (floor_trip_can_resume(ui))
        set_out(ui, ui->session.floor_destination);
    else
        remark(ui, STYLE_MESSAGE, _("You are not on your way anywhere."));
}

static void go_to_chosen(struct ui *ui, struct focus focus, int cell) {
    (void)focus;
    floor_trip_to_cell(ui, grid_cell(cell));
}

static void add_place(struct popup *popup, const struct game *game, struct point cell) {
    char name[SIGHT_NAME_BYTES] = "", label[PHRASE_BYTES] = "";
    sights_name(game, cell, name);
    sentence_add(label, sizeof label, "%s (%s)", name,
                 offset_text(game->field.player.at, cell).text);
    popup_add(popup, grid_index(cell), label);
}

/* The next mark beyond `from`, nearest first, that can be reached; else the player's cell. */
static struct point next_in_reach(const struct game *game, struct point from) {
    struct level_trial trial;
    struct level_route route;
    start_trial(game, &trial);
    do
        from = sights_next(game, from, false);
    while (!point_equal(from, game->field.player.at) &&
           !(level_state_mark(&game->level_state, from) && find_route(&trial, from, &route)));
    return from;
}

void floor_trip_ask(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct point at = game->field.player.at;
    struct popup popup = {.chosen = go_to_chosen, .ground = POPUP_OVER_MAP};
    for (int i = 0; i < GRID_CELLS && popup.count == 0; i++)
        if (level_state_glyph(&game->level_state, grid_cell(i)) == GLYPH_EXIT)
            add_place(&popup, game, grid_cell(i));
    for (struct point cell = next_in_reach(game, at);
         !point_equal(cell, at) && popup.count < POPUP_LINES_MAX; cell = next_in_reach(game, cell))
        add_place(&popup, game, cell);
    if (popup.count > 0)
        popup_open(ui, &popup, _("Travel where?"));
}

void floor_trip_explore(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct point at = game->field.player.at;
    for (struct point cell = next_in_reach(game, at); !point_equal(cell, at);
         cell = next_in_reach(game, cell)) {
        if (level_state_mark(&game->level_state, cell)->kind == MARK_FIND) {
            floor_trip_to_cell(ui, cell);
            return;
        }
    }
    floor_trip_ask(ui);
}
