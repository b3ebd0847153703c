/* daily_text.c - the daily run before it is played, and the lines to share afterwards. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/daily_text.h"

#include "game/adventure/adventure.h"
#include "play/par.h"
#include "profile/streak.h"
#include "text/run_text.h"
#include "text/sentence.h"
#include "text/translate.h"

static struct variant_text title_of(const struct setup *setup) {
    int date = (int)(setup->seed % 100000000);
    struct variant_text title = {""}, day = {""};
    sentence_add(day.text, sizeof day.text, "%04d-%02d-%02d", date / 10000, date / 100 % 100,
                 date % 100);
    /* TRANSLATORS: A date, and a list such as "Rogue, Rank 3". */
    sentence_add(title.text, sizeof title.text, _("pokeroguec daily %s: %s"), day.text,
                 run_text_title(setup).text);
    return title;
}

static void add_streak(struct article *article, const struct profile *profile, uint64_t day) {
    struct streak streak = streak_on(profile, day);
    if (streak.longest > 0)
        article_add_item(article, _("Days in a row: %d (best: %d)"), streak.current,
                         streak.longest);
}

void daily_text_add_preview(struct article *article, const struct setup *setup,
                            const struct profile *profile) {
    article_add_heading(article, title_of(setup).text);
    run_text_add_rules(article, setup);
    article_add_gap(article);
    article_add_item(article, _("Par: %d, which is what the bot scores today."), par_score(setup));
    add_streak(article, profile, setup->seed);
    article_add_gap(article);
    article_add(article, streak_first_attempt(profile, setup->seed)
                             ? _("You have had today's ranked attempt. Another is not ranked.")
                             : _("Everyone gets the same world today, and only the first attempt "
                                 "is ranked. A new day starts at midnight UTC."));
}

/* A mark for each badge and each battle of the League, which gives nothing away. */
static struct variant_text progress_marks(const struct adventure *adventure) {
    char badges[GYM_COUNT + 1] = "", league[LEAGUE_BATTLES + 1] = "";
    int held = adventure_badge_count(adventure), first = adventure_first_league_battle(adventure);
    for (int i = 0; i < int_max(held, adventure_badges_for_league(adventure)); i++)
        badges[i] = i < held ? '#' : '.';
    for (int i = first; i < LEAGUE_BATTLES; i++)
        league[i - first] = adventure->champion || i < adventure->league_wins ? '#' : '.';
    struct variant_text marks = {""};
    /* TRANSLATORS: Each %s is a row of marks, such as "##..". */
    sentence_add(marks.text, sizeof marks.text, _("Badges [%s]  League [%s]"), badges, league);
    return marks;
}

void daily_text_add_result(struct article *article, const struct game *game,
                           const struct profile *profile) {
    int score = game_score(game), par = par_score(&game->setup);
    article_add_heading(article, title_of(&game->setup).text);
    article_add_item(article, "%s", progress_marks(&game->adventure).text);
    article_add_item(article, _("Score %d, par %d (%+d)"), score, par, score - par);
    if (profile)
        add_streak(article, profile, game->setup.seed);
}
