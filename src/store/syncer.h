/* syncer.h - getting a file onto the disk without making the player wait. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SYNCER_H
#define POKEROGUEC_STORE_SYNCER_H

struct syncer;

/* The descriptor must outlive the syncer. The first sync also covers the name in its folder. */
struct syncer *syncer_start(int descriptor, const char *path);
/* Returns at once; all that has been written will be on the disk shortly. */
void syncer_request(struct syncer *syncer);
/* The errno of a sync that has failed since the last call, or 0. */
int syncer_take_error(struct syncer *syncer);
/* Syncs once more, waits for that, and frees the syncer. Returns an errno or 0. */
int syncer_finish(struct syncer *syncer);

#endif
