/* save_labels.c - a saved run's date and party, as lists show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/save_labels.h"

#include "store/clock.h"
#include "text/display.h"
#include "text/sentence.h"

struct variant_text save_labels_time(int64_t ms) {
    struct variant_text out = {""};
    time_t when = (time_t)(ms / MS_PER_SECOND);
    struct tm parts;
    if (ms > 0 && localtime_r(&when, &parts))
        strftime(out.text, sizeof out.text, "%Y-%m-%d %H:%M", &parts);
    return out;
}

static struct variant_text list_party(const struct score_summary *progress, bool with_levels) {
    struct variant_text out = {""};
    for (int i = 0; i < PARTY_MAX && progress->team[i].species != SPECIES_NONE; i++) {
        sentence_add_listed(out.text, sizeof out.text,
                            dex_name(DEX_SPECIES, progress->team[i].species));
        if (with_levels)
            sentence_add(out.text, sizeof out.text, "%d", progress->team[i].level);
    }
    return out;
}

struct variant_text save_labels_party(const struct score_summary *progress, int columns) {
    struct variant_text full = list_party(progress, true);
    return display_columns(full.text) <= columns ? full : list_party(progress, false);
}
