/* versus_test.c - versus battles, the teams at hand, and guests in an adventure. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/guards.h"
#include "game/versus/versus.h"
#include "play/run_story.h"
#include "play/team_library.h"
#include "tests/support/expedition.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/teams.h"
#include "text/opponent_names.h"

#define STRONG "Mewtwo\n- Psychic\n- Splash\n"
#define WEAK "Magikarp\nLevel: 5\n- Splash\n- Tackle\n"

enum { SHIPPED_TEAMS = 12, CACHES_TO_TRY = 200 };

START_TEST(a_battle_ends_with_its_verdict) {
    struct play *play = teams_versus(STRONG, WEAK "\n" WEAK, SKILL_TRAINER, NULL);
    struct game *game = &play->game;
    ck_assert_int_eq(APPLY(game, COMMAND_USE, ITEM_POTION), REFUSAL_NOT_NOW);
    ck_assert_int_eq(APPLY(game, COMMAND_SWITCH, 0), REFUSAL_ALREADY_OUT);
    MUST(game, COMMAND_FIGHT, 0);
    ck_assert_int_eq(game_result(game), RESULT_UNDECIDED);
    MUST(game, COMMAND_FIGHT, 0);
    ck_assert(game_is_over(game) && game_result(game) == RESULT_WON);
    ck_assert_int_eq(game_score(game), 2);
    play_end(play);
}
END_TEST

START_TEST(the_first_players_order_leaves_no_trace_until_the_second_has_chosen) {
    runs_move_home();
    struct play *play = teams_versus(STRONG, WEAK "\n" WEAK, VERSUS_SECOND_PLAYER, "a.run");
    struct battle before;
    memcpy(&before, &play->game.versus.battle, sizeof before);
    ck_assert_int_eq(play_apply(play, (struct command){COMMAND_FIGHT, {0}}), REFUSAL_NONE);
    ck_assert_int_eq(play->events.count, 0);
    ck_assert_mem_eq(&before, &play->game.versus.battle, sizeof before);
    play_end(play);

    play = runs_resume("a.run");
    struct game *game = &play->game;
    ck_assert_int_eq(game_battle(game).side, SIDE_FOE);
    MUST(game, COMMAND_FIGHT, 0);
    ck_assert_int_eq(game_score(game), 1);
    ck_assert_int_eq(game_battle(game).side, SIDE_FOE);
    MUST(game, COMMAND_SWITCH, 1);
    ck_assert_int_eq(game_battle(game).side, SIDE_PLAYER);
    play_end(play);
}
END_TEST

START_TEST(whoever_gives_up_loses) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct play *play = teams_versus(STRONG, STRONG, VERSUS_SECOND_PLAYER, NULL);
        if (side == SIDE_FOE)
            MUST(&play->game, COMMAND_FIGHT, 0);
        MUST(&play->game, COMMAND_FLEE, 0);
        ck_assert_int_eq(game_result(&play->game), side == SIDE_FOE ? RESULT_WON : RESULT_LOST);
        play_end(play);
    }
}
END_TEST

START_TEST(a_random_team_meets_the_other_at_its_level_unless_all_are_set) {
    struct team_sheet sheet = teams_read(WEAK);
    for (int level = 0; level <= VERSUS_EVEN_LEVEL; level += VERSUS_EVEN_LEVEL) {
        struct launch_plan plan = {
            .mode = MODE_VERSUS, .versus = {.teams = {team_sheet_to_team(&sheet)}, .level = level}};
        struct setup setup;
        ck_assert(launch_prepare(&plan, &setup, &(struct launch_error){0}));
        ck_assert_int_eq(setup.teams[SIDE_FOE].count, PARTY_MAX);
        for (int side = 0; side < SIDE_COUNT; side++)
            ck_assert_int_eq(named_team_top_level(&setup.teams[side]), level ? level : 5);
    }
}
END_TEST

START_TEST(the_shipped_teams_are_whole_and_share_no_species) {
    struct team_library library = {0};
    bool taken[SPECIES_COUNT] = {false};
    team_library_add_shipped(&library);
    ck_assert_int_eq(library.count, SHIPPED_TEAMS);
    for (struct library_team *team = library.list; team < library.list + library.count; team++) {
        input_assert_faults(&team->faults, "");
        ck_assert_int_eq(team->sheet.count, PARTY_MAX);
        for (int i = 0; i < PARTY_MAX; i++) {
            const struct creature *member = &team->sheet.entries[i].creature;
            const uint8_t *abilities = species_table[member->species].abilities;
            ck_assert(member->ability == abilities[0] || member->ability == abilities[1]);
            ck_assert(member->item && member->moves[MOVE_SLOTS - 1] && !taken[member->species]);
            taken[member->species] = true;
        }
    }
    team_library_free(&library);
}
END_TEST

START_TEST(the_folder_gives_each_team_of_each_file_and_a_broken_one_says_why) {
    runs_move_home();
    home_write(TEAMS "a.txt", "=== One ===\nMewthree\n=== Two ===\n" STRONG);
    home_write(TEAMS "b.txt", WEAK);
    home_write(TEAMS "b.txt~", WEAK);
    struct team_sheet pasted = teams_read("=== Kept ===\n" STRONG);
    ck_assert_int_eq(team_library_keep(&pasted), 0);
    ck_assert_int_eq(team_library_keep(&pasted), 0);

    struct team_library library = {0};
    const char *const names[] = {"One", "Two", "b", "Kept", "Kept"};
    team_library_add_own(&library);
    ck_assert_int_eq(library.count, COUNT_OF(names));
    for (int i = 0; i < library.count; i++) {
        ck_assert_str_eq(library.list[i].sheet.name, names[i]);
        input_assert_faults(&library.list[i].faults, i == 0 ? "2: unknown species" : "");
    }
    team_library_free(&library);
}
END_TEST

static int guests_of(struct launch_plan plan, bool keeps_files) {
    struct diag notices = {0};
    plan.mode = MODE_ADVENTURE;
    struct play *play = play_start(&plan, keeps_files ? &notices : NULL, &(struct launch_error){0});
    int count = play->game.setup.team_count;
    play_end(play);
    diag_free(&notices);
    return count;
}

START_TEST(only_a_run_that_nobody_else_will_play_has_guests) {
    runs_move_home();
    home_write(TEAMS "a.txt", STRONG);
    home_write(TEAMS "broken.txt", "Mewthree");
    ck_assert_int_eq(guests_of((struct launch_plan){0}, true), 1);
    ck_assert_int_eq(guests_of((struct launch_plan){.seeded = true}, true), 0);
    ck_assert_int_eq(guests_of((struct launch_plan){.daily = true}, true), 0);
    ck_assert_int_eq(guests_of((struct launch_plan){0}, false), 0);
    char *many = input_repeating("", "=== %d ===\n" WEAK, 2 * GAME_TEAMS_MAX, "");
    home_write(TEAMS "many.txt", many);
    ck_assert_int_eq(guests_of((struct launch_plan){0}, true), GAME_TEAMS_MAX);
    free(many);
}
END_TEST

START_TEST(a_run_keeps_its_guests_when_their_file_is_gone) {
    runs_move_home();
    home_write(TEAMS "friend.txt", STRONG);
    struct diag notices = {0};
    struct launch_plan plan = {.mode = MODE_ADVENTURE, .record_path = "a.run"};
    struct play *play = play_start(&plan, &notices, &(struct launch_error){0});
    runs_play(play, 3, NULL);
    play_end(play);
    diag_free(&notices);
    remove(TEAMS "friend.txt");
    play = runs_resume("a.run");
    ck_assert_str_eq(play->game.setup.teams[0].name, "friend");
    struct article invitation = {.columns = 80};
    run_story_add_command(&invitation, &play->game.setup);
    ck_assert_ptr_nonnull(strstr(invitation.lines[invitation.count - 1].text, "Ordinary elites"));
    article_free(&invitation);
    play_end(play);
}
END_TEST

static int stat_sum(const struct creature *creature) {
    int sum = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sum += creature->stats[stat];
    return sum;
}

static void assert_stands_in(const struct lineup *guest, const struct lineup *ordinary) {
    ck_assert_int_eq(guest->count, ordinary->count);
    for (int i = 0; i < guest->count; i++) {
        const struct creature *member = &guest->members[i], *replaced = &ordinary->members[i];
        ck_assert_int_eq(member->level, replaced->level);
        ck_assert_int_le(abs(stat_sum(member) - stat_sum(replaced)), STAT_COUNT / 2);
        ck_assert(member->moves[0] != MOVE_NONE && !creature_knows(member, MOVE_SELF_DESTRUCT));
        ck_assert(!member->item || replaced->item);
    }
}

START_TEST(a_guest_takes_the_place_of_some_elites_at_their_strength) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct team_sheet ubers = teams_sample("05.txt");
    team_sheet_set_name(&ubers, "Titans");
    game->setup.teams[0] = team_sheet_to_team(&ubers);
    struct rng rng = {1};
    struct thing guarded = {0};
    int met = 0;
    for (int i = 0; i < CACHES_TO_TRY; i++) {
        struct thing cache = guards_cache(&rng);
        game->setup.team_count = 0;
        struct lineup ordinary = guards_lineup(game, (struct point){1, 0}, &cache);
        game->setup.team_count = 1;
        if (guards_guest(game, &cache) == GUARD_NO_GUEST)
            continue;
        struct lineup guest = guards_lineup(game, (struct point){1, 0}, &cache);
        ck_assert_int_eq(cache.detail, GUARD_ELITE);
        assert_stands_in(&guest, &ordinary);
        guarded = cache;
        met++;
    }
    ck_assert(met > CACHES_TO_TRY / 6 && met < CACHES_TO_TRY / 3);

    char title[TEAM_NAME_BYTES];
    guards_meet(game, &guarded, NULL);
    opponent_title(game, title, sizeof title);
    ck_assert_str_eq(title, "Titans");
    ck_assert(opponent_is_guard(game->adventure.opponent));
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("versus", a_battle_ends_with_its_verdict,
                 the_first_players_order_leaves_no_trace_until_the_second_has_chosen,
                 whoever_gives_up_loses,
                 a_random_team_meets_the_other_at_its_level_unless_all_are_set,
                 the_shipped_teams_are_whole_and_share_no_species,
                 the_folder_gives_each_team_of_each_file_and_a_broken_one_says_why,
                 only_a_run_that_nobody_else_will_play_has_guests,
                 a_run_keeps_its_guests_when_their_file_is_gone,
                 a_guest_takes_the_place_of_some_elites_at_their_strength);
}
