/* rival.c - the rival's own journey, one task after another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/rival.h"

#include "game/adventure/adventure.h"
#include "game/adventure/bosses.h"
#include "game/adventure/opponents.h"
#include "game/adventure/race.h"
#include "game/adventure/rewards.h"
#include "game/adventure/rival_actor.h"
#include "game/adventure/rival_team.h"
#include "game/adventure/starters.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

enum {
    /* In the player's sight a task ends on the spot, unless that takes this much longer. */
    PATIENCE_STEPS = 120,
    /* The wild creatures that the rival comes across on a map. */
    SIGHTINGS = 4,
    /* A gym that nobody has won is worth a detour of so many maps. */
    DETOUR_TO_BE_FIRST = 1,
};

/* The player's way through a gym is as long as the last two together. */
static const uint8_t task_steps[RIVAL_TASK_COUNT] = {
    [RIVAL_TASK_CATCH] = 40, [RIVAL_TASK_TRAIN] = 50, [RIVAL_TASK_CACHE] = 70,
    [RIVAL_TASK_GYM] = 80,   [RIVAL_TASK_HEAL] = 170, [RIVAL_TASK_MOVE_ON] = 55,
};

/* One turn at a task. A rival who is not racing keeps behind, and leaves the caches alone. */
struct outing {
    struct game *game;
    bool racing;
    bool watched;
    struct events *events;
};

static int steps_for(enum rival_task task) { return task_steps[task] * 100 / RIVAL_PACE_PERCENT; }

static bool may_win(const struct adventure *adventure, int site, bool racing) {
    return site < GYM_COUNT && !traveller_has_badge(&adventure->rival.self, site) &&
           (racing || adventure_has_badge(adventure, site));
}

static int goal_of(const struct adventure *adventure, bool racing) {
    int goal = SITE_NONE;
    for (int gym = 0, least = INT32_MAX; gym < GYM_COUNT; gym++) {
        int maps = world_distance(adventure->rival.self.map, adventure->sites[gym]);
        int cost = maps == 0 ? 0 : maps + DETOUR_TO_BE_FIRST * adventure_has_badge(adventure, gym);
        if (may_win(adventure, gym, racing) && cost < least) {
            least = cost;
            goal = gym;
        }
    }
    if (goal == SITE_NONE && !racing)
        goal = adventure_goal(adventure);
    return goal == SITE_NONE ? SITE_LEAGUE : goal;
}

static bool is_at(const struct adventure *adventure, int site) {
    return point_equal(adventure->rival.self.map, adventure->sites[site]);
}

static bool is_at_open_gym(const struct adventure *adventure, bool racing) {
    int goal = goal_of(adventure, racing);
    return is_at(adventure, goal) && may_win(adventure, goal, racing);
}

int rival_goal(const struct game *game) { return goal_of(&game->adventure, race_is_on(game)); }

bool rival_is_waiting(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    return adventure->rival.task == RIVAL_TASK_MOVE_ON && is_at(adventure, rival_goal(game)) &&
           !is_at_open_gym(adventure, race_is_on(game));
}

int rival_steps_to_goal(const struct game *game) {
    const struct rival *rival = &game->adventure.rival;
    int maps = world_distance(rival->self.map, game->adventure.sites[rival_goal(game)]);
    int on_a_map = steps_for(RIVAL_TASK_CATCH) + steps_for(RIVAL_TASK_TRAIN);
    int steps = maps * (steps_for(RIVAL_TASK_MOVE_ON) + on_a_map) + steps_for(RIVAL_TASK_GYM);
    if (rival->task != RIVAL_TASK_MOVE_ON && rival->task != RIVAL_TASK_GYM)
        steps += rival->task == RIVAL_TASK_CATCH ? on_a_map : steps_for(rival->task);
    return int_max(steps - rival->time, 0);
}

static void tell(struct outing outing, enum rival_event kind, int what, int amount, int after) {
    events_push(outing.events, (struct event){(int32_t)kind, 0, what, amount, after});
}

static void catch_in_sight(struct outing outing) {
    struct adventure *adventure = &outing.game->adventure;
    int quarry = rival_team_quarry(&adventure->rival, &adventure->things);
    if (quarry == NO_QUARRY)
        return;
    struct thing *wild = &adventure->things.list[quarry];
    tell(outing, EVENT_RIVAL_CAUGHT, wild->what, 0, 0);
    rival_team_catch(&adventure->rival, wild);
    things_remove(outing.game, wild);
}

static void catch_out_of_sight(struct game *game) {
    struct rival *rival = &game->adventure.rival;
    struct point map = rival->self.map;
    struct haunt haunt = {region_at(game->setup.seed, map), false, world_distance_from_home(map),
                          int_min(opponents_level_on(&game->adventure, map), rival_level(rival))};
    struct things met = {0};
    for (int i = 0; i < SIGHTINGS; i++) {
        int species = wildlife_draw(game->setup.seed, haunt, &rival->rng);
        things_add(&met, (struct thing){.kind = THING_WILD,
                                        .what = (uint16_t)species,
                                        .amount = (uint8_t)haunt.level,
                                        .detail = TERRAIN_TALL_GRASS});
    }
    int quarry = rival_team_quarry(rival, &met);
    if (quarry != NO_QUARRY)
        rival_team_catch(rival, &met.list[quarry]);
    /* Whoever follows will not find the rival still at the gate. */
    rival->cell = (struct point){GRID_WIDTH / 2, GRID_HEIGHT / 2};
}

static void empty_cache(struct outing outing) {
    struct adventure *adventure = &outing.game->adventure;
    struct rival *rival = &adventure->rival;
    struct point map = rival->self.map, here = adventure->player.map;
    if (!stock_loot_cache(outing.game, map))
        return;
    rewards_draft_unaided(&rival->self, DRAFT_RARE, CHARM_NONE, &rival->rng);
    tell(outing, EVENT_RIVAL_LOOTED, 0, map.x - here.x, map.y - here.y);
}

static void win_badge(struct outing outing) {
    struct adventure *adventure = &outing.game->adventure;
    struct rival *rival = &adventure->rival;
    if (!is_at_open_gym(adventure, outing.racing))
        return;
    int gym = goal_of(adventure, outing.racing);
    bool first = !adventure_has_badge(adventure, gym);
    struct boss leader =
        bosses_get(outing.game->setup.seed, (struct opponent){OPPONENT_LEADER, (uint8_t)gym});
    rival_team_train(rival);
    rival->self.badges |= (uint8_t)(1U << gym);
    rewards_draft_unaided(&rival->self, first ? DRAFT_RARE : DRAFT_FINE, leader.charm, &rival->rng);
    tell(outing, EVENT_RIVAL_BADGE, gym, traveller_badge_count(&rival->self), first);
}

/* Along the longer way that is left. */
static enum direction heading_of(const struct adventure *adventure, bool racing) {
    struct point from = adventure->rival.self.map;
    struct point to = adventure->sites[goal_of(adventure, racing)];
    if (abs(to.x - from.x) > abs(to.y - from.y))
        return to.x > from.x ? DIRECTION_RIGHT : DIRECTION_LEFT;
    return to.y > from.y ? DIRECTION_DOWN : DIRECTION_UP;
}

static void enter_map(struct game *game, struct point map, enum direction heading) {
    struct rival *rival = &game->adventure.rival;
    rival->self.map = map;
    rival->cell =
        point_step(world_gate(game->setup.seed, map, direction_reverse(heading)), heading);
}

static void move_on(struct outing outing) {
    struct adventure *adventure = &outing.game->adventure;
    const struct traveller *self = &adventure->rival.self;
    int goal = goal_of(adventure, outing.racing);
    if (is_at(adventure, goal))
        return;
    enum direction heading = heading_of(adventure, outing.racing);
    enter_map(outing.game, point_step(self->map, heading), heading);
    if (outing.racing && rival_level(&adventure->rival) == STARTER_LEVEL)
        tell(outing, EVENT_RIVAL_RACES, 0, 0, 0);
    else if (outing.watched)
        tell(outing, EVENT_RIVAL_LEFT, goal, 0, 0);
    if (goal == SITE_LEAGUE && is_at(adventure, goal))
        tell(outing, EVENT_RIVAL_AT_LEAGUE, 0, traveller_badge_count(self), 0);
}

static enum rival_task task_after(struct outing outing, enum rival_task done) {
    const struct adventure *adventure = &outing.game->adventure;
    const struct rival *rival = &adventure->rival;
    if (done == RIVAL_TASK_MOVE_ON)
        return RIVAL_TASK_CATCH;
    if (done == RIVAL_TASK_CATCH)
        return RIVAL_TASK_TRAIN;
    if (done == RIVAL_TASK_GYM)
        return RIVAL_TASK_HEAL;
    if (done == RIVAL_TASK_TRAIN && outing.racing && rival->self.badges != 0) {
        struct things things = stock_of_map(outing.game, rival->self.map);
        if (things_count(&things, THING_CACHE) > 0)
            return RIVAL_TASK_CACHE;
    }
    if (!is_at_open_gym(adventure, outing.racing))
        return RIVAL_TASK_MOVE_ON;
    return rival_team_is_ready(rival) ? RIVAL_TASK_GYM : RIVAL_TASK_TRAIN;
}

static void finish_task(struct outing outing) {
    struct rival *rival = &outing.game->adventure.rival;
    switch ((enum rival_task)rival->task) {
    case RIVAL_TASK_CATCH:
        if (outing.watched)
            catch_in_sight(outing);
        else
            catch_out_of_sight(outing.game);
        break;
    case RIVAL_TASK_TRAIN:
        rival_team_train(rival);
        break;
    case RIVAL_TASK_CACHE:
        empty_cache(outing);
        break;
    case RIVAL_TASK_GYM:
        win_badge(outing);
        break;
    case RIVAL_TASK_HEAL:
        rival_team_shop(rival);
        break;
    case RIVAL_TASK_MOVE_ON:
        move_on(outing);
        break;
    }
    rival->task = (uint8_t)task_after(outing, rival->task);
}

static void begin(struct game *game) {
    struct adventure *adventure = &game->adventure;
    struct rival *rival = &adventure->rival;
    rival->rng = rng_stream(game->setup.seed, RNG_RIVAL, 0, 0);
    rival->cell = game->field.player.at;
    rival->task = RIVAL_TASK_MOVE_ON;
    uint16_t offer[OFFER_COUNT];
    starters_draw_usual(game->setup.seed, offer);
    rival_team_begin(rival, offer, adventure->starters[adventure->starter]);
}

void rival_set_out(struct game *game, struct events *events) {
    begin(game);
    events_push(events, (struct event){.kind = EVENT_RIVAL_SETS_OUT,
                                       .what = game->adventure.rival.self.party[0].species});
}

void rival_catch_up(struct game *game) {
    struct adventure *adventure = &game->adventure;
    struct rival *rival = &adventure->rival;
    begin(game);
    while (rival->self.badges != adventure->player.badges)
        finish_task((struct outing){.game = game});
    rival_team_notice(rival, adventure->player.party[0].species);
    if (rival_actor_find(game) != FIELD_NOBODY) {
        rival->self.map = adventure->player.map;
        rival->task = RIVAL_TASK_CATCH;
    }
}

static void part_after_battle(struct adventure *adventure) {
    const struct team *team = &adventure->battle.teams[SIDE_PLAYER];
    for (int member = 0; member < team->count; member++)
        if (team->seen_members >> member & 1)
            rival_team_notice(&adventure->rival, team->party[member].species);
    adventure->rival.badges_for_battle = (uint8_t)(adventure_badge_count(adventure) + 1);
}

/* Whatever is left undone, the rival will not miss the player's League. */
static void hurry_to_league(struct outing outing) {
    struct adventure *adventure = &outing.game->adventure;
    if (is_at(adventure, SITE_LEAGUE))
        return;
    enter_map(outing.game, adventure->sites[SITE_LEAGUE], DIRECTION_UP);
    adventure->rival.task = RIVAL_TASK_MOVE_ON;
    tell(outing, EVENT_RIVAL_AT_LEAGUE, 0, traveller_badge_count(&adventure->rival.self), 0);
}

static void go_about(struct outing outing, bool walks) {
    struct game *game = outing.game;
    struct rival *rival = &game->adventure.rival;
    if (rival_is_waiting(game)) {
        rival->time = int_min(rival->time, 0);
        return;
    }
    bool on_the_spot = !outing.watched ||
                       rival_actor_walk(game, heading_of(&game->adventure, outing.racing), walks);
    int steps = steps_for(rival->task);
    if (rival->time < steps + (on_the_spot ? 0 : PATIENCE_STEPS))
        return;
    rival->time -= steps;
    finish_task(outing);
}

void rival_follow(struct game *game, struct command command, enum phase before,
                  struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct outing outing = {game, race_is_on(game), rival_actor_find(game) != FIELD_NOBODY, events};
    if (before == PHASE_BATTLE && game->phase != PHASE_BATTLE &&
        adventure->opponent.kind == OPPONENT_RIVAL)
        part_after_battle(adventure);
    if (game->phase == PHASE_INTERLUDE)
        hurry_to_league(outing);
    if (game->phase != PHASE_WALK && game->phase != PHASE_CENTER)
        return;
    /* A look ahead inside a gym may come out here, and must leave the archive alone. */
    if (before != PHASE_LEVEL)
        go_about(outing, command.kind == COMMAND_STEP || command.kind == COMMAND_REST);
    if (rival_actor_update(game) && (before == PHASE_WALK || before == PHASE_CENTER))
        events_push(events, (struct event){.kind = EVENT_RIVAL_NEAR});
}
