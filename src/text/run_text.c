/* run_text.c - what an adventure's setup means, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/run_text.h"

#include "game/adventure/ranks.h"
#include "text/charm_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"

struct variant_text run_text_title(const struct setup *setup) {
    struct variant_text title = {""}, variant = variant_title(&setup->variant);
    sentence_add(title.text, sizeof title.text, "%s", difficulty_title(setup->difficulty));
    if (*variant.text)
        sentence_add_listed(title.text, sizeof title.text, variant.text);
    if (setup->charm != CHARM_NONE)
        sentence_add_listed(title.text, sizeof title.text, dex_name(DEX_CHARM, setup->charm));
    return title;
}

bool run_text_has_rules(const struct setup *setup) {
    return setup->variant.rank > 0 || setup->variant.challenges || setup->charm != CHARM_NONE;
}

void run_text_add_rules(struct article *article, const struct setup *setup) {
    const struct variant *variant = &setup->variant;
    for (int rank = 1; rank <= variant->rank; rank++)
        /* TRANSLATORS: The second part is the rank's rule. */
        article_add_item(article, _("Rank %d: %s"), rank, _(rank_table[rank].rule));
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++)
        if (variant_has(variant, challenge))
            article_add_item(article, _("%s: %s"), variant_challenge_name(variant, challenge).text,
                             _(challenge_table[challenge].rule));
    if (setup->charm != CHARM_NONE)
        article_add_item(article, _("You start with the charm %s: %s"),
                         dex_name(DEX_CHARM, setup->charm), charm_description(setup->charm));
    if (variant_score_percent(variant) != 100)
        article_add_item(article, "%s", run_text_multiplier(variant).text);
}

struct variant_text run_text_multiplier(const struct variant *variant) {
    struct variant_text text = {""};
    /* TRANSLATORS: What a rank and challenges multiply the score by. */
    sentence_add(text.text, sizeof text.text, _("Score: %d%%"), variant_score_percent(variant));
    return text;
}

struct variant_text run_text_starters(const struct variant *variant) {
    struct variant_text names = {""};
    for (int place = 0; place < variant_starter_count(variant); place++)
        sentence_add_listed(names.text, sizeof names.text,
                            dex_name(DEX_SPECIES, variant->starters[place]));
    return names;
}
