/* sprite_folder.h - the player's own sprites, each read when it is first shown. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_SPRITE_FOLDER_H
#define POKEROGUEC_PICTURE_SPRITE_FOLDER_H
#include "base/diag.h"
#include "picture/pixmap.h"

/* In each of these `folder` is as the settings have it, perhaps with a tilde. */

/* The file that is there for the species, for the caller to free; or NULL. */
char *sprite_folder_find(const char *folder, int species);
/* As sprite_read does. */
struct pixmap sprite_file_read(const char *path, struct diag *diag);

/* More than any screen shows. */
enum { SPRITES_KEPT = 16 };

/* The sprites last asked for. All zeros is an empty one. */
struct sprite_cache {
    char *folder;
    int next;
    struct {
        int species;
        struct pixmap sprite;
    } kept[SPRITES_KEPT];
};

/* NULL if it is missing or unreadable. It holds until the next call. */
const struct pixmap *sprite_cache_get(struct sprite_cache *cache, const char *folder, int species);
void sprite_cache_free(struct sprite_cache *cache);

#endif
