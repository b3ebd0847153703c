/* priors.h - which orders a search expects of each side before it has tried any. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_PRIORS_H
#define POKEROGUEC_BATTLE_SEARCH_PRIORS_H
#include "battle/search/matchups.h"
#include "battle/search/tree.h"

/* Each fills in the priors of options whose orders are listed. */

/* Of the searcher: broad, since they only guide what is tried. */
void priors_of_own(struct options *options, const struct battle *battle, int side,
                   const struct matchups *matchups);
/* Of its foe: narrow, since they are a prediction. */
void priors_of_foe(struct options *options, const struct battle *battle, int side,
                   const struct matchups *matchups);

#endif
