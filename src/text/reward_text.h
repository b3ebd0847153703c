/* reward_text.h - what the card of a reward says. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_REWARD_TEXT_H
#define POKEROGUEC_TEXT_REWARD_TEXT_H
#include "game/adventure/draft_state.h"
#include "game/adventure/traveller.h"
#include "text/dex_descriptions.h"
#include "text/world_text.h"

struct reward_text {
    char title[PHRASE_BYTES];
    char sort[PHRASE_BYTES]; /* its rarity, and a charm's family */
    char effect[DESCRIPTION_BYTES];
    char fit[DESCRIPTION_BYTES]; /* whom it suits and by how much; may be empty */
};

struct reward_text reward_text(const struct traveller *traveller, struct reward reward);
/* Such as "Rare · weather". */
struct phrase_text reward_charm_sort(int charm);

#endif
