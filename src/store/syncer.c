/* syncer.c - fsync on a thread of its own, since it takes milliseconds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/syncer.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct syncer {
    int descriptor;
    char *path; /* NULL once its folder has been synced */
    bool threaded;
    pthread_t thread;

    pthread_mutex_t lock; /* over what follows */
    pthread_cond_t news;
    bool wanted, finishing;
    int error;
};

/* Not every file system can do this, and the data is safe without it on those that cannot. */
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static void sync_now(struct syncer *syncer) {
    if (fsync(syncer->descriptor) != 0 && errno != EINVAL) {
        int error = errno;
        pthread_mutex_lock(&syncer->lock);
        syncer->error = error;
        pthread_mutex_unlock(&syncer->lock);
    }
    if (syncer->path)
        sync_folder_of(syncer->path);
    free(syncer->path);
    syncer->path = NULL;
}

static bool await_request(struct syncer *syncer) {
    pthread_mutex_lock(&syncer->lock);
    while (!syncer->wanted && !syncer->finishing)
        pthread_cond_wait(&syncer->news, &syncer->lock);
    syncer->wanted = false;
    bool goes_on = !syncer->finishing;
    pthread_mutex_unlock(&syncer->lock);
    return goes_on;
}

static void *serve(void *syncer) {
    while (await_request(syncer))
        sync_now(syncer);
    return NULL;
}

struct syncer *syncer_start(int descriptor, const char *path) {
    struct syncer *syncer = memory_zeroed(1, sizeof *syncer);
    syncer->descriptor = descriptor;
    syncer->path = memory_copy_text(path, strlen(path));
    pthread_mutex_init(&syncer->lock, NULL);
    pthread_cond_init(&syncer->news, NULL);

    /* Signals must reach the main loop, which sleeps until one comes. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    syncer->threaded = pthread_create(&syncer->thread, NULL, serve, syncer) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return syncer;
}

static void announce(struct syncer *syncer, bool *flag) {
    pthread_mutex_lock(&syncer->lock);
    *flag = true;
    pthread_mutex_unlock(&syncer->lock);
    pthread_cond_signal(&syncer->news);
}

void syncer_request(struct syncer *syncer) {
    if (syncer->threaded)
        announce(syncer, &syncer->wanted);
    else
        sync_now(syncer);
}

int syncer_take_error(struct syncer *syncer) {
    pthread_mutex_lock(&syncer->lock);
    int error = syncer->error;
    syncer->error = 0;
    pthread_mutex_unlock(&syncer->lock);
    return error;
}

int syncer_finish(struct syncer *syncer) {
    announce(syncer, &syncer->finishing);
    if (syncer->threaded)
        pthread_join(syncer->thread, NULL);
    sync_now(syncer);
    int error = syncer->error;
    pthread_cond_destroy(&syncer->news);
    pthread_mutex_destroy(&syncer->lock);
    free(syncer);
    return error;
}
