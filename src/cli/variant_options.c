/* variant_options.c - the options --rank, --challenge and --starters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/variant_options.h"

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/creature_spec.h"
#include "game/adventure/starters.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/variant_text.h"

#include <string.h>
#include <strings.h>

static void suggest(const char *word) { report(_("did you mean '%s'?"), word); }

bool variant_options_rank(struct variant *variant, const char *text) {
    int rank = 0;
    if (arguments_int("--rank", text, 0, RANK_MAX, &rank)) {
        variant->rank = (uint8_t)rank;
        return true;
    }
    char *end, nearest[sizeof "--rank=15"] = "";
    long number = strtol(text, &end, 10);
    sentence_add(nearest, sizeof nearest, "--rank=%ld",
                 number < 0          ? 0
                 : number > RANK_MAX ? RANK_MAX
                                     : number);
    if (end != text)
        suggest(nearest);
    return false;
}

/* Hands each entry of a list with commas to `take`, without the spaces around it. */
static bool take_each(struct variant *variant, const char *option, const char *list,
                      bool (*take)(struct variant *variant, const char *entry)) {
    for (bool more = true; more; list++) {
        list += strspn(list, " ");
        size_t length = strcspn(list, ","), kept = length;
        while (kept > 0 && list[kept - 1] == ' ')
            kept--;
        if (kept == 0) {
            report(_("%s has an empty name in its list"), option);
            return false;
        }
        char *entry = memory_copy_text(list, kept);
        bool taken = take(variant, entry);
        free(entry);
        if (!taken)
            return false;
        list += length;
        more = *list != '\0';
    }
    return true;
}

static bool add_challenge(struct variant *variant, int challenge, int type) {
    if (challenge == CHALLENGE_MONOTYPE) {
        if (variant_has(variant, challenge) && variant->monotype != type) {
            report(_("a run has only one monotype: choose %s or %s"),
                   variant_challenge_word(challenge, variant->monotype).text,
                   variant_challenge_word(challenge, type).text);
            return false;
        }
        variant->monotype = (uint8_t)type;
    }
    variant->challenges |= (uint16_t)(1U << challenge);
    return true;
}

static void list_challenges(void) {
    struct variant_text list = {""};
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++)
        sentence_add_item(list.text, sizeof list.text, ",",
                          challenge == CHALLENGE_MONOTYPE ? "monotype-TYPE"
                                                          : challenge_table[challenge].word);
    report(_("the challenges are %s"), list.text);
}

static bool take_challenge(struct variant *variant, const char *entry) {
    struct variant_text words[CHALLENGE_COUNT + TYPE_COUNT], *word = words;
    struct spelling spelling = {.typed = entry};
    for (int challenge = 0; challenge < CHALLENGE_COUNT; challenge++) {
        for (int type = 0; type < (challenge == CHALLENGE_MONOTYPE ? TYPE_COUNT : 1); type++) {
            *word = variant_challenge_word(challenge, type);
            if (strcasecmp(entry, word->text) == 0)
                return add_challenge(variant, challenge, type);
            spelling_offer(&spelling, word++->text);
        }
    }
    report(_("unknown challenge '%s'"), display_bytes(entry).text);
    suggest(spelling.nearest);
    list_challenges();
    return false;
}

bool variant_options_challenges(struct variant *variant, const char *list) {
    return take_each(variant, "--challenge", list, take_challenge);
}

static void suggest_starter(const char *typed) {
    struct spelling spelling = {.typed = typed};
    dex_offer_names(translate_language(), DEX_SPECIES, &spelling);
    int nearest = dex_find(translate_language(), DEX_SPECIES, spelling.nearest);
    suggest(dex_name(DEX_SPECIES, species_first_form(nearest)));
}

static bool take_starter(struct variant *variant, const char *entry) {
    int species = spec_find_name(DEX_SPECIES, entry);
    int count = variant_starter_count(variant);
    if (species < 0) {
        report(_("unknown species '%s'"), display_bytes(entry).text);
        suggest_starter(entry);
        return false;
    }
    if (count == STARTERS_MAX) {
        report(_("a run has at most three starters, so %s is one too many"),
               dex_name(DEX_SPECIES, species));
        return false;
    }
    variant->starters[count] = (uint16_t)species;
    return true;
}

bool variant_options_starters(struct variant *variant, const char *list) {
    return take_each(variant, "--starters", list, take_starter);
}

/* Of those that would do at that place, the nearest to its first form in cost, and then in the dex.
 */
static int nearest_that_fits(struct variant variant, int place) {
    int wanted = species_first_form(variant.starters[place]), nearest = SPECIES_NONE;
    for (int species = 1, least = INT32_MAX; species < SPECIES_COUNT; species++) {
        variant.starters[place] = (uint16_t)species;
        int gap = SPECIES_COUNT * abs(starters_cost(species) - starters_cost(wanted)) +
                  abs(species - wanted);
        if (gap < least && starters_check(&variant, place) == STARTER_FINE) {
            least = gap;
            nearest = species;
        }
    }
    return nearest;
}

bool variant_options_agree(const struct variant *variant) {
    for (int place = 0; place < variant_starter_count(variant); place++) {
        if (starters_check(variant, place) == STARTER_FINE)
            continue;
        report("--starters: %s", variant_starter_fault(variant, place).text);
        int nearest = nearest_that_fits(*variant, place);
        if (nearest != SPECIES_NONE)
            suggest(dex_name(DEX_SPECIES, nearest));
        return false;
    }
    return true;
}
