/* appender.h - adding to a file that no other program may add to, through failures of the disk.
 *
 * The file is always a prefix of what was appended. What could not be written waits in memory, and
 * goes out with the next write that works. Each int is an errno, or 0. */
#ifndef POKEROGUEC_STORE_APPENDER_H
#define POKEROGUEC_STORE_APPENDER_H
#include "base/bytes.h"

#include <stdbool.h>

struct appender {
    char *path;
    int error; /* of the last try */
    int descriptor;
    bool makes_own_name;
    int64_t written;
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
/* Starts what is written on its way to the disk. */
void appender_sync(struct appender *appender);
/* Makes a last try, and waits for the disk. */
int appender_finish(struct appender *appender);
/* Removes the file, if it was ever made. */
void appender_remove(struct appender *appender);
void appender_close(struct appender *appender);

#endif
