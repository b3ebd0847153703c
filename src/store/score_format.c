/* score_format.c - the text of the score file; doc/formats.md describes it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/score_format.h"

#include "base/memory.h"
#include "base/number.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* A new kind of score or a new species raises the version, or an older release would see damage. */
static const struct seal seal = {"scores", 1};
enum { LINE_BYTES = 256 };

static void write_pair(int first, int second, struct bytes *out) {
    char fields[LINE_BYTES];
    snprintf(fields, sizeof fields, "\t%d\t%d", first, second);
    bytes_append(out, fields, strlen(fields));
}

static void write_summary(const struct score_summary *summary, struct bytes *out) {
    write_pair(summary->badges, summary->caught, out);
    for (int i = 0; i < PARTY_MAX; i++)
        write_pair(summary->team[i].species, summary->team[i].level, out);
}

void score_format_write(const struct scores *scores, struct bytes *out) {
    char line[LINE_BYTES];
    seal_begin(seal, out);
    for (int i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        snprintf(line, sizeof line, "%d\t%s\t%d\t%" PRIu64 "\t%s\t%d\t%d\t%d", (int)score->kind,
                 score->name, score->points, score->seed, score->date, score->won,
                 score->turn_based, score->assisted);
        bytes_append(out, line, strlen(line));
        if (score_has_summary(score))
            write_summary(&score->summary, out);
        bytes_append(out, "\n", 1);
    }
    seal_end(out);
}

/* The text up to `end`, which is skipped; NULL if the line has no such end. */
static char *take_field(char **text, char end) {
    char *field = *text;
    char *stop = field + strcspn(field, "\t\n");
    if (*stop != end)
        return NULL;
    *stop = '\0';
    *text = stop + 1;
    return field;
}

static bool take_int(char **text, char end, int low, int high, int *out) {
    const char *field = take_field(text, end);
    return field && number_parse_int(field, low, high, out);
}

static bool take_flag(char **text, char end, bool *out) {
    int value = 0;
    bool sound = take_int(text, end, 0, 1, &value);
    *out = value;
    return sound;
}

static bool take_text(char **text, char *out, size_t size) {
    const char *field = take_field(text, '\t');
    return field && (size_t)snprintf(out, size, "%s", field) < size;
}

static bool take_summary(char **text, struct score_summary *summary) {
    bool sound = take_int(text, '\t', 0, INT_MAX, &summary->badges) &&
                 take_int(text, '\t', 0, SPECIES_COUNT - 1, &summary->caught);
    for (int i = 0; sound && i < PARTY_MAX; i++)
        sound = take_int(text, '\t', 0, SPECIES_COUNT - 1, &summary->team[i].species) &&
                take_int(text, i == PARTY_MAX - 1 ? '\n' : '\t', 0, CREATURE_LEVEL_MAX,
                         &summary->team[i].level);
    return sound;
}

static bool take_score(char **text, struct score *score) {
    int kind = 0;
    char seed[sizeof "18446744073709551615"];
    bool sound = take_int(text, '\t', 0, SCORE_KINDS - 1, &kind) &&
                 take_text(text, score->name, sizeof score->name) &&
                 take_int(text, '\t', INT_MIN, INT_MAX, &score->points) &&
                 take_text(text, seed, sizeof seed) && number_parse_u64(seed, &score->seed) &&
                 take_text(text, score->date, sizeof score->date) &&
                 take_flag(text, '\t', &score->won) && take_flag(text, '\t', &score->turn_based);
    score->kind = (enum score_kind)kind;
    bool summarised = score_has_summary(score);
    return sound && take_flag(text, summarised ? '\t' : '\n', &score->assisted) &&
           (!summarised || take_summary(text, &score->summary));
}

enum seal_reading score_format_read(struct bytes *text, struct scores *out) {
    struct sealed_body body;
    enum seal_reading reading = seal_open(seal, text, &body);
    if (reading != SEAL_SOUND)
        return reading;
    char *at = (char *)body.data;
    const char *end = at + body.length;
    for (size_t room = 0; at < end; out->count++) {
        if ((size_t)out->count == room) {
            room = 2 * room + 1;
            out->list = memory_resize(out->list, room, sizeof *out->list);
        }
        out->list[out->count] = (struct score){0};
        if (!take_score(&at, &out->list[out->count]))
            return SEAL_DAMAGED;
    }
    return SEAL_SOUND;
}
