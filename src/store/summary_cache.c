/* summary_cache.c - the summaries of the saves, kept in one file beside their folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/summary_cache.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/run_format.h"

#include <stdlib.h>

#define CACHE_NAME "saves.cache"
/* Room for a third of a million saves. */
enum { FILE_BYTES_MAX = 32 << 20, CHECK_BYTES = 4 };

/* Whatever may change the verdict on a file, or a summary's layout, changes the check. */
static uint32_t check_of(const uint8_t *bytes, size_t length) {
    const uint32_t versions[] = {RULES_VERSION, RUN_FORMAT_VERSION, sizeof(struct run_summary)};
    uint32_t sum = checksum_add(CHECKSUM_START, PACKAGE_STRING, sizeof PACKAGE_STRING);
    return checksum_add(checksum_add(sum, versions, sizeof versions), bytes, length);
}

static void entry_codec(struct codec *codec, struct cached_summary *entry) {
    codec_u64(codec, &entry->key);
    run_summary_codec(codec, &entry->summary);
}

static bool read_entries(const struct bytes *file, struct summary_cache *cache) {
    struct codec codec = codec_reader(file->data, file->length);
    uint32_t check = 0;
    codec_u32(&codec, &check);
    codec_require(&codec, check == check_of(codec.in, codec.left));
    while (!codec.failed && codec.left > 0) {
        struct cached_summary entry = {0};
        entry_codec(&codec, &entry);
        summary_cache_add(cache, entry.key, &entry.summary);
    }
    return !codec.failed;
}

void summary_cache_load(struct summary_cache *cache) {
    char *path = paths_user_data(CACHE_NAME);
    struct bytes file = {0};
    struct diag ignored = {0};
    if (path && file_read(path, FILE_BYTES_MAX, &file, &ignored) && !read_entries(&file, cache))
        summary_cache_free(cache);
    diag_free(&ignored);
    bytes_free(&file);
    free(path);
}

static int by_key(const void *a, const void *b) {
    uint64_t first = ((const struct cached_summary *)a)->key;
    uint64_t second = ((const struct cached_summary *)b)->key;
    return (first > second) - (first < second);
}

const struct run_summary *summary_cache_find(const struct summary_cache *cache, uint64_t key) {
    if (cache->count == 0)
        return NULL;
    struct cached_summary wanted = {.key = key};
    const struct cached_summary *found =
        bsearch(&wanted, cache->list, cache->count, sizeof wanted, by_key);
    return found ? &found->summary : NULL;
}

void summary_cache_add(struct summary_cache *cache, uint64_t key,
                       const struct run_summary *summary) {
    if (cache->count == cache->room) {
        cache->room = 2 * cache->room + 1;
        cache->list = memory_resize(cache->list, cache->room, sizeof *cache->list);
    }
    cache->list[cache->count++] = (struct cached_summary){key, *summary};
}

void summary_cache_store(struct summary_cache *cache) {
    if (cache->count > 0)
        qsort(cache->list, cache->count, sizeof *cache->list, by_key);
    struct bytes entries = {0};
    struct codec codec = codec_writer(&entries);
    for (size_t i = 0; i < cache->count; i++)
        entry_codec(&codec, &cache->list[i]);

    struct bytes file = {0};
    codec = codec_writer(&file);
    codec_bits(&codec, check_of(entries.data, entries.length), CHECK_BYTES);
    bytes_append(&file, entries.data, entries.length);
    char *path = paths_user_data(CACHE_NAME);
    /* Two writers may share the draft, since the check finds out a mixture. */
    if (path)
        file_replace(path, ".new", &file, FILE_UNSYNCED);
    free(path);
    bytes_free(&file);
    bytes_free(&entries);
}

void summary_cache_free(struct summary_cache *cache) {
    free(cache->list);
    *cache = (struct summary_cache){0};
}
