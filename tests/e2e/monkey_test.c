/* monkey_test.c - random keys, clicks, resizes and signals. MONKEY_ROUNDS asks for a longer run,
 * and MONKEY_SEED for another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"
#include "tests/support/home.h"
#include "tests/support/pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <signal.h>
#include <stdio.h>

enum {
    USUAL_ROUNDS = 2,
    PRANKS_PER_ROUND = 120,
    KEYS_PER_PRANK = 8,
    TRIES_TO_AIM = 8,
    TRIES_TO_QUIT = 50,
    SAVES_PER_ROUND = 3
};
enum { BOT_COMMANDS_PER_ROUND = 200, COLUMNS = 80, ROWS = 24, WIDEST = 200, SIGNAL_STATUS = 128 };

#define PICK(rng, list) (list)[rng_below(rng, COUNT_OF(list))]

static bool is_running(const struct pty *pty) { return pty->job.state == JOB_RUNNING; }

static void add_key(struct bytes *keys, struct rng *rng) {
    static const char *const special[] = {
        TYPE_ENTER, TYPE_ENTER, TYPE_ESCAPE,  TYPE_UP,        TYPE_DOWN,
        TYPE_LEFT,  TYPE_RIGHT, TYPE_PAGE_UP, TYPE_PAGE_DOWN, TYPE_HOME,
        TYPE_END,   "\t",       "\177",       "\014",         "é",
        "語",       "\303",     "\033[15~",   "\033[1;2C",    "\033[200~Q\033[201~",
        "\033x",    "\033[Z",   "\033[1;5A"};
    static const char useful[] = "hjklyubnHJKL1234><.apidmtx_fMcsr?[]+";
    char plain[2] = {0};
    if (rng_chance(rng, 2, 3))
        plain[0] = useful[rng_below(rng, (int)strlen(useful))];
    else
        plain[0] = (char)rng_between(rng, ' ', '~');
    const char *key = plain[0] == 'Q' || rng_chance(rng, 1, 3) ? PICK(rng, special) : plain;
    bytes_append(keys, key, strlen(key));
}

static void type_keys(struct pty *pty, struct rng *rng) {
    struct bytes keys = {0};
    for (int count = rng_between(rng, 1, KEYS_PER_PRANK); count > 0; count--)
        add_key(&keys, rng);
    bytes_append(&keys, "", 1);
    pty_type(pty, (const char *)keys.data);
    bytes_free(&keys);
}

/* Mostly where something is written, which is where a click may do something. */
static void click(struct pty *pty, struct rng *rng) {
    static const enum pty_button buttons[] = {PTY_LEFT,  PTY_LEFT,     PTY_LEFT,
                                              PTY_RIGHT, PTY_WHEEL_UP, PTY_WHEEL_DOWN};
    struct point at = {0, 0};
    for (int tries = 0; tries < TRIES_TO_AIM; tries++) {
        at.x = rng_below(rng, pty->screen->columns);
        at.y = rng_below(rng, pty->screen->rows);
        if (pty_cell(pty, at).character != ' ')
            break;
    }
    pty_click(pty, PICK(rng, buttons), at);
}

/* A window that is too small takes no keys, so it does not stay so. */
static void resize(struct pty *pty, struct rng *rng) {
    int columns = rng_between(rng, 1, WIDEST);
    int rows = rng_between(rng, 1, SCREEN_ROWS_MAX);
    pty_resize(pty, columns, rows);
    type_keys(pty, rng);
    if (columns < COLUMNS || rows < ROWS)
        pty_resize(pty, COLUMNS, ROWS);
}

static bool is_not_running(const struct pty *pty, const void *unused) {
    (void)unused;
    return !is_running(pty);
}

static bool is_back(const struct pty *pty, const void *unused) {
    return pty->screen->alternate_screen || is_not_running(pty, unused);
}

/* The last keys may have made it quit meanwhile, here and wherever it gets a signal. */
static void suspend_and_continue(struct pty *pty) {
    kill(pty->job.program, SIGTSTP);
    pty_wait_until(pty, is_not_running, NULL, "the job to stop");
    if (pty->job.state != JOB_STOPPED)
        return;
    pty_assert_restored(pty);
    job_continue(&pty->job, true);
    pty_wait_until(pty, is_back, NULL, "the screen to return");
}

static void play_a_prank(struct pty *pty, struct rng *rng) {
    int roll = rng_below(rng, 40);
    if (roll == 0)
        suspend_and_continue(pty);
    else if (roll == 1)
        kill(pty->job.program, rng_chance(rng, 1, 2) ? SIGWINCH : SIGCONT);
    else if (roll < 4)
        resize(pty, rng);
    else if (roll < 16)
        click(pty, rng);
    else
        type_keys(pty, rng);
}

/* A few screens take Q for a letter, or must be left first. */
static void quit(struct pty *pty) {
    for (int i = 0; i < TRIES_TO_QUIT && is_running(pty); i++)
        pty_type(pty, TYPE_ESCAPE "Q");
}

/* Only a program that exits is searched for leaks, so every other round ends that way. */
static void end(struct pty *pty, int seed, struct rng *rng) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    if (seed % 2 == 0)
        quit(pty);
    /* The key that quits may have been changed. */
    bool has_chosen = remove(home_path(CHOSEN_SETTINGS).text) == 0;
    int ending = is_running(pty) && (seed % 2 || has_chosen) ? PICK(rng, endings) : 0;
    if (ending)
        kill(pty->job.program, ending);
    int status = pty_wait_for_exit(pty);
    ck_assert_msg(status == 0 || (ending && status == SIGNAL_STATUS + ending),
                  "seed %d, status %d:\n%.3000s", seed, status, pty->screen->text);
    pty_assert_restored(pty);
    pty_close(pty);
}

/* A program that quits early is started again. */
static void pester_after(const char *const *arguments, const char *first_keys, int seed,
                         int pranks) {
    struct rng rng = {(uint64_t)seed};
    while (pranks > 0) {
        struct pty *pty = pty_start((struct launch){.arguments = arguments});
        ck_assert_msg(is_running(pty), "seed %d:\n%.3000s", seed, pty->screen->text);
        if (first_keys)
            pty_type(pty, first_keys);
        for (; pranks > 0 && is_running(pty); pranks--)
            play_a_prank(pty, &rng);
        end(pty, seed, &rng);
    }
}

static void pester(const char *const *arguments, int seed, int pranks) {
    pester_after(arguments, NULL, seed, pranks);
}

static int setting(const char *name, int usual) {
    const char *text = getenv(name);
    ck_assert(!text || number_parse_int(text, 1, INT16_MAX, &usual));
    return usual;
}

static void each_round(void (*round)(int seed, const char *seed_option)) {
    int first = setting("MONKEY_SEED", 1);
    for (int seed = first; seed < first + setting("MONKEY_ROUNDS", USUAL_ROUNDS); seed++) {
        char option[32];
        snprintf(option, sizeof option, "--seed=%d", seed);
        round(seed, option);
    }
}

static void in_title_menu(int seed, const char *option) {
    pester(WORDS(option), seed, PRANKS_PER_ROUND);
}

static void in_list_of_saves(int seed, const char *option) {
    for (int i = 0; i < SAVES_PER_ROUND; i++) {
        struct pty *pty = PTY_START("--mode=adventure", option);
        pty_type(pty, "1hjkl");
        pty_close(pty);
    }
    pester_after(WORDS(option), TYPE_HOME "jjjjj" TYPE_ENTER, seed, PRANKS_PER_ROUND / 2);
}

static void in_settings(int seed, const char *option) {
    pester_after(WORDS("--mode=adventure", option), "1O", seed, PRANKS_PER_ROUND / 2);
    pester_after(WORDS(option), "O" TYPE_END TYPE_ENTER, seed, PRANKS_PER_ROUND / 2);
}

static void in_new_games(int seed, const char *option) {
    pester(WORDS("--mode=classic", option), seed, PRANKS_PER_ROUND);
    pester(WORDS("--mode=arcade", option), seed, PRANKS_PER_ROUND / 2);
    pester(WORDS("--mode=adventure", option), seed, PRANKS_PER_ROUND);
    pester(WORDS("versus", seed % 2 ? "--players=2" : "--skill=wild", option), seed,
           PRANKS_PER_ROUND / 2);
}

/* The higher the seed, the further the bot gets. Returns whether the game can go on. */
static bool record(enum mode mode, int seed) {
    remove("monkey.run");
    struct play *play = runs_start(mode, (uint64_t)seed, "monkey.run");
    runs_play(play, (seed % 64 + 1) * BOT_COMMANDS_PER_ROUND, NULL);
    bool undecided = game_result(&play->game) == RESULT_UNDECIDED;
    ck_assert(play_end(play));
    return undecided;
}

static void in_recorded_games(int seed, const char *option) {
    (void)option;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        bool undecided = record((enum mode)mode, seed);
        pester(WORDS("replay", "monkey.run"), seed, PRANKS_PER_ROUND / 4);
        if (mode == MODE_ADVENTURE && undecided)
            pester(WORDS("--continue=monkey.run"), seed, PRANKS_PER_ROUND);
    }
}

START_TEST(the_title_menu_and_what_it_leads_to_stand_a_monkey) { each_round(in_title_menu); }
END_TEST

START_TEST(each_mode_stands_a_monkey) { each_round(in_new_games); }
END_TEST

START_TEST(replays_and_a_continued_adventure_stand_a_monkey) {
    runs_move_home();
    each_round(in_recorded_games);
}
END_TEST

START_TEST(the_list_of_saves_stands_a_monkey) { each_round(in_list_of_saves); }
END_TEST

START_TEST(the_settings_stand_a_monkey) { each_round(in_settings); }
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("monkey", the_title_menu_and_what_it_leads_to_stand_a_monkey,
                 each_mode_stands_a_monkey, replays_and_a_continued_adventure_stand_a_monkey,
                 the_list_of_saves_stands_a_monkey, the_settings_stand_a_monkey);
}
