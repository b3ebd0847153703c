/* program.h - running the real program, apart from the user's files, language and terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_PROGRAM_H
#define POKEROGUEC_TESTS_SUPPORT_PROGRAM_H
#include <check.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The program starts in home_folder(), which is its HOME, with TERM=xterm-256color and
 * LC_ALL=C.UTF-8, or the language of language_speak. Any field may be left out. */
struct launch {
    const char *const *arguments;   /* WORDS("map", "--seed=1") */
    const char *const *environment; /* "NAME=value" sets, "NAME" unsets */
    const char *config;             /* the text of ~/.config/pokeroguec.cfg */
    const char *output_path;        /* takes standard output */
    bool capped;                    /* to 256 MiB of memory and a minute of CPU time */
    const char *typed_ahead;        /* on a pty, before the program starts */
    int cap_mib;       /* a lower cap on memory, which the sanitizers' needs override */
    int columns, rows; /* of a pty; 80 by 24 if left out */
};

struct outcome {
    int status; /* as a shell gives it: 128 more than the signal that killed it */
    char *out, *err;
};

/* With no terminal, and nothing on standard input. */
struct outcome program_run(struct launch launch);
#define PROGRAM_RUN(...) program_run((struct launch){.arguments = WORDS(__VA_ARGS__)})
void outcome_free(struct outcome *outcome);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3000s", part, text)

/* Each frees the outcome, and asks for all of the texts: as output, with status 0 and no complaint;
 * or else as a complaint, with no output. */
void outcome_expect(struct outcome outcome, int status, const char *const *texts);
#define assert_prints(outcome, ...) outcome_expect(outcome, 0, WORDS(__VA_ARGS__))
#define assert_fails(outcome, ...) outcome_expect(outcome, 1, WORDS(__VA_ARGS__))
#define assert_refuses(outcome, ...) outcome_expect(outcome, 2, WORDS(__VA_ARGS__))

/* For test_suite: skips the test program on a machine that lacks the locale. */
void program_require_locale(const char *name);

/* The parts of a launch, for pty.c: before the fork, in the child, and after the wait. */
void program_prepare(const struct launch *launch);
_Noreturn void program_exec(const struct launch *launch);
int program_status(int wait_status);

#endif
