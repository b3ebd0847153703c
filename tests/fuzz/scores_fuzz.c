/* scores_fuzz.c - any score file with a right checksum is refused, or is shown and added to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/checksum.h"
#include "play/score_sheet.h"
#include "store/score_format.h"
#include "tests/fuzz/target.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRAILER_LENGTH = sizeof "end 01234567\n" - 1 };

static struct bytes with_right_check(const uint8_t *input, size_t length) {
    struct bytes file = {0};
    bytes_append(&file, input, length > TRAILER_LENGTH ? length - TRAILER_LENGTH : 0);
    char trailer[TRAILER_LENGTH + 1];
    snprintf(trailer, sizeof trailer, "end %08" PRIx32 "\n",
             checksum_add(CHECKSUM_START, file.data, file.length));
    bytes_append(&file, trailer, TRAILER_LENGTH);
    return file;
}

static void require_shown(const struct scores *scores) {
    struct article sheet = {0};
    struct diag diag = {0};
    REQUIRE(score_sheet_load(&sheet, &diag));
    int rows = 0;
    for (int i = 0; i < scores->count; i++)
        rows += scores->list[i].kind != SCORE_REACHED;
    REQUIRE(sheet.count > rows || sheet.count == ARTICLE_LINES_MAX);
    article_free(&sheet);
}

/* Entering a score writes every other one out again. */
static void require_room_for_another(const struct scores *before) {
    struct score score = score_make(SCORE_OWN_LEVEL, "Fuzzed");
    const struct score *best = scores_best(before, score.kind, score.name);
    struct diag diag = {0};
    int place = scores_enter(&score, &diag);
    REQUIRE(diag.count == 0 && (best || place == 1));

    struct scores after;
    REQUIRE(scores_load(&after, &diag));
    REQUIRE(best ? after.count >= before->count : after.count == before->count + 1);
    REQUIRE(scores_best(&after, score.kind, score.name));
    scores_free(&after);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct bytes file = with_right_check(input, length);
    free(fuzz_store("scores", &file));
    struct scores scores;
    struct diag diag = {0};
    bool accepted = scores_load(&scores, &diag);
    fuzz_require_explained(&diag, accepted, length);
    REQUIRE(accepted || scores.count == 0);
    if (accepted) {
        require_shown(&scores);
        require_room_for_another(&scores);
    }
    scores_free(&scores);
    bytes_free(&file);
}
