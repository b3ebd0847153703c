/* scores.c - the player's high scores, and which levels they have reached. */
#include "store/scores.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/score_format.h"
#include "text/display.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* False, with an error, for a file that must be left alone; a damaged one only sets the flag. */
static bool read_scores(const char *path, struct scores *out, bool *damaged, struct diag *diag) {
    if (!file_exists(path))
        return true;
    struct bytes text = {0};
    struct diag faults = {.translate = diag->translate};
    bool readable = file_read(path, FILE_BYTES_MAX, &text, &faults);
    enum score_reading reading = readable ? score_format_read(&text, out) : SCORES_SOUND;
    if (!readable)
        diag_error(diag, 0, 0, "%s: %s", display_bytes(path).text, faults.entries[0].cause);
    if (reading == SCORES_NEWER)
        diag_error(diag, 0, 0, N_("%s is from a newer pokeroguec, and is left as it is"),
                   display_bytes(path).text);
    if (reading != SCORES_SOUND)
        scores_free(out);
    *damaged = reading == SCORES_DAMAGED;
    diag_free(&faults);
    bytes_free(&text);
    return readable && reading != SCORES_NEWER;
}

bool scores_load(struct scores *out, struct diag *diag) {
    *out = (struct scores){0};
    char *path = paths_user_data("scores");
    bool damaged = false;
    bool sound = !path || read_scores(path, out, &damaged, diag);
    if (damaged)
        diag_error(diag, 0, 0, N_("%s is damaged; the next high score will set it aside"),
                   display_bytes(path).text);
    free(path);
    return sound && !damaged;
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

/* These give 0 or an errno. */
static int set_aside(const char *path, struct diag *diag) {
    char *aside = NULL;
    for (int number = 1; number <= PATHS_NUMBER_MAX && (!aside || file_exists(aside)); number++) {
        free(aside);
        aside =
            paths_numbered(path, strlen(path), number == 1 ? ".damaged-1" : ".damaged", number, "");
    }
    int error = rename(path, aside) == 0 ? 0 : errno;
    if (!error)
        diag_warning(diag, 0, N_("the score file was damaged, and is now %s"),
                     display_bytes(aside).text);
    free(aside);
    return error;
}

/* Without a lock another writer may be at work, so the draft has a name of its own. */
static int write_scores(const char *path, const struct scores *scores, bool locked) {
    char suffix[sizeof ".new--2147483648"] = ".new";
    if (!locked)
        snprintf(suffix, sizeof suffix, ".new-%d", (int)getpid());
    struct bytes text = {0};
    score_format_write(scores, &text);
    int error =
        text.length > FILE_BYTES_MAX ? EFBIG : file_replace(path, suffix, &text, FILE_SYNCED);
    bytes_free(&text);
    return error;
}

/* The lock has a file of its own, since the score file is replaced. Closing releases it. Where
 * there is none to be had, a rare race is better than losing every score: that gives -1. */
static int take_lock(const char *path) {
    char *name = paths_numbered(path, strlen(path), ".lock", 1, "");
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    free(name);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0) {
        if (errno != EINTR) {
            close(lock);
            return -1;
        }
    }
    return lock;
}

static int enter_at(const char *path, const struct score *score, struct score_precedent precedent,
                    struct diag *diag) {
    int error = paths_make_folder_for(path) ? 0 : errno;
    int lock = error ? -1 : take_lock(path);
    struct scores scores = {0};
    bool damaged = false;
    int place = 0;
    if (!error && read_scores(path, &scores, &damaged, diag)) {
        error = damaged ? set_aside(path, diag) : 0;
        if (!error && merge(&scores, score, precedent, &place))
            error = write_scores(path, &scores, lock >= 0);
    }
    if (error)
        diag_error(diag, 0, 0, N_("cannot keep the score in %s: %s"), display_bytes(path).text,
                   display_error(error).text);
    scores_free(&scores);
    if (lock >= 0)
        close(lock);
    return error ? 0 : place;
}

int scores_enter_after(const struct score *score, struct score_precedent precedent,
                       struct diag *diag) {
    char *path = paths_user_data("scores");
    if (!path) {
        diag_error(diag, 0, 0, N_("cannot keep the score, since HOME is not set"));
        return 0;
    }
    char *target = paths_follow(path);
    int place = enter_at(target, score, precedent, diag);
    free(target);
    free(path);
    return place;
}
