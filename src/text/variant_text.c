/* variant_text.c - a run's rank, challenges and starters in words, and as options. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/variant_text.h"

#include "base/utf8.h"
#include "game/adventure/starters.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <stdio.h>
#include <string.h>

const char *const difficulty_words[DIFFICULTY_COUNT] = {"casual", "rogue", "nuzlocke"};

struct variant_text variant_challenge_name(const struct variant *variant, int challenge) {
    struct variant_text name = {""};
    sentence_add(name.text, sizeof name.text, "%s", _(challenge_table[challenge].name));
    if (challenge == CHALLENGE_MONOTYPE && variant_has(variant, CHALLENGE_MONOTYPE))
        sentence_add(name.text, sizeof name.text, "(%s)", dex_name(DEX_TYPE, variant->monotype));
    return name;
}

struct variant_text variant_title(const struct variant *variant) {
    struct variant_text title = {""};
    if (variant->rank > 0)
        sentence_add(title.text, sizeof title.text, _("Rank %d"), variant->rank);
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++)
        if (variant_has(variant, challenge))
            sentence_add_listed(title.text, sizeof title.text,
                                variant_challenge_name(variant, challenge).text);
    return title;
}

struct variant_text variant_starter_fault(const struct variant *variant, int place) {
    struct variant_text fault = {""};
    char *out = fault.text;
    size_t size = sizeof fault.text;
    const char *name = dex_name(DEX_SPECIES, variant->starters[place]);
    switch (starters_check(variant, place)) {
    case STARTER_FINE:
        break;
    case STARTER_EVOLVED:
        sentence_add(out, size, _("%s is evolved, and a starter is a first form."), name);
        break;
    case STARTER_TWICE:
        sentence_add(out, size, _("%s can start only once."), name);
        break;
    case STARTER_FORBIDDEN:
        /* TRANSLATORS: A species, and a challenge such as "monotype-fire". */
        sentence_add(out, size, _("%s is not of the type that %s asks for."), name,
                     variant_challenge_word(CHALLENGE_MONOTYPE, variant->monotype).text);
        break;
    case STARTER_NOT_ALONE:
        sentence_add(out, size, _("A solo run has one starter, so %s is one too many."), name);
        break;
    case STARTER_TOO_DEAR:
        sentence_add(out, size, _("%s costs %d, and the team %d: the budget is %d points."), name,
                     starters_cost(variant->starters[place]), starters_total_cost(variant),
                     STARTER_BUDGET);
        break;
    }
    return fault;
}

static void append(struct variant_text *out, const char *before, const char *text) {
    size_t used = strlen(out->text), room = sizeof out->text - used;
    /* Part of a word would make a wrong command line. */
    if ((size_t)snprintf(out->text + used, room, "%s%s", before, text) >= room)
        out->text[used] = '\0';
}

struct variant_text variant_dex_word(enum dex_kind kind, int id) {
    struct variant_text word = {""};
    char *end = word.text;
    for (const char *name = dex_name_in("en", kind, id); *name;) {
        int32_t character = utf8_next(&name);
        bool is_female = character == (int32_t)U'♀';
        if (character == ' ' || character == '-') {
            *end++ = '-';
        } else if (is_female || character == (int32_t)U'♂') {
            *end++ = '-';
            *end++ = is_female ? 'f' : 'm';
        } else if (character >= 'A' && character <= 'Z') {
            *end++ = (char)(character - 'A' + 'a');
        } else if (character >= '0' && character <= 'z') {
            *end++ = (char)character;
        }
    }
    return word;
}

struct variant_text variant_challenge_word(int challenge, int monotype) {
    struct variant_text word = {""};
    append(&word, "", challenge_table[challenge].word);
    if (challenge == CHALLENGE_MONOTYPE)
        append(&word, "-", variant_dex_word(DEX_TYPE, monotype).text);
    return word;
}

struct variant_text variant_challenge_words(const struct variant *variant) {
    struct variant_text words = {""};
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++)
        if (variant_has(variant, challenge))
            append(&words, *words.text ? "," : "",
                   variant_challenge_word(challenge, variant->monotype).text);
    return words;
}

struct variant_text variant_starter_words(const struct variant *variant) {
    struct variant_text words = {""};
    for (int i = 0; i < variant_starter_count(variant); i++)
        append(&words, i > 0 ? "," : "", variant_dex_word(DEX_SPECIES, variant->starters[i]).text);
    return words;
}
