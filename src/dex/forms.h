/* forms.h - the forms of a species that have base stats of their own. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_FORMS_H
#define POKEROGUEC_DEX_FORMS_H
#include "dex/species.h"

enum form_id {
    FORM_USUAL,
#define FORM(id, ...) FORM_##id,
#include "dex/forms.def"
#undef FORM
    FORM_ID_COUNT
};

struct species_form {
    const char *name;
    uint16_t species;
    uint8_t base_stats[STAT_COUNT];
};

/* The row of FORM_USUAL is empty. */
extern const struct species_form form_table[FORM_ID_COUNT];

static inline bool form_suits(int form, int species) {
    return form == FORM_USUAL || form_table[form].species == species;
}

static inline const uint8_t *form_base_stats(int form, int species) {
    return form == FORM_USUAL ? species_table[species].base_stats : form_table[form].base_stats;
}

#endif
