/* rival_test.c - the rival's journey, battles with the rival, and the price of time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/atlas.h"
#include "game/adventure/combat.h"
#include "game/adventure/opponents.h"
#include "game/adventure/race.h"
#include "game/adventure/rival.h"
#include "game/adventure/rival_actor.h"
#include "game/adventure/rival_team.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/adventure/wildlife.h"
#include "tests/support/expedition.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"
#include "text/rival_text.h"
#include "world/world.h"

enum { LONG_ENOUGH = 20000 };

static const struct opponent on_the_road = {OPPONENT_RIVAL, 0};
static const struct opponent in_the_league = {OPPONENT_ELITE, LEAGUE_BATTLES - 1};

static struct game *start_race(uint64_t seed, enum difficulty difficulty) {
    struct game *game = expedition_new(seed, difficulty, 0);
    MUST(game, COMMAND_PICK, 0);
    return game;
}

static int rival_badges(const struct game *game) {
    return traveller_badge_count(&game->adventure.rival.self);
}

/* Returns how many events of that kind there were. */
static int idle(struct game *game, int steps, int kind) {
    int count = 0;
    struct events events;
    for (int step = 0; step < steps; step++) {
        if (game_apply(game, (struct command){.kind = COMMAND_REST}, &events) != REFUSAL_NONE)
            ck_abort_msg("the player was drawn into phase %d", game->phase);
        for (int i = 0; i < events.count; i++)
            count += events.list[i].kind == kind;
    }
    return count;
}

static void idle_until_badges(struct game *game, int badges) {
    for (int step = 0; step < LONG_ENOUGH && rival_badges(game) < badges; step++)
        idle(game, 1, 0);
    ck_assert_int_eq(rival_badges(game), badges);
}

START_TEST(the_rival_starts_beside_the_player_and_is_seen_to_walk_to_a_gate) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct game *game = start_race(seed, DIFFICULTY_ROGUE);
        const struct rival *rival = &game->adventure.rival;
        ck_assert_int_eq(point_steps(rival->cell, game->field.player.at), 1);
        ck_assert_int_eq(rival->self.party[0].species, game->adventure.starters[1]);
        struct point last = rival->cell;
        for (int step = 0; step < LONG_ENOUGH && rival_actor_find(game) != FIELD_NOBODY; step++) {
            ck_assert_int_le(point_steps(rival->cell, last), 2);
            last = rival->cell;
            idle(game, 1, 0);
        }
        ck_assert_int_eq(world_distance(rival->self.map, game->adventure.player.map), 1);
        ck_assert(last.x == 1 || last.x == GRID_WIDTH - 2 || last.y == 1 ||
                  last.y == GRID_HEIGHT - 2);
        expedition_free(game);
    }
}
END_TEST

START_TEST(left_alone_the_rival_wins_each_badge_at_its_gym_and_the_run_goes_on) {
    struct game *game = start_race(2, DIFFICULTY_ROGUE);
    const struct traveller *self = &game->adventure.rival.self;
    expedition_clear_map(game);
    for (int badges = 1; badges <= GYM_COUNT; badges++) {
        int before = self->badges;
        idle_until_badges(game, badges);
        ck_assert_int_eq(self->badges, before | 1 << atlas_site_at(&game->adventure, self->map));
        ck_assert_int_lt(rival_level(&game->adventure.rival), traveller_level_cap(self));
    }
    ck_assert_int_eq(idle(game, LONG_ENOUGH / 4, EVENT_RIVAL_AT_LEAGUE), 1);
    ck_assert(rival_is_waiting(game) && rival_goal(game) == SITE_LEAGUE);
    ck_assert_int_eq(self->party_count, PARTY_MAX);
    ck_assert_int_gt(self->charms.count, 0);
    ck_assert_int_eq(game->adventure.archive->map_count, 1);
    expedition_free(game);
}
END_TEST

START_TEST(the_rival_catches_what_lives_on_the_map_and_spends_a_ball) {
    struct game *game = start_race(3, DIFFICULTY_ROGUE);
    const struct traveller *self = &game->adventure.rival.self;
    int balls = self->bag[ITEM_POKE_BALL];
    for (int step = 0; step < LONG_ENOUGH && self->party_count == 1; step++)
        idle(game, 1, 0);
    ck_assert(wildlife_lives_in(self->party[1].species, region_at(3, self->map), false));
    ck_assert_int_eq(self->bag[ITEM_POKE_BALL], balls - 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_catch_in_the_players_sight_is_gone_from_the_map) {
    struct game *game = start_race(3, DIFFICULTY_ROGUE);
    int wild = things_count(&game->adventure.things, THING_WILD);
    game->adventure.rival.task = RIVAL_TASK_CATCH;
    ck_assert_int_eq(idle(game, 200, EVENT_RIVAL_CAUGHT), 1);
    ck_assert_int_eq(things_count(&game->adventure.things, THING_WILD), wild - 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_cache_that_the_rival_has_emptied_is_not_there_for_the_player) {
    struct game *game = start_race(4, DIFFICULTY_ROGUE);
    game->adventure.player.badges = 1;
    game->adventure.rival.badges_for_battle = GYM_COUNT;
    int looted = 0;
    for (int step = 0; step < LONG_ENOUGH && !looted; step++)
        looted = idle(game, 1, EVENT_RIVAL_LOOTED);
    ck_assert(looted);
    struct things left = stock_of_map(game, game->adventure.rival.self.map);
    ck_assert_int_eq(things_count(&left, THING_CACHE), 0);
    expedition_free(game);
}
END_TEST

START_TEST(in_casual_the_rival_waits_for_the_player_to_win_each_badge) {
    struct game *game = start_race(5, DIFFICULTY_CASUAL);
    game->adventure.rival.badges_for_battle = GYM_COUNT;
    int gym = adventure_goal(&game->adventure);
    idle(game, 3000, 0);
    ck_assert(rival_is_waiting(game) && rival_goal(game) == gym && rival_badges(game) == 0);
    game->adventure.player.badges = (uint8_t)(1U << gym);
    ck_assert_int_eq(idle(game, 3000, EVENT_RIVAL_LOOTED), 0);
    ck_assert_int_eq(game->adventure.rival.self.badges, game->adventure.player.badges);
    expedition_free(game);
}
END_TEST

static void walk_into_rival(struct game *game, enum refusal expected) {
    struct point at = game->field.actors[rival_actor_find(game)].at;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct point from = point_step(at, direction_reverse(way));
        if (place_can_step(&game->field.place, MOVER_PLAYER, from, way) &&
            place_cost(&game->field.place, MOVER_PLAYER, from) &&
            field_occupant(&game->field, from) == FIELD_NOBODY) {
            game->field.player.at = from;
            ck_assert_int_eq(game_apply(game, command_step(way), NULL), expected);
            return;
        }
    }
    ck_abort_msg("there is no room beside the rival");
}

static void win_and_go_on(struct game *game) {
    while (game->phase == PHASE_BATTLE)
        MUST(game, COMMAND_FIGHT, 0);
    while (game->phase != PHASE_WALK)
        MUST(game, COMMAND_GO_ON, 0);
}

START_TEST(a_meeting_is_a_battle_once_for_each_badge_and_shows_the_rival_the_team) {
    struct game *game = start_race(6, DIFFICULTY_ROGUE);
    expedition_set_party(game, expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT), 1);
    race_pass_time(&game->adventure, -LONG_ENOUGH);
    walk_into_rival(game, REFUSAL_TRAINER_IN_THE_WAY);
    for (int badges = 1; badges <= 3; badges += 2) {
        game->adventure.player.badges = (uint8_t)badges;
        rival_actor_update(game);
        walk_into_rival(game, REFUSAL_NONE);
        ck_assert(game->phase == PHASE_BATTLE && game->adventure.opponent.kind == OPPONENT_RIVAL);
        win_and_go_on(game);
        walk_into_rival(game, REFUSAL_TRAINER_IN_THE_WAY);
    }
    ck_assert_int_eq(game->adventure.rival.seen[0], SPECIES_MEWTWO);
    expedition_free(game);
}
END_TEST

START_TEST(the_rival_leads_with_what_beats_the_creatures_seen) {
    struct game *game = start_race(1, DIFFICULTY_ROGUE);
    struct rival *rival = &game->adventure.rival;
    rival_team_catch(rival, &(struct thing){.what = SPECIES_POLIWAG, .amount = 5});
    rival_team_catch(rival, &(struct thing){.what = SPECIES_ODDISH, .amount = 5});
    static const int answers[][2] = {{SPECIES_VULPIX, SPECIES_POLIWAG},
                                     {SPECIES_PSYDUCK, SPECIES_ODDISH}};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        rival->seen[0] = rival->seen[1] = SPECIES_NONE;
        rival_team_notice(rival, answers[i][0]);
        struct lineup lineup = opponents_lineup(game, on_the_road, 0);
        ck_assert_int_eq(lineup.count, 2);
        ck_assert_int_eq(lineup.members[0].species, answers[i][1]);
    }
    expedition_free(game);
}
END_TEST

static int ace_level(const struct game *game, struct opponent opponent) {
    struct lineup lineup = opponents_lineup(game, opponent, 0);
    int level = lineup.members[lineup.count - 1].level;
    ck_assert_int_eq(opponents_strength(&game->adventure, opponent).level, level);
    return level;
}

START_TEST(a_long_lead_tells_in_the_league_and_hardly_on_the_road) {
    struct game *game = start_race(2, DIFFICULTY_ROGUE);
    game->adventure.player.badges = 0xf;
    game->adventure.rival.badges_for_battle = GYM_COUNT;
    idle_until_badges(game, BADGES_FOR_LEAGUE);
    int league = ace_level(game, in_the_league), road = ace_level(game, on_the_road);
    idle_until_badges(game, BADGES_FOR_LEAGUE + 3);
    ck_assert_int_eq(ace_level(game, in_the_league), league + 3 * RIVAL_LEVELS_PER_LEAD);
    ck_assert_int_eq(ace_level(game, on_the_road), road + RIVAL_LEVELS_PER_LEAD);
    idle_until_badges(game, GYM_COUNT);
    ck_assert_int_eq(ace_level(game, in_the_league),
                     league + RIVAL_LEAD_MOST * RIVAL_LEVELS_PER_LEAD + RIVAL_LEVELS_FOR_FULL_LEAD);
    expedition_free(game);
}
END_TEST

START_TEST(the_first_to_a_gym_has_the_better_draft) {
    for (int second = 0; second <= 1; second++) {
        struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
        expedition_set_party(game, expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT), 1);
        game->adventure.rival.self.badges = (uint8_t)second;
        expedition_meet_leader(game, 0, expedition_creature(SPECIES_MAGIKARP, 2, MOVE_SPLASH));
        MUST(game, COMMAND_FIGHT, 0);
        MUST(game, COMMAND_GO_ON, 0);
        ck_assert_int_eq(game->adventure.pending.draft.grade, second ? DRAFT_FINE : DRAFT_RARE);
        expedition_free(game);
    }
}
END_TEST

START_TEST(in_rogue_only_paid_healing_heals_and_the_box_is_no_way_round) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct adventure *adventure = &game->adventure;
    struct creature hurt = expedition_creature(SPECIES_PIDGEY, 10, MOVE_TACKLE);
    hurt.hp = 1;
    expedition_set_party(game, hurt, 3);
    int time = adventure->rival.time;
    expedition_stand_on(game, TERRAIN_CENTER);
    MUST(game, COMMAND_ENTER, 0);
    MUST(game, COMMAND_DEPOSIT, 0);
    MUST(game, COMMAND_DEPOSIT, 0);
    MUST(game, COMMAND_WITHDRAW, 0);
    ck_assert(adventure->player.party[0].hp == 1 && adventure->player.party[1].hp == 1);
    ck_assert_int_eq(adventure->rival.time, time);

    MUST(game, COMMAND_HEAL, 0);
    ck_assert_int_eq(creature_hp_percent(&adventure->player.party[1]), 100);
    ck_assert_int_eq(creature_hp_percent(&adventure->archive->box[0]), 100);
    ck_assert_int_eq(APPLY(game, COMMAND_HEAL, 0), REFUSAL_NO_EFFECT);
    ck_assert_int_eq(adventure->rival.time, time + HEALING_STEPS);
    expedition_free(game);
}
END_TEST

START_TEST(a_flight_costs_time_by_its_length_except_in_casual) {
    for (enum difficulty level = DIFFICULTY_CASUAL; level <= DIFFICULTY_NUZLOCKE; level++) {
        struct game *game = expedition_start(1, level);
        expedition_set_party(game, expedition_creature(SPECIES_PIDGEY, 10, MOVE_TACKLE), 1);
        expedition_go_to_map(game, (struct point){3, 0});
        int time = game->adventure.rival.time;
        MUST(game, COMMAND_FLY, 0);
        ck_assert_int_eq(game->adventure.rival.time - time,
                         level == DIFFICULTY_CASUAL ? 0
                                                    : TAKE_OFF_STEPS + 3 * FLIGHT_STEPS_PER_MAP);
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_run_from_the_first_release_gets_a_rival_with_the_same_badges) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/tests/samples/1.0/prompts/interlude.run", getenv("TOP_SRCDIR"));
    runs_move_home();
    saved_copy(path, "copy.run");
    struct play *play = runs_resume("copy.run");
    const struct adventure *adventure = &play->game.adventure;
    ck_assert_int_ge(adventure_badge_count(adventure), BADGES_FOR_LEAGUE);
    ck_assert_int_eq(adventure->rival.self.badges, adventure->player.badges);
    ck_assert_int_eq(adventure->rival.self.party_count, PARTY_MAX);
    ck_assert_int_eq(adventure->looted.count, 0);
    ck_assert(play_end(play));
}
END_TEST

START_TEST(each_milestone_has_words_whatever_its_values) {
    char text[200];
    for (int kind = EVENT_RIVAL_SETS_OUT; kind <= EVENT_RIVAL_AT_LEAGUE; kind++)
        ck_assert(rival_event_text((struct event){kind, 0, INT32_MIN, INT32_MIN, INT32_MAX}, text,
                                   sizeof text));
    rival_event_text((struct event){EVENT_RIVAL_BADGE, 0, 0, 2, true}, text, sizeof text);
    ck_assert_str_eq(text, "Corvin wins badge 2 at the Rock Gym, ahead of you.");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("rival", the_rival_starts_beside_the_player_and_is_seen_to_walk_to_a_gate,
                 left_alone_the_rival_wins_each_badge_at_its_gym_and_the_run_goes_on,
                 the_rival_catches_what_lives_on_the_map_and_spends_a_ball,
                 a_catch_in_the_players_sight_is_gone_from_the_map,
                 a_cache_that_the_rival_has_emptied_is_not_there_for_the_player,
                 in_casual_the_rival_waits_for_the_player_to_win_each_badge,
                 a_meeting_is_a_battle_once_for_each_badge_and_shows_the_rival_the_team,
                 the_rival_leads_with_what_beats_the_creatures_seen,
                 a_long_lead_tells_in_the_league_and_hardly_on_the_road,
                 the_first_to_a_gym_has_the_better_draft,
                 in_rogue_only_paid_healing_heals_and_the_box_is_no_way_round,
                 a_flight_costs_time_by_its_length_except_in_casual,
                 a_run_from_the_first_release_gets_a_rival_with_the_same_badges,
                 each_milestone_has_words_whatever_its_values);
}
