/* forms.c - the table of forms. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/forms.h"

const struct species_form form_table[FORM_ID_COUNT] = {
#define FORM(id, species, name, ...) [FORM_##id] = {(name), SPECIES_##species, {__VA_ARGS__}},
#include "dex/forms.def"
#undef FORM
};
