/* score_sheet.c - the high-score tables as translated lines, for the screen and the shell alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/score_sheet.h"

#include "store/scores.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/narration.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { SHEET_COLUMNS = 79, INDENT = 14 };

/* A line is given out when the next is begun. */
struct pen {
    struct article_line line;
    bool has_line;
    sheet_reader *take;
    void *context;
};

static struct article_line *start_line(struct pen *pen) {
    if (pen->has_line)
        pen->take(&pen->line, pen->context);
    pen->line = (struct article_line){0};
    pen->has_line = true;
    return &pen->line;
}

static const char *difficulty_of(const struct score *score) {
    int difficulty = score_difficulty(score);
    return difficulty < 0 ? score->name : difficulty_title((enum difficulty)difficulty);
}

static void write_heading(const struct score *score, struct article_line *line) {
    line->heading = true;
    if (score_has_summary(score))
        /* TRANSLATORS: %s is a difficulty, such as "Casual". */
        snprintf(line->text, sizeof line->text,
                 score->kind == SCORE_DAILY ? _("Daily adventure: %s") : _("Adventure: %s"),
                 difficulty_of(score));
    else if (score->kind == SCORE_SEQUENCE)
        snprintf(line->text, sizeof line->text, "%s", _("Arcade"));
    else if (score->kind == SCORE_SHIPPED_LEVEL)
        snprintf(line->text, sizeof line->text, _("Level: %s"), level_text(score->name));
    else
        snprintf(line->text, sizeof line->text, _("Your level: %s"), score->name);
}

static void write_row(const struct score *score, int place, struct article_line *line) {
    enum { SEED_DIGITS = 9 };
    int padding = int_max(SEED_DIGITS - snprintf(NULL, 0, "%" PRIu64, score->seed), 0);
    snprintf(line->text, sizeof line->text, "%3d. %7d  %s  %s%*s", place, score->points,
             score->date, seed_text(score->seed).text, padding, "");
    const char *const flags[] = {score->won ? _("won") : NULL,
                                 score->turn_based ? _("in turns") : NULL,
                                 score->assisted ? _("auto-drive") : NULL};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        size_t used = strlen(line->text);
        if (flags[i])
            snprintf(line->text + used, sizeof line->text - used, "  %s", flags[i]);
    }
}

static char *start_indented_line(struct pen *pen) {
    char *text = start_line(pen)->text;
    /* sentence_add puts in the last space. */
    memset(text, ' ', INDENT - 1);
    return text;
}

static void write_summary(const struct score_summary *summary, struct pen *pen) {
    sentence_add(start_indented_line(pen), ARTICLE_LINE_BYTES, _("Badges: %d, species caught: %d"),
                 summary->badges, summary->caught);
    char *line = NULL;
    for (int i = 0; i < PARTY_MAX && summary->team[i].species != SPECIES_NONE; i++) {
        char member[PHRASE_BYTES] = "";
        sentence_add(member, sizeof member, "%s", dex_name(DEX_SPECIES, summary->team[i].species));
        sentence_add(member, sizeof member, _("Lv %d"), summary->team[i].level);
        if (!line || display_columns(line) + 2 + display_columns(member) > SHEET_COLUMNS)
            line = start_indented_line(pen);
        bool last = i == PARTY_MAX - 1 || summary->team[i + 1].species == SPECIES_NONE;
        sentence_add(line, ARTICLE_LINE_BYTES, "%s%s", member, last ? "" : ",");
    }
}

static void write_tables(const struct scores *scores, struct pen *pen) {
    for (int i = 0, place = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        if (score->kind == SCORE_REACHED)
            continue;
        if (i == 0 || !score_shares_table(score, score - 1)) {
            if (pen->has_line)
                start_line(pen);
            write_heading(score, start_line(pen));
            place = 0;
        }
        write_row(score, ++place, start_line(pen));
        if (score_has_summary(score))
            write_summary(&score->summary, pen);
    }
}

bool score_sheet_tell(sheet_reader *take, void *context, struct diag *diag) {
    struct scores scores;
    bool sound = scores_load(&scores, diag);
    struct pen pen = {.take = take, .context = context};
    write_tables(&scores, &pen);
    if (sound && !pen.has_line)
        snprintf(start_line(&pen)->text, ARTICLE_LINE_BYTES, "%s",
                 _("There are no high scores yet."));
    start_line(&pen);
    scores_free(&scores);
    return sound;
}

static void keep_line(const struct article_line *line, void *article) {
    article_add_line(article, line);
}

bool score_sheet_load(struct article *out, struct diag *diag) {
    return score_sheet_tell(keep_line, out, diag);
}
