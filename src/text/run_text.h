/* run_text.h - what an adventure's setup means, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_RUN_TEXT_H
#define POKEROGUEC_TEXT_RUN_TEXT_H
#include "text/article.h"
#include "text/variant_text.h"

/* Such as "Rogue, Rank 3, Solo". */
struct variant_text run_text_title(const struct setup *setup);
/* Those that its rank, its challenges and its charm add. */
bool run_text_has_rules(const struct setup *setup);
void run_text_add_rules(struct article *article, const struct setup *setup);
/* Such as "Score: 150%". */
struct variant_text run_text_multiplier(const struct variant *variant);
struct variant_text run_text_starters(const struct variant *variant);

#endif
