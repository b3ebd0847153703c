/* save_labels.h - a saved run's date and party, as lists show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_SAVE_LABELS_H
#define POKEROGUEC_UI_WIDGETS_SAVE_LABELS_H
#include "store/scores.h"
#include "text/variant_text.h"

/* Local; nothing for a time that is not known. */
struct variant_text save_labels_time(int64_t ms);
/* With the levels, if they fit in that many columns. */
struct variant_text save_labels_party(const struct score_summary *progress, int columns);

#endif
