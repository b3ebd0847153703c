/* dex_names.h - the names of species, moves and the like, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_DEX_NAMES_H
#define POKEROGUEC_TEXT_DEX_NAMES_H
#include "base/spelling.h"

enum dex_kind {
    DEX_SPECIES,
    DEX_MOVE,
    DEX_ABILITY,
    DEX_TYPE,
    DEX_NATURE,
    DEX_STAT,
    DEX_ITEM,
    DEX_CHARM
};

/* Each of these gives "?" for a number that names nothing. */
const char *dex_name(enum dex_kind kind, int id);
/* `language` is a code such as "de"; an unknown one gives English. */
const char *dex_name_in(const char *language, enum dex_kind kind, int id);
const char *dex_habitat_name(int habitat);
const char *dex_status_name(int status);

/* The number that `typed` names in English or in `language`, whatever the case, accents, spaces or
 * punctuation; or -1. */
int dex_find(const char *language, enum dex_kind kind, const char *typed);
/* Whether two names are the same, in that loose way. */
bool dex_names_match(const char *a, const char *b);
/* Whether `typed` is part of either of those names, in the same loose way. */
bool dex_name_has(const char *language, enum dex_kind kind, int id, const char *typed);
/* Offers every name in English and in `language`. */
void dex_offer_names(const char *language, enum dex_kind kind, struct spelling *spelling);

#endif
