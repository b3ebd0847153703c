/* scores_fuzz.c - any score file with a right checksum is refused, or is shown and added to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/score_sheet.h"
#include "store/score_format.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>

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
    int place = scores_enter(&score, (struct score_precedent){0}, &diag);
    REQUIRE(diag.count == 0 && (best || place == 1));

    struct scores after;
    REQUIRE(scores_load(&after, &diag));
    REQUIRE(best ? after.count >= before->count : after.count == before->count + 1);
    REQUIRE(scores_best(&after, score.kind, score.name));
    scores_free(&after);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct bytes file = fuzz_sealed(input, length);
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
