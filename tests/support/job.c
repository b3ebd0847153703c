/* job.c - the program as a shell's job on a terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/job.h"

#include "tests/support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The shell sends the program's pid, then each wait status; after a stop it reads an order. */
static bool send_int(int channel, int value) {
    return send(channel, &value, sizeof value, MSG_NOSIGNAL) == sizeof value;
}

static bool receive_int(int channel, int *value) {
    return recv(channel, value, sizeof *value, MSG_WAITALL) == sizeof *value;
}

static _Noreturn void run_program(const struct launch *launch, int slave) {
    setpgid(0, 0);
    tcsetpgrp(slave, getpid());
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    close(slave);
    program_exec(launch);
}

static _Noreturn void run_shell(const struct launch *launch, int slave, int channel) {
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    pid_t program = fork();
    if (program == 0) {
        close(channel);
        run_program(launch, slave);
    }
    if (program < 0)
        _exit(EXIT_FAILURE);
    send_int(channel, program);
    int status = 0, in_foreground = 0;
    while (waitpid(program, &status, WUNTRACED) == program) {
        tcsetpgrp(slave, getpgrp());
        send_int(channel, status);
        if (!WIFSTOPPED(status))
            break;
        if (!receive_int(channel, &in_foreground))
            kill(program, SIGKILL);
        if (in_foreground)
            tcsetpgrp(slave, program);
        kill(program, SIGCONT);
    }
    _exit(EXIT_SUCCESS);
}

struct job job_start(const struct launch *launch, int master, int slave) {
    program_prepare(launch);
    int channels[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, channels), 0);
    struct job job = {.shell = fork(), .channel = channels[0]};
    if (job.shell == 0) {
        close(master);
        close(channels[0]);
        run_shell(launch, slave, channels[1]);
    }
    close(channels[1]);
    int program = 0;
    ck_assert(receive_int(job.channel, &program));
    job.program = program;
    return job;
}

void job_take_news(struct job *job) {
    int status = 0;
    ck_assert(receive_int(job->channel, &status));
    job->state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
    if (job->state == JOB_ENDED)
        job->status = program_status(status);
}

void job_continue(struct job *job, bool in_foreground) {
    ck_assert_int_eq(job->state, JOB_STOPPED);
    ck_assert(send_int(job->channel, in_foreground));
    job->state = JOB_RUNNING;
}

/* For the thread that syncs its save, as when a game ends. */
static bool waits_for_a_thread(const struct job *job) {
    char path[64], place[64] = "";
    snprintf(path, sizeof path, "/proc/%ld/wchan", (long)job->program);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    bool waits = fgets(place, sizeof place, file) && strstr(place, "futex");
    fclose(file);
    return waits;
}

static bool is_sleeping(const struct job *job) {
    char path[64], state = '?';
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)job->program);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    bool asleep = fscanf(file, "%*s (%*[^)]) %c", &state) == 1 && state == 'S';
    fclose(file);
    return asleep;
}

/* It is asked again, since the thread may have finished in between. */
bool job_is_asleep(const struct job *job) {
    return is_sleeping(job) && !waits_for_a_thread(job) && is_sleeping(job);
}

void job_require(void) {
    if (access("/proc/self/stat", R_OK) != 0)
        suite_skip("there is no /proc that tells when a program is waiting");
}

void job_finish(struct job *job) {
    if (job->state == JOB_RUNNING)
        kill(job->program, SIGKILL);
    shutdown(job->channel, SHUT_WR);
    waitpid(job->shell, NULL, 0);
    close(job->channel);
}
