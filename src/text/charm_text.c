/* charm_text.c - the charms in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/charm_text.h"

#include "dex/charms.h"
#include "text/translate.h"

#include <stddef.h>

static const struct {
    const char *name, *description;
} texts[CHARM_COUNT] = {
#define CHARM(id, family, rarity, traits, name, description, ...)                                  \
    [CHARM_##id] = {(name), (description)},
#include "dex/charms.def"
#undef CHARM
};

const char *charm_description(int charm) { return translate(texts[charm].description); }

const char *charm_english_name(int charm) {
    return charm > CHARM_NONE && charm < CHARM_COUNT ? texts[charm].name : NULL;
}

const char *charm_family_name(int family) {
    static const char *const names[FAMILY_COUNT] = {
        /* TRANSLATORS: The families of charms. */
        [FAMILY_WEATHER] = N_("weather"),     [FAMILY_STATUS] = N_("statuses"),
        [FAMILY_SWITCHING] = N_("switching"), [FAMILY_CRITICAL] = N_("critical hits"),
        [FAMILY_LOW_HP] = N_("low HP"),       [FAMILY_SET_UP] = N_("setting up"),
        [FAMILY_ONE_TYPE] = N_("one type"),   [FAMILY_MANY_TYPES] = N_("many types"),
        [FAMILY_CATCHING] = N_("catching"),   [FAMILY_MONEY] = N_("money"),
        [FAMILY_EXPLORING] = N_("exploring"),
    };
    return translate(names[family]);
}
