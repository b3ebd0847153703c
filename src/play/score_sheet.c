/* score_sheet.c - the high-score tables as translated lines, for the screen and the shell alike. */
#include "play/score_sheet.h"

#include "base/memory.h"
#include "store/scores.h"
#include "text/narration.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdio.h>

static void write_heading(const struct score *score, struct sheet_line *line) {
    line->heading = true;
    if (score->kind == SCORE_SEQUENCE)
        snprintf(line->text, sizeof line->text, "%s", _("Arcade"));
    else if (score->kind == SCORE_SHIPPED_LEVEL)
        snprintf(line->text, sizeof line->text, _("Level: %s"), level_text(score->name));
    else
        snprintf(line->text, sizeof line->text, _("Your level: %s"), score->name);
}

static void write_row(const struct score *score, int place, struct sheet_line *line) {
    char digits[sizeof "18446744073709551615"];
    char seed[SCORE_NAME_BYTES];
    snprintf(digits, sizeof digits, "%-9" PRIu64, score->seed);
    snprintf(seed, sizeof seed, _("Seed: %s"), digits);
    snprintf(line->text, sizeof line->text, "%3d. %7d  %s  %s%s%s%s%s%s%s", place, score->points,
             score->date, seed, score->won ? "  " : "", score->won ? _("won") : "",
             score->turn_based ? "  " : "", score->turn_based ? _("in turns") : "",
             score->assisted ? "  " : "", score->assisted ? _("auto-drive") : "");
}

bool score_sheet_load(struct score_sheet *out, struct diag *diag) {
    struct scores scores;
    bool sound = scores_load(&scores, diag);
    /* At most a gap, a heading and a row for each. */
    *out = (struct score_sheet){memory_zeroed((size_t)scores.count * 3, sizeof *out->lines), 0};
    for (int i = 0, place = 0; i < scores.count; i++) {
        const struct score *score = &scores.list[i];
        if (score->kind == SCORE_REACHED)
            continue;
        if (i == 0 || !score_shares_table(score, score - 1)) {
            out->count += out->count > 0;
            write_heading(score, &out->lines[out->count++]);
            place = 0;
        }
        write_row(score, ++place, &out->lines[out->count++]);
    }
    if (sound && out->count == 0)
        snprintf(out->lines[out->count++].text, SHEET_LINE_BYTES, "%s",
                 _("There are no high scores yet."));
    scores_free(&scores);
    return sound;
}
