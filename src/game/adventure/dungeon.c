/* dungeon.c - inside a gym, the League's hall or a landmark, from its door to its exit. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/dungeon.h"

#include "field/props.h"
#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/bag.h"
#include "game/adventure/combat.h"
#include "game/adventure/draft.h"
#include "game/adventure/dungeon_stock.h"
#include "game/adventure/hints.h"
#include "game/adventure/journey.h"
#include "game/adventure/landmarks.h"
#include "game/adventure/party.h"
#include "game/level_play.h"
#include "level/builtin.h"
#include "level/mirror.h"

static const char *const gym_families[SITE_COUNT] = {
    "gyms/rock-", "gyms/water-", "gyms/electric-", "gyms/grass-", "gyms/psychic-",
    "gyms/fire-", "gyms/ice-",   "gyms/ghost-",    "gyms/league"};

static struct dungeon_progress *progress_here(struct adventure *adventure) {
    return &adventure->archive->maps[adventure->map_index].dungeons;
}

static struct landmark landmark_here(const struct game *game) {
    return landmark_at(game->setup.seed, adventure_map(&game->adventure)->map);
}

int dungeon_landmarks_finished(const struct adventure *adventure) {
    int count = 0;
    for (int i = 0; i < adventure->archive->map_count; i++)
        count += dungeon_is_finished(&adventure->archive->maps[i]);
    return count;
}

int dungeon_floor_number(const struct adventure *adventure) {
    return adventure->dungeon.kind == DUNGEON_GYM ? DUNGEON_FLOORS_MAX
                                                  : adventure_map(adventure)->dungeons.floor;
}

/* It is laid out the same on every visit. */
static void start_floor(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct visited_map *visited = adventure_map(adventure);
    bool is_gym = adventure->dungeon.kind == DUNGEON_GYM;
    int number = dungeon_floor_number(adventure);
    struct rng rng = rng_stream(game->setup.seed, RNG_LEVEL, visited->map.x, visited->map.y);
    rng = rng_stream(rng.state, RNG_DUNGEONS, number, 0);

    struct dungeon_floor *floor = &adventure->archive->floor;
    level_free(floor->level);
    if (is_gym) {
        const char *family = gym_families[visited->site];
        floor->level = builtin_level(family, rng_below(&rng, builtin_count(family)));
    } else {
        floor->level = landmark_level(game->setup.seed, visited->map, number);
    }
    bool is_league = is_gym && visited->site == SITE_LEAGUE;
    floor->mirror = (uint8_t)(is_league ? 0 : rng_below(&rng, MIRROR_WAYS));
    mirror_level(floor->level, floor->mirror);
    game->archive_revision++;

    struct level_entry entry = {.lives = floor->level->lives, .turn_based = true, .rng = rng};
    level_state_start(&game->level_state, &game->field, floor->level, entry, events);
    dungeon_stock_clear_taken(game);
    game->phase = PHASE_LEVEL;
}

void dungeon_enter(struct game *game, enum dungeon_kind kind, struct events *events) {
    struct adventure *adventure = &game->adventure;
    atlas_keep_trainers(game);
    adventure->door = game->field.player.at;
    adventure->dungeon.kind = (uint8_t)kind;
    /* Whoever loses here wakes next door, not maps away. */
    if (adventure_map(adventure)->has_center)
        adventure->center_map_index = adventure->map_index;
    if (kind == DUNGEON_LANDMARK)
        events_push(events, (struct event){.kind = EVENT_LANDMARK_ENTERED});
    start_floor(game, events);
    if (kind == DUNGEON_GYM)
        hint_give(adventure, HINT_GYM, events);
}

static void reach_leader(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    uint8_t site = adventure_map(adventure)->site;
    journey_leave(game);
    /* Only a gym that was entered under rules 1 has dots to score. */
    bag_receive_money(adventure, game->level_state.score, events);
    if (site == SITE_LEAGUE) {
        adventure->league_wins = (uint8_t)adventure_first_league_battle(adventure);
        game->phase = PHASE_INTERLUDE;
    } else {
        combat_challenge(game, (struct opponent){OPPONENT_LEADER, site}, events);
    }
}

static void finish(struct game *game) {
    struct visited_map *visited = &game->adventure.archive->maps[game->adventure.map_index];
    visited->dungeons.finished = true;
    for (int i = 0; i < visited->things.count; i++)
        visited->things.list[i].gone |= visited->things.list[i].kind == THING_LANDMARK;
    game->archive_revision++;
    journey_leave(game);
}

static void reach_prize(struct game *game, struct landmark landmark, struct events *events) {
    struct adventure *adventure = &game->adventure;
    switch (landmark.prize) {
    case PRIZE_DRAFT:
        finish(game);
        draft_open_now(game, DRAFT_RARE, CHARM_NONE, events);
        break;
    case PRIZE_ITEM:
        finish(game);
        bag_receive(adventure, landmark.which, 1, events);
        break;
    case PRIZE_LEGEND:
        adventure->dungeon.foe = DUNGEON_LEGEND;
        dungeon_stock_face_wild(game, landmark.which, events);
        break;
    }
}

static void reach_exit(struct game *game, struct events *events) {
    struct dungeon_progress *progress = progress_here(&game->adventure);
    if (game->adventure.dungeon.kind == DUNGEON_GYM) {
        reach_leader(game, events);
    } else if (progress->floor + 1 < landmark_here(game).floors) {
        progress->floor++;
        start_floor(game, events);
    } else {
        reach_prize(game, landmark_here(game), events);
    }
}

void dungeon_walk(struct game *game, struct command command, struct events *events) {
    const struct field *field = &game->field;
    struct stock stock;
    bool meets = command.kind == COMMAND_STEP &&
                 dungeon_stock_at(game,
                                  place_slide_end(&field->place, MOVER_PLAYER, field->player.at,
                                                  command_direction(command)),
                                  &stock);
    level_play_apply(game, command, events);
    if (game->level_state.outcome == LEVEL_CLEARED) {
        reach_exit(game, events);
    } else if (game->level_state.outcome == LEVEL_LOST) {
        journey_leave(game);
        events_push(events, (struct event){.kind = EVENT_PUT_OUTSIDE});
    } else if (meets) {
        dungeon_stock_meet(game, stock, events);
    }
}

/* A legend that is fled from waits for another try. */
void dungeon_end_battle(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct battle *battle = &adventure->battle;
    if (adventure->dungeon.foe != DUNGEON_LEGEND) {
        dungeon_stock_take(game, adventure->dungeon.foe);
        adventure->pending.resume_phase = PHASE_LEVEL;
        return;
    }
    if (battle->verdict == VERDICT_WON) {
        struct creature legend = battle->teams[SIDE_FOE].party[0];
        creature_restore(&legend);
        party_welcome(game, &legend, events);
    }
    if (battle->verdict == VERDICT_WON || battle->verdict == VERDICT_CAUGHT)
        finish(game);
    else
        journey_leave(game);
}

const struct creature *dungeon_door_opener(const struct adventure *adventure,
                                           const struct mark *door) {
    for (int i = 0; i < door->need_count; i++) {
        struct door_need need = door->needs[i];
        for (int member = 0; member < adventure->player.party_count; member++) {
            const struct creature *creature = &adventure->player.party[member];
            if (creature->hp > 0 &&
                (need.is_move ? creature_knows(creature, need.which)
                              : species_has_type(creature->species, need.which)))
                return creature;
        }
    }
    return NULL;
}

void dungeon_open_doors(struct game *game, struct events *events) {
    struct level_state *state = &game->level_state;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct point cell = point_step(game->field.player.at, way);
        const struct mark *door = level_state_mark(state, cell);
        const struct creature *opener = door ? dungeon_door_opener(&game->adventure, door) : NULL;
        if (!opener)
            continue;
        props_set_open(state, &game->field, (int)(door - state->level->marks), true);
        events_push(events, (struct event){.kind = EVENT_WAY_OPENED, .what = opener->species});
    }
}

void dungeon_start_trial(const struct game *game, struct level_trial *out) {
    out->state = game->level_state;
    out->field = game->field;
    /* Nobody knows where a wanderer will turn. */
    out->field.rng.state = (uint64_t)game->field.now;
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        if (dungeon_door_opener(&game->adventure, &out->state.level->marks[mark]))
            props_set_open(&out->state, &out->field, mark, true);
}
