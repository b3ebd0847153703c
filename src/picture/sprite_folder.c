/* sprite_folder.c - the player's own sprites, each read when it is first shown. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/sprite_folder.h"

#include "base/arith.h"
#include "base/memory.h"
#include "dex/species.h"
#include "picture/sprite.h"
#include "store/file.h"
#include "store/paths.h"
#include "syntax/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 32 };

/* The collections name their files as we do our constants: MR_MIME is mr-mime. */
static void name_file(int species, const char *suffix, char out[NAME_BYTES]) {
    static const char *const constants[SPECIES_COUNT] = {
#define SPECIES(id, ...) [SPECIES_##id] = #id,
#include "data/dex/species.def"
#undef SPECIES
    };
    snprintf(out, NAME_BYTES, "%s%s", constants[species], suffix);
    for (; *out; out++)
        *out = (char)(*out == '_' ? '-' : word_lower(*out));
}

char *sprite_folder_find(const char *folder, int species) {
    static const char *const suffixes[] = {"", ".txt"};
    char *expanded = paths_expand_tilde(folder), *path = NULL;
    for (int i = 0; i < COUNT_OF(suffixes) && !path; i++) {
        char name[NAME_BYTES];
        name_file(species, suffixes[i], name);
        path = paths_join(expanded, name);
        /* Reading a pipe or a device could hold up the game. */
        struct stat status;
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
            free(path);
            path = NULL;
        }
    }
    free(expanded);
    return path;
}

struct pixmap sprite_file_read(const char *path, struct diag *diag) {
    struct bytes bytes = {0};
    struct pixmap sprite = {0};
    if (file_read(path, SPRITE_BYTES_MAX, &bytes, diag))
        sprite = sprite_read(bytes.data, bytes.length, diag);
    bytes_free(&bytes);
    return sprite;
}

/* The faults are for check-config to tell. */
static struct pixmap read_quietly(const char *folder, int species) {
    struct diag faults = {0};
    char *path = sprite_folder_find(folder, species);
    struct pixmap sprite = path ? sprite_file_read(path, &faults) : (struct pixmap){0};
    free(path);
    diag_free(&faults);
    return sprite;
}

const struct pixmap *sprite_cache_get(struct sprite_cache *cache, const char *folder, int species) {
    if (!*folder)
        return NULL;
    if (!cache->folder || strcmp(cache->folder, folder) != 0) {
        sprite_cache_free(cache);
        cache->folder = memory_copy_text(folder, strlen(folder));
    }
    int slot = 0;
    while (slot < SPRITES_KEPT && cache->kept[slot].species != species)
        slot++;
    if (slot == SPRITES_KEPT) {
        slot = cache->next;
        cache->next = (slot + 1) % SPRITES_KEPT;
        pixmap_free(&cache->kept[slot].sprite);
        cache->kept[slot].species = species;
        cache->kept[slot].sprite = read_quietly(folder, species);
    }
    return cache->kept[slot].sprite.pixels ? &cache->kept[slot].sprite : NULL;
}

void sprite_cache_free(struct sprite_cache *cache) {
    free(cache->folder);
    for (int slot = 0; slot < SPRITES_KEPT; slot++)
        pixmap_free(&cache->kept[slot].sprite);
    *cache = (struct sprite_cache){0};
}
