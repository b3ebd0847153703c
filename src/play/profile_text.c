/* profile_text.c - the profile in words: all of it, or what one run has added. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/profile_text.h"

#include "game/adventure/ranks.h"
#include "play/crediting.h"
#include "play/daily_text.h"
#include "play/run_story.h"
#include "profile/streak.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"

enum { ANY_RUN = 0, NEAR_GOALS = 3 };

static bool is_earned_by(int earner, int run) {
    return earner > 0 && (run == ANY_RUN || earner == run);
}

static void add_ranks(struct article *article, const struct profile *profile, int run) {
    for (int rank = 1, told = 0; rank <= RANK_MAX; rank++) {
        if (!is_earned_by(profile->ranks[rank], run))
            continue;
        if (told++ == 0)
            article_add_heading(article, _("Ranks opened"));
        article_add_item(article, _("Rank %d: %s"), rank, _(rank_table[rank].rule));
    }
}

static void add_starters(struct article *article, const struct profile *profile, int run) {
    char names[DISPLAY_BYTES_MAX] = "";
    for (int species = 1; species < SPECIES_COUNT; species++)
        if (is_earned_by(profile_starter_run(profile, species), run))
            sentence_add_listed(names, sizeof names, dex_name(DEX_SPECIES, species));
    if (*names)
        article_add_heading(article, _("Starters unlocked"));
    article_add_item(article, "%s", names);
}

static void add_achievement(struct article *article, const struct profile *profile, int id) {
    const struct achievement *row = &achievement_table[id];
    if (profile->achievements[id].run)
        article_add_item(article, _("%s: %s"), _(row->name), _(row->task));
    else
        article_add_item(article, _("%s (%d/%d): %s"), _(row->name),
                         achievement_progress(profile->achievements, id), row->goal, _(row->task));
}

static void add_achievements(struct article *article, const struct profile *profile, int run) {
    for (int id = 0, told = 0; id < ACHIEVEMENT_COUNT; id++) {
        if (!is_earned_by(profile->achievements[id].run, run))
            continue;
        if (told++ == 0)
            article_add_heading(article, _("Achievements"));
        add_achievement(article, profile, id);
    }
}

static int percent_done(const struct profile *profile, int id) {
    return 100 * achievement_progress(profile->achievements, id) / achievement_table[id].goal;
}

/* The nearest come first. */
static void add_goals(struct article *article, const struct profile *profile, int most) {
    int told = 0;
    for (int percent = 99; percent >= 0; percent--) {
        for (int id = 0; id < ACHIEVEMENT_COUNT && told < most; id++) {
            if (percent_done(profile, id) != percent)
                continue;
            if (told++ == 0)
                article_add_heading(article, _("Still to be achieved"));
            add_achievement(article, profile, id);
        }
    }
}

struct variant_text profile_text_dex(const struct profile *profile) {
    struct variant_text text = {""};
    /* TRANSLATORS: Counts of species; at most 56 columns. */
    sentence_add(text.text, sizeof text.text, _("%d seen, %d caught, %d in the Hall of Fame"),
                 profile_count_species(profile, LIFETIME_SEEN),
                 profile_count_species(profile, LIFETIME_CAUGHT),
                 profile_count_species(profile, LIFETIME_FAMOUS));
    return text;
}

static void add_champions(struct article *article, const struct profile *profile) {
    if (profile->champion_count > 0)
        article_add_heading(article, _("Hall of Fame"));
    for (int i = profile->champion_count - 1; i >= 0; i--) {
        const struct champion *champion = &profile->champions[i];
        char names[PARTY_MAX * PHRASE_BYTES] = "";
        for (int member = 0; member < champion->party_count; member++)
            sentence_add_listed(names, sizeof names,
                                dex_name(DEX_SPECIES, champion->party[member].species));
        article_add_item(article, "%s (%s)", names, seed_text(champion->seed).text);
    }
}

void profile_text_add_all(struct article *article, const struct profile *profile, uint64_t today) {
    struct streak streak = streak_on(profile, today);
    article_add_heading(article, _("Lifetime dex"));
    article_add_item(article, "%s", profile_text_dex(profile).text);
    article_add_heading(article, _("Daily run"));
    article_add_item(article, _("Days in a row: %d (best: %d)"), streak.current, streak.longest);
    add_ranks(article, profile, ANY_RUN);
    add_starters(article, profile, ANY_RUN);
    add_champions(article, profile);
    add_achievements(article, profile, ANY_RUN);
    add_goals(article, profile, ACHIEVEMENT_COUNT);
}

static int count_new(const struct profile *profile, enum lifetime_entry entry, int run) {
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        count += profile->dex[species][entry] == run;
    return count;
}

static void add_earnings(struct article *article, const struct profile *profile, int run) {
    add_ranks(article, profile, run);
    add_achievements(article, profile, run);
    add_starters(article, profile, run);
    int seen = count_new(profile, LIFETIME_SEEN, run),
        caught = count_new(profile, LIFETIME_CAUGHT, run);
    if (seen + caught > 0) {
        article_add_heading(article, _("Lifetime dex"));
        article_add_item(article, _("New: %d seen, %d caught"), seen, caught);
    }
    add_goals(article, profile, NEAR_GOALS);
}

void profile_text_add_share(struct article *article, const struct play *play) {
    daily_text_add_result(article, &play->game, &play->profile);
    if (play->assisted)
        article_add_item(article, "%s", _("The bot played some of it."));
    if (crediting_is_repeat(play))
        article_add_item(article, "%s", _("Not the day's first attempt, so not ranked."));
}

void profile_text_add_earned(struct article *article, const struct play *play) {
    if (crediting_has_earned(play))
        add_earnings(article, &play->profile, play->run);
    if (!play->game.setup.daily)
        run_story_add_command(article, &play->game.setup);
}
