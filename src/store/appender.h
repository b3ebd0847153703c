/* appender.h - adding to a run file that no other program may add to, through failures of the disk.
 *
 * The file is always a prefix of what was appended. What could not be written waits in memory, and
 * goes out with the next write that works. A file that loses its name, by removal or replacement,
 * is written again under it. Each int is an errno, or 0. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_APPENDER_H
#define POKEROGUEC_STORE_APPENDER_H
#include "base/bytes.h"

#include <stdbool.h>
#include <sys/stat.h>

struct appender {
    char *path;
    int error;      /* of the last try */
    int descriptor; /* also for reading: on SMB the lock shuts out any other */
    /* News for the caller, who clears it: */
    bool rewritten;
    char *set_aside;  /* where a different file that had taken the name is now */
    bool overwritten; /* in place, so nothing is written until appender_start_over */

    bool makes_own_name;
    bool needs_new_file;
    int64_t written;
    struct stat identity;
    struct bytes backlog;
    struct syncer *syncer;
};

/* Each of these three needs appender_close, even after a failure. */
/* EEXIST if anything has that name. */
int appender_create(struct appender *appender, const char *path);
/* The file and its folders are made by the first write that can, as `stem`.run or, if that is
 * taken, as `stem`-2.run and so on. */
void appender_create_later(struct appender *appender, const char *stem);
/* EWOULDBLOCK if another appender has the file. Nothing is changed until appender_cut. */
int appender_open(struct appender *appender, const char *path);
/* Drops all past `length`, and goes on from there. */
int appender_cut(struct appender *appender, int64_t length);

/* With no bytes, it only tries the backlog again. */
int appender_add(struct appender *appender, const uint8_t *bytes, size_t count);
/* Forgets all that was added. The next bytes begin a new file of the same name. */
void appender_start_over(struct appender *appender);
/* Starts what is written on its way to the disk. */
void appender_sync(struct appender *appender);
/* Makes a last try, and waits for the disk. */
int appender_finish(struct appender *appender);
/* Removes the file, if it was ever made and still has the name. */
void appender_remove(struct appender *appender);
void appender_close(struct appender *appender);

#endif
