/* variant_text.h - a run's rank, challenges and starters in words, and as options. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_VARIANT_TEXT_H
#define POKEROGUEC_TEXT_VARIANT_TEXT_H
#include "game/game.h"
#include "text/dex_names.h"

enum { VARIANT_TEXT_BYTES = 384 };

struct variant_text {
    char text[VARIANT_TEXT_BYTES];
};

/* Its name, with the type for a monotype that is on: "One type (Fire)". */
struct variant_text variant_challenge_name(const struct variant *variant, int challenge);
/* "Rank 3, Inverse, Solo", or nothing at rank 0 without challenges. */
struct variant_text variant_title(const struct variant *variant);
/* Why it may not have the starter at `place`; nothing if it may. */
struct variant_text variant_starter_fault(const struct variant *variant, int place);

/* As options and the score file spell them. */
extern const char *const difficulty_words[DIFFICULTY_COUNT];
/* As options spell them: "monotype-fire", and a list such as "monotype-fire,solo". */
struct variant_text variant_challenge_word(int challenge, int monotype);
struct variant_text variant_challenge_words(const struct variant *variant);
struct variant_text variant_starter_words(const struct variant *variant);
/* The English name in small letters, with hyphens for spaces and nothing that a shell reads. */
struct variant_text variant_dex_word(enum dex_kind kind, int id);

#endif
