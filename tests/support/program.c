/* program.c - running the real program, apart from the user's files, language and terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/program.h"

#include "base/arith.h"
#include "base/memory.h"
#include "store/file.h"
#include "tests/support/home.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGUMENTS_MAX = 32, OUTPUT_BYTES_MAX = 1 << 26, SIGNAL_STATUS = 128, NO_EXEC_STATUS = 127 };

enum { CAP_BYTES = 256 << 20, CAP_CPU_SECONDS = 60 };

/* AddressSanitizer and its like reserve terabytes of addresses. */
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define SANITIZED
#elif defined __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

void program_require_locale(const char *name) {
    locale_t locale = newlocale(LC_ALL_MASK, name, (locale_t)0);
    if (!locale) {
        char reason[128];
        snprintf(reason, sizeof reason, "the locale %s is missing", name);
        suite_skip(reason);
    }
    freelocale(locale);
}

static void apply_settings(const char *const *settings) {
    for (; settings && *settings; settings++) {
        if (strchr(*settings, '='))
            putenv(memory_copy_text(*settings, strlen(*settings)));
        else
            unsetenv(*settings);
    }
}

/* make may itself have been started with signals ignored, in the background or under nohup. */
static void reset_signals(void) {
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        signal(numbers[i], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

void program_prepare(const struct launch *launch) {
    home_folder();
    if (launch->config)
        home_write(".config/pokeroguec.cfg", launch->config);
}

static void redirect(int descriptor, const char *path, int flags) {
    int file = open(path, flags, S_IRUSR | S_IWUSR);
    if (file < 0 || dup2(file, descriptor) < 0)
        _exit(NO_EXEC_STATUS);
    close(file);
}

static void cap_resources(rlim_t bytes) {
    setrlimit(RLIMIT_CPU, &(struct rlimit){CAP_CPU_SECONDS, CAP_CPU_SECONDS});
#ifdef SANITIZED
    (void)bytes;
    char options[64];
    snprintf(options, sizeof options, "hard_rss_limit_mb=%d", 4 * (CAP_BYTES >> 20));
    setenv("ASAN_OPTIONS", options, 0);
#else
    /* Not RLIMIT_AS, which counts a locale archive: that alone can be over 200 MiB. */
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
#endif
}

void program_exec(const struct launch *launch) {
    const char *named = getenv("TESTED_PROGRAM");
    char *arguments[ARGUMENTS_MAX + 1] = {realpath(named ? named : "pokeroguec", NULL)};
    for (int i = 0; launch->arguments && launch->arguments[i] && i + 1 < ARGUMENTS_MAX; i++)
        arguments[i + 1] = (char *)launch->arguments[i];

    setenv("HOME", home_folder(), 1);
    language_export();
    apply_settings(WORDS("TERM=xterm-256color", "NO_COLOR", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                         "ESCDELAY", "LINES", "COLUMNS", "POSIXLY_CORRECT"));
    apply_settings(launch->environment);
    reset_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (launch->capped)
        cap_resources(launch->cap_mib ? (rlim_t)launch->cap_mib << 20 : CAP_BYTES);
    if (arguments[0] && chdir(home_folder()) == 0) {
        if (launch->output_path)
            redirect(STDOUT_FILENO, launch->output_path, O_WRONLY | O_CREAT | O_TRUNC);
        execv(arguments[0], arguments);
    }
    perror("cannot run the program under test");
    _exit(NO_EXEC_STATUS);
}

int program_status(int wait_status) {
    return WIFSIGNALED(wait_status) ? SIGNAL_STATUS + WTERMSIG(wait_status)
                                    : WEXITSTATUS(wait_status);
}

static char *take_text(const char *path) {
    struct bytes text = {0};
    struct diag diag = {0};
    ck_assert_msg(file_read(path, OUTPUT_BYTES_MAX, &text, &diag), "cannot read %s", path);
    unlink(path);
    bytes_append(&text, "", 1);
    return (char *)text.data;
}

struct outcome program_run(struct launch launch) {
    program_prepare(&launch);
    struct home_path out = home_path(".stdout"), err = home_path(".stderr");
    pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out.text, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err.text, O_WRONLY | O_CREAT | O_TRUNC);
        program_exec(&launch);
    }
    int wait_status = 0;
    ck_assert(child > 0 && waitpid(child, &wait_status, 0) == child);
    return (struct outcome){program_status(wait_status), take_text(out.text), take_text(err.text)};
}

void outcome_free(struct outcome *outcome) {
    free(outcome->out);
    free(outcome->err);
    *outcome = (struct outcome){0};
}

void outcome_expect(struct outcome outcome, int status, const char *const *texts) {
    const char *said = status == 0 ? outcome.out : outcome.err;
    ck_assert_msg(outcome.status == status && !*(status == 0 ? outcome.err : outcome.out),
                  "wanted status %d and '%.200s', got %d:\n%.1500s\n%.1500s", status, *texts,
                  outcome.status, outcome.out, outcome.err);
    for (; *texts; texts++)
        assert_contains(said, *texts);
    outcome_free(&outcome);
}
