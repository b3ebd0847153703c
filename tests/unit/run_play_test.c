/* run_play_test.c - resuming, replaying and verifying sound run files. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"
#include "game/adventure/atlas.h"
#include "game/snapshot.h"
#include "play/replay.h"
#include "store/file.h"
#include "tests/support/program.h"
#include "tests/support/random_command.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

static struct history history;

/* Nothing but the setup and the bytes is carried over. */
static void reload(struct game *game) {
    struct bytes archive = {0}, state = {0};
    snapshot_write_archive(game, &archive);
    snapshot_write_state(game, &state);
    struct game *loaded = memory_zeroed(1, sizeof *loaded);
    loaded->setup = game->setup;
    if (!snapshot_read_archive(loaded, archive.data, archive.length, RULES_VERSION) ||
        !snapshot_read_state(loaded, state.data, state.length, RULES_VERSION))
        ck_abort_msg("a state of phase %d does not load", game->phase);
    game->setup.level_count = 0;
    game_free(game);
    *game = *loaded;
    free(loaded);
    bytes_free(&archive);
    bytes_free(&state);
}

static void assert_same_events(const struct events *a, const struct events *b) {
    if (a->count != b->count || memcmp(a->list, b->list, (size_t)a->count * sizeof *a->list) != 0)
        ck_abort_msg("the events differ");
}

START_TEST(saving_and_loading_after_every_command_changes_nothing) {
    for (int i = 0; i < 4 * MODE_COUNT; i++) {
        struct play *kept = runs_start((enum mode)(i % MODE_COUNT), (uint64_t)i, NULL);
        struct play *saved = runs_start((enum mode)(i % MODE_COUNT), (uint64_t)i, NULL);
        struct rng rng = {(uint64_t)i};
        while (kept->command_count < 1500 && game_result(&kept->game) == RESULT_UNDECIDED) {
            struct command command =
                rng_chance(&rng, 1, 8) ? random_command(&kept->game, &rng) : play_ask_bot(kept);
            reload(&saved->game);
            if (play_apply(kept, command) != play_apply(saved, command) ||
                runs_fingerprint(&kept->game) != runs_fingerprint(&saved->game))
                ck_abort_msg("game %d differs at command %d", i, (int)kept->command_count);
            assert_same_events(&kept->events, &saved->events);
        }
        play_end(kept);
        play_end(saved);
    }
}
END_TEST

START_TEST(a_game_played_in_many_sessions_is_the_same_as_in_one) {
    runs_move_home();
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        remove("a.run");
        struct play *kept = runs_start((enum mode)mode, 7, NULL);
        struct play *saved = runs_start((enum mode)mode, 7, "a.run");
        struct rng rng = {7};
        while (kept->command_count < 1500 && game_result(&kept->game) == RESULT_UNDECIDED) {
            if (rng_chance(&rng, 1, 30)) {
                ck_assert(play_end(saved));
                saved = runs_resume("a.run");
                ck_assert_int_eq(saved->command_count, kept->command_count);
                ck_assert_uint_eq(runs_fingerprint(&saved->game), runs_fingerprint(&kept->game));
                assert_same_events(&kept->events, &saved->events);
            }
            struct command command = play_ask_bot(kept);
            ck_assert_int_eq(play_apply(saved, command), play_apply(kept, command));
        }
        play_end(saved);
        struct verification result = runs_verify("a.run");
        ck_assert_int_eq(result.finding, FINDING_MATCHES);
        ck_assert_int_eq(result.command, kept->command_count);
        play_end(kept);
    }
}
END_TEST

START_TEST(whether_the_bot_had_a_hand_survives_a_resume) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 1, "a.run");
    play_apply(play, (struct command){.kind = COMMAND_REST});
    for (int session = 0; session < 3; session++) {
        play_end(play);
        play = runs_resume("a.run");
        ck_assert(play->assisted == (session > 0));
        runs_play(play, session == 0, NULL);
    }
    play_end(play);
}
END_TEST

START_TEST(a_replay_shows_the_true_state_wherever_it_steps_or_jumps) {
    runs_move_home();
    size_t most_checkpoints = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        remove("a.run");
        struct play *play = runs_start((enum mode)mode, 3, "a.run");
        runs_play(play, mode == MODE_VERSUS ? 10 : 50, &history);
        play_end(play);
        play = runs_resume("a.run");
        runs_play(play, HISTORY_MAX - 100, &history);
        int length = (int)play->command_count;
        play_end(play);

        struct diag faults = {0};
        struct replay *replay = replay_open("a.run", &faults);
        ck_assert_int_eq(replay->length, length);
        do
            if (runs_fingerprint(&replay->game) != history.after[replay->position])
                ck_abort_msg("mode %d differs at command %d", mode, (int)replay->position);
        while (replay_step(replay));
        ck_assert_int_eq(replay->position, length);
        struct rng rng = {3};
        for (int i = 0; i < 100; i++) {
            int target = rng_between(&rng, 0, length);
            replay_seek(replay, target);
            ck_assert(replay->position <= target &&
                      replay->position >= target - RUN_IDLE_TICKS_MAX);
            ck_assert_uint_eq(runs_fingerprint(&replay->game), history.after[replay->position]);
        }
        ck_assert_int_eq(faults.count, 0);
        if (replay->checkpoint_count > most_checkpoints)
            most_checkpoints = replay->checkpoint_count;
        replay_close(replay);
    }
    ck_assert_uint_gt(most_checkpoints, 1);
}
END_TEST

START_TEST(ticks_in_which_nothing_happens_share_a_frame) {
    runs_move_home();
    struct play *play = runs_start(MODE_ARCADE, 1, "a.run");
    for (int i = 0; i < play->game.field.actor_count; i++)
        play->game.field.actors[i].absent = true;
    size_t start = runs_size("a.run");
    for (int i = 0; i < 305; i++)
        play_apply(play, (struct command){.kind = COMMAND_TICK});
    play_end(play);
    ck_assert_uint_lt(runs_size("a.run") - start, 400);
    play = runs_resume("a.run");
    ck_assert_int_eq(play->command_count, 305);
    ck_assert_int_eq(play->game.field.now, INT64_C(305) * FIELD_TICK);
    play_end(play);
}
END_TEST

/* The maps are charted without the long walk to each. */
START_TEST(a_file_grows_with_the_maps_visited_and_not_with_their_square) {
    enum { MAPS = 150 };
    runs_move_home();
    struct play *play = runs_start(MODE_ADVENTURE, 3, "a.run");
    runs_play(play, 1, NULL);
    size_t start = runs_size("a.run");
    for (int x = 1; x <= MAPS; x++) {
        atlas_visit(&play->game, (struct point){x, 0});
        recorder_add(&play->recorder, (struct command){.kind = COMMAND_REST}, play_moment(play));
        if (x % 10 == 0) {
            uint32_t fingerprint = runs_fingerprint(&play->game);
            play_end(play);
            play = runs_resume("a.run");
            ck_assert_uint_eq(runs_fingerprint(&play->game), fingerprint);
        }
    }
    ck_assert_int_gt(play->game.adventure.archive->map_count, MAPS);
    play_end(play);
    ck_assert_uint_lt(runs_size("a.run") - start, (size_t)MAPS * 2 * GRID_CELLS);
}
END_TEST

/* Ten commands, one that `tamper` falsifies, and ten more. */
static struct verification verify_tampered(void (*tamper)(struct play *, struct command *)) {
    remove("a.run");
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    runs_play(play, 10, NULL);
    struct command command = play_ask_bot(play);
    game_apply(&play->game, command, &play->events);
    tamper(play, &command);
    recorder_add(&play->recorder, command, play_moment(play));
    runs_play(play, 10, NULL);
    play_end(play);
    struct verification result = runs_verify("a.run");
    ck_assert_int_eq(result.command, 11);
    return result;
}

static void change_state(struct play *play, struct command *command) {
    (void)command;
    play->game.field.rng.state++;
}

static void add_event(struct play *play, struct command *command) {
    (void)command;
    events_push(&play->events, (struct event){.kind = EVENT_HIT});
}

static void change_command(struct play *play, struct command *command) {
    (void)play;
    command->kind = COMMAND_TICK;
}

START_TEST(verify_names_the_first_command_that_differs_and_how) {
    runs_move_home();
    ck_assert_int_eq(verify_tampered(add_event).finding, FINDING_OTHER_EVENTS);
    ck_assert_int_eq(verify_tampered(change_command).finding, FINDING_REFUSED);
    ck_assert_int_eq(verify_tampered(change_state).finding, FINDING_OTHER_STATE);
    struct outcome outcome = PROGRAM_RUN("verify", "a.run");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.out, "a.run: differs at command 11: ");
    outcome_free(&outcome);
}
END_TEST

START_TEST(a_command_that_older_rules_played_otherwise_is_skipped_and_the_rest_is_checked) {
    runs_move_home();
    size_t other_session = 0;
    play_end(runs_start(MODE_CLASSIC, 3, "a.run"));
    for (int session = 0; session < 3; session++) {
        other_session = session == 1 ? runs_size("a.run") : other_session;
        struct play *play = runs_resume("a.run");
        play->game.field.rng.state += session == 1;
        runs_play(play, 10 + session, NULL);
        play_end(play);
    }
    ck_assert_int_eq(runs_verify("a.run").finding, FINDING_OTHER_STATE);

    struct bytes file = runs_read("a.run");
    file.data[other_session + RUN_HEAD_BYTES + 1] = RULES_VERSION - 1;
    runs_reseal(&file, other_session);
    runs_write("a.run", file.data, file.length);
    struct outcome outcome = PROGRAM_RUN("verify", "a.run");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "a.run: ok, commands 33, skipped 1\n");
    outcome_free(&outcome);
    bytes_free(&file);
}
END_TEST

/* Records a phase that this release lacks, in a session under those rules, and tries to resume. */
static char *refusal_of_unknown_phase(int rules_version) {
    runs_move_home();
    struct play *play = runs_start(MODE_CLASSIC, 3, "a.run");
    runs_play(play, 10, NULL);
    play_end(play);
    size_t later_session = runs_size("a.run");
    play = runs_resume("a.run");
    play->game.phase = PHASE_COUNT;
    recorder_add(&play->recorder, (struct command){.kind = COMMAND_REST}, play_moment(play));
    play->game.phase = PHASE_WALK;
    play_end(play);

    struct bytes file = runs_read("a.run");
    file.data[later_session + RUN_HEAD_BYTES + 1] = (uint8_t)rules_version;
    runs_reseal(&file, later_session);
    runs_write("a.run", file.data, file.length);
    char *causes = runs_refusal("a.run");
    runs_assert_bytes("a.run", file.data, file.length);
    bytes_free(&file);
    return causes;
}

START_TEST(a_save_that_a_later_release_has_played_on_is_refused_and_left_alone) {
    char *causes = refusal_of_unknown_phase(RULES_VERSION + 1);
    assert_contains(causes, "from a newer pokeroguec");
    ck_assert(!file_exists("a-recovered.run"));
    free(causes);
}
END_TEST

START_TEST(every_command_says_that_a_file_is_newer_by_its_format_or_by_its_rules) {
    runs_move_home();
    play_end(runs_start(MODE_CLASSIC, 3, "a.run"));
    size_t session = runs_size("a.run");
    play_end(runs_resume("a.run"));
    struct bytes file = runs_read("a.run");
    size_t checkpoint = runs_frame_at(&file, session - 1);
    const size_t versions[] = {RUN_HEADER_BYTES - 4, checkpoint + RUN_HEAD_BYTES + 1,
                               session + RUN_HEAD_BYTES + 1};
    static const char *const commands[] = {"verify", "replay", "--continue"};
    for (int i = 0; i < COUNT_OF(versions); i++) {
        file.data[versions[i]]++;
        runs_reseal(&file, checkpoint);
        runs_reseal(&file, session);
        runs_write("new.run", file.data, file.length);
        for (int command = 0; command < COUNT_OF(commands); command++) {
            struct outcome outcome = PROGRAM_RUN(commands[command], "new.run");
            ck_assert_int_eq(outcome.status, 2);
            assert_contains(outcome.err, "new.run: this file is from a newer pokeroguec");
            outcome_free(&outcome);
        }
        runs_assert_bytes("new.run", file.data, file.length);
        file.data[versions[i]]--;
    }
    bytes_free(&file);
}
END_TEST

START_TEST(the_same_state_under_our_own_rules_is_damage) {
    char *causes = refusal_of_unknown_phase(RULES_VERSION);
    assert_contains(causes, "damaged from byte");
    ck_assert(file_exists("a-recovered.run"));
    free(causes);
}
END_TEST

START_TEST(a_stored_level_opens_even_if_the_rules_of_the_day_cannot_win_it) {
    static const char walled_off[] = "#####\n#@#.#\n#####\n";
    struct diag faults = {0};
    ck_assert(!level_parse((const uint8_t *)walled_off, strlen(walled_off), "pen", &faults));
    diag_free(&faults);
    struct level *level = level_restore(walled_off, strlen(walled_off), "pen");
    ck_assert(level && level->dot_count == 1);
    level_free(level);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("run play", saving_and_loading_after_every_command_changes_nothing,
                 a_game_played_in_many_sessions_is_the_same_as_in_one,
                 whether_the_bot_had_a_hand_survives_a_resume,
                 a_replay_shows_the_true_state_wherever_it_steps_or_jumps,
                 ticks_in_which_nothing_happens_share_a_frame,
                 a_file_grows_with_the_maps_visited_and_not_with_their_square,
                 verify_names_the_first_command_that_differs_and_how,
                 a_command_that_older_rules_played_otherwise_is_skipped_and_the_rest_is_checked,
                 a_save_that_a_later_release_has_played_on_is_refused_and_left_alone,
                 every_command_says_that_a_file_is_newer_by_its_format_or_by_its_rules,
                 the_same_state_under_our_own_rules_is_damage,
                 a_stored_level_opens_even_if_the_rules_of_the_day_cannot_win_it);
}
