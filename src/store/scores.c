/* scores.c - the player's high scores, and which levels they have reached. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/scores.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/kept_file.h"
#include "store/paths.h"
#include "store/score_format.h"
#include "text/display.h"
#include "text/variant_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Room for a thousand full tables. */
enum { FILE_BYTES_MAX = 1024 * 1024, NAME_HEAD_BYTES = 80, NAME_TAIL_BYTES = 28 };

/* Adds characters for as long as any would fit in `size` bytes, and returns the rest. */
static const char *add_to_name(char *out, size_t size, const char *text) {
    size_t length = strlen(out);
    while (*text && length + UTF8_MAX_BYTES < size) {
        int32_t character = utf8_next(&text);
        length += (size_t)utf8_encode(utf8_is_control(character) ? '?' : character, out + length);
    }
    return text;
}

static void shorten_name(char out[SCORE_NAME_BYTES], const char *name) {
    char head[NAME_HEAD_BYTES] = "";
    char tail[NAME_TAIL_BYTES + UTF8_MAX_BYTES + 1] = "";
    const char *end = name + strlen(name);
    const char *rest = add_to_name(head, sizeof head, name);
    while (end - rest > NAME_TAIL_BYTES)
        utf8_next(&rest);
    add_to_name(tail, sizeof tail, rest);
    snprintf(out, SCORE_NAME_BYTES, "%s...%s #%08" PRIx32, head, tail,
             checksum_add(CHECKSUM_START, name, strlen(name)));
}

void score_set_date(struct score *score, time_t when) {
    struct tm day;
    if (!localtime_r(&when, &day) || !strftime(score->date, sizeof score->date, "%F", &day))
        score->date[0] = '\0';
}

struct score score_make(enum score_kind kind, const char *name) {
    struct score score = {.kind = kind};
    if (*add_to_name(score.name, sizeof score.name, name))
        shorten_name(score.name, name);
    score_set_date(&score, time(NULL));
    return score;
}

int score_difficulty(const struct score *score) {
    for (int i = 0; score_has_summary(score) && i < DIFFICULTY_COUNT; i++)
        if (strcmp(score->name, difficulty_words[i]) == 0)
            return i;
    return -1;
}

static int compare_tables(const struct score *a, const struct score *b) {
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

bool score_shares_table(const struct score *a, const struct score *b) {
    return compare_tables(a, b) == 0;
}

const struct score *scores_best(const struct scores *scores, enum score_kind kind,
                                const char *name) {
    struct score wanted = score_make(kind, name);
    for (int i = 0; i < scores->count; i++)
        if (score_shares_table(&scores->list[i], &wanted))
            return &scores->list[i];
    return NULL;
}

void scores_free(struct scores *scores) {
    free(scores->list);
    *scores = (struct scores){0};
}

static enum seal_reading read_scores(struct bytes *file, void *scores) {
    enum seal_reading reading = score_format_read(file, scores);
    if (reading != SEAL_SOUND)
        scores_free(scores);
    return reading;
}

static void write_scores(const void *scores, struct bytes *out) { score_format_write(scores, out); }

static const struct kept_format format = {FILE_BYTES_MAX, read_scores, write_scores};

bool scores_load(struct scores *out, struct diag *diag) {
    *out = (struct scores){0};
    char *path = paths_user_data("scores");
    enum kept_state state = path ? kept_file_read(path, &format, out, diag) : KEPT_MISSING;
    if (state == KEPT_DAMAGED)
        diag_error(diag, 0, 0, N_("%s is damaged; the next high score will set it aside"),
                   display_bytes(path).text);
    free(path);
    return state == KEPT_SOUND || state == KEPT_MISSING;
}

/* An equal score ranks below the earlier one. */
static int insert(struct scores *scores, const struct score *score) {
    int first = 0;
    while (first < scores->count && compare_tables(&scores->list[first], score) < 0)
        first++;
    int slot = first;
    int end = first;
    for (; end < scores->count && score_shares_table(&scores->list[end], score); end++)
        if (scores->list[end].points >= score->points)
            slot = end + 1;
    int room = score->kind == SCORE_REACHED ? 1 : SCORES_PER_TABLE;
    if (slot - first >= room)
        return 0;

    /* In a full table the last gives up its place; otherwise everything after moves down. */
    int last = end - 1;
    if (end - first < room) {
        last = scores->count++;
        scores->list = memory_resize(scores->list, (size_t)scores->count, sizeof *score);
    }
    memmove(&scores->list[slot + 1], &scores->list[slot], (size_t)(last - slot) * sizeof *score);
    scores->list[slot] = *score;
    return slot - first + 1;
}

/* The index of the entry of that game with that result, or -1. */
static int find(const struct scores *scores, const struct score *game, int points, bool won) {
    for (int i = 0; i < scores->count; i++) {
        const struct score *old = &scores->list[i];
        if (score_shares_table(old, game) && old->seed == game->seed && old->points == points &&
            old->won == won)
            return i;
    }
    return -1;
}

static int place_of(const struct scores *scores, int index) {
    int first = index;
    while (first > 0 && score_shares_table(&scores->list[first - 1], &scores->list[index]))
        first--;
    return index - first + 1;
}

/* Returns whether anything changed. */
static bool merge(struct scores *scores, const struct score *score,
                  struct score_precedent precedent, int *place) {
    int same = precedent.exists ? find(scores, score, score->points, score->won) : -1;
    if (same >= 0) {
        *place = place_of(scores, same);
        return false;
    }
    int old = precedent.exists ? find(scores, score, precedent.points, precedent.won) : -1;
    if (old >= 0)
        memmove(&scores->list[old], &scores->list[old + 1],
                (size_t)(--scores->count - old) * sizeof *score);
    *place = insert(scores, score);
    return *place > 0 || old >= 0;
}

static int set_aside(const struct kept_file *file, struct diag *diag) {
    char *aside;
    int error = kept_file_set_aside(file, &aside);
    if (!error)
        diag_warning(diag, 0, N_("the score file was damaged, and is now %s"),
                     display_bytes(aside).text);
    free(aside);
    return error;
}

static int enter_at(const char *path, const struct score *score, struct score_precedent precedent,
                    struct diag *diag) {
    struct kept_file file;
    struct scores scores = {0};
    int place = 0;
    int error = kept_file_lock(&file, path);
    enum kept_state state =
        error ? KEPT_OFF_LIMITS : kept_file_read(file.path, &format, &scores, diag);
    if (state == KEPT_DAMAGED)
        error = set_aside(&file, diag);
    if (!error && state != KEPT_OFF_LIMITS && merge(&scores, score, precedent, &place))
        error = kept_file_write(&file, &format, &scores);
    if (error)
        diag_error(diag, 0, 0, N_("cannot keep the score in %s: %s"), display_bytes(file.path).text,
                   display_error(error).text);
    scores_free(&scores);
    kept_file_unlock(&file);
    return error ? 0 : place;
}

int scores_enter(const struct score *score, struct score_precedent precedent, struct diag *diag) {
    char *path = paths_user_data("scores");
    if (!path) {
        diag_error(diag, 0, 0, N_("cannot keep the score, since HOME is not set"));
        return 0;
    }
    int place = enter_at(path, score, precedent, diag);
    free(path);
    return place;
}
