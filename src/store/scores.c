/* scores.c - the player's high scores, and which levels they have reached. */
#include "store/scores.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/score_format.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Room for a thousand full tables. A line on show takes up to eighty times its bytes. */
enum { FILE_BYTES_MAX = 1024 * 1024, PATH_BYTES = 4200, FILE_MODE = 0666 };

struct score score_make(enum score_kind kind, const char *name) {
    struct score score = {.kind = kind};
    size_t length = 0;
    while (*name && length + UTF8_MAX_BYTES < sizeof score.name) {
        int32_t character = utf8_next(&name);
        length +=
            (size_t)utf8_encode(utf8_is_control(character) ? '?' : character, score.name + length);
    }
    time_t now = time(NULL);
    struct tm today;
    if (!localtime_r(&now, &today) || !strftime(score.date, sizeof score.date, "%F", &today))
        score.date[0] = '\0';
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
        diag_error(diag, 0, 0, "%s: %s", path, faults.entries[0].cause);
    if (reading == SCORES_NEWER)
        diag_error(diag, 0, 0, N_("%s is from a newer pokeroguec, and is left as it is"), path);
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
        diag_error(diag, 0, 0, N_("%s is damaged; the next high score will set it aside"), path);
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

static bool withdraw(struct scores *scores, const struct score *score, int earlier_points) {
    for (int i = 0; i < scores->count; i++) {
        struct score *old = &scores->list[i];
        bool same_result = old->points == score->points && old->won == score->won;
        if (score_shares_table(old, score) && old->seed == score->seed &&
            (same_result || (old->points == earlier_points && !old->won))) {
            memmove(old, old + 1, (size_t)(--scores->count - i) * sizeof *old);
            return true;
        }
    }
    return false;
}

static bool set_aside(const char *path, struct diag *diag) {
    char aside[PATH_BYTES];
    int number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, ++number);
    while (number < INT16_MAX && file_exists(aside));
    if (rename(path, aside) != 0)
        return false;
    diag_warning(diag, 0, N_("the score file was damaged, and is now %s"), aside);
    return true;
}

/* A kill at any moment leaves either the old file or the new one. */
static bool replace_file(const char *path, const struct scores *scores) {
    char draft[PATH_BYTES];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        return false;
    struct bytes text = {0};
    score_format_write(scores, &text);
    bool written = fwrite(text.data, 1, text.length, file) == text.length && fflush(file) == 0 &&
                   fsync(fileno(file)) == 0;
    bytes_free(&text);
    if (fclose(file) == 0 && written && rename(draft, path) == 0)
        return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

/* The lock has a file of its own, since the score file is replaced. Closing releases it. */
static int take_lock(const char *path) {
    char name[PATH_BYTES];
    snprintf(name, sizeof name, "%s.lock", path);
    int lock =
        paths_make_folder_for(name) ? open(name, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE) : -1;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0) {
        if (errno != EINTR) {
            close(lock);
            return -1;
        }
    }
    return lock;
}

static int enter_at(const char *path, const struct score *score, const int *earlier_points,
                    struct diag *diag) {
    int lock = take_lock(path);
    struct scores scores = {0};
    bool damaged = false;
    int place = 0;
    bool failed = lock < 0;
    if (!failed && read_scores(path, &scores, &damaged, diag)) {
        bool withdrawn = earlier_points && withdraw(&scores, score, *earlier_points);
        place = insert(&scores, score);
        failed = (damaged && !set_aside(path, diag)) ||
                 ((place || withdrawn) && !replace_file(path, &scores));
    }
    if (failed)
        diag_error(diag, 0, 0, N_("cannot keep the score in %s: %s"), path, strerror(errno));
    scores_free(&scores);
    if (lock >= 0)
        close(lock);
    return failed ? 0 : place;
}

static int enter(const struct score *score, const int *earlier_points, struct diag *diag) {
    char *path = paths_user_data("scores");
    if (!path)
        diag_error(diag, 0, 0, N_("cannot keep the score, since HOME is not set"));
    int place = path ? enter_at(path, score, earlier_points, diag) : 0;
    free(path);
    return place;
}

int scores_enter(const struct score *score, struct diag *diag) { return enter(score, NULL, diag); }

int scores_enter_again(const struct score *score, int earlier_points, struct diag *diag) {
    return enter(score, &earlier_points, diag);
}
