/* score_format.c - the text of the score file; doc/formats.md describes it. */
#include "store/score_format.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "base/number.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* A new kind of score or a new species raises the version, or an older release would see damage. */
enum { FORMAT_VERSION = 1 };
enum { LINE_BYTES = 256, TRAILER_LENGTH = sizeof "end 01234567\n" - 1 };
#define MAGIC "pokeroguec scores "
static const char header[] = MAGIC "1\n";

static void format_trailer(const void *body, size_t length, char out[TRAILER_LENGTH + 1]) {
    uint32_t sum = checksum_add(CHECKSUM_START, header, strlen(header));
    snprintf(out, TRAILER_LENGTH + 1, "end %08" PRIx32 "\n", checksum_add(sum, body, length));
}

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
    bytes_append(out, header, strlen(header));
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
    format_trailer(out->data + strlen(header), out->length - strlen(header), line);
    bytes_append(out, line, TRAILER_LENGTH);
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

/* Whether the text would be sound if its header named this format. */
static bool has_trailer(const char *body, size_t length) {
    if (length < TRAILER_LENGTH)
        return false;
    char trailer[TRAILER_LENGTH + 1];
    format_trailer(body, length - TRAILER_LENGTH, trailer);
    return memcmp(body + length - TRAILER_LENGTH, trailer, TRAILER_LENGTH) == 0;
}

enum score_reading score_format_read(struct bytes *text, struct scores *out) {
    *bytes_extend(text, 1) = '\0';
    char *at = (char *)text->data;
    char *end = at + text->length - 1;
    if (strncmp(at, MAGIC, strlen(MAGIC)) != 0)
        return SCORES_DAMAGED;
    at += strlen(MAGIC);
    int version = 0;
    if (!take_int(&at, '\n', 1, INT_MAX, &version))
        return SCORES_DAMAGED;

    /* A later format may hold anything; but under this one's checksum, the number is the damage. */
    bool intact = has_trailer(at, (size_t)(end - at));
    if (version > FORMAT_VERSION && !intact)
        return SCORES_NEWER;
    if (version > FORMAT_VERSION || !intact)
        return SCORES_DAMAGED;

    end -= TRAILER_LENGTH;
    *end = '\0';
    for (size_t room = 0; at < end; out->count++) {
        if ((size_t)out->count == room) {
            room = 2 * room + 1;
            out->list = memory_resize(out->list, room, sizeof *out->list);
        }
        out->list[out->count] = (struct score){0};
        if (!take_score(&at, &out->list[out->count]))
            return SCORES_DAMAGED;
    }
    return SCORES_SOUND;
}
