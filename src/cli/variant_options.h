/* variant_options.h - the options --rank, --challenge and --starters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_VARIANT_OPTIONS_H
#define POKEROGUEC_CLI_VARIANT_OPTIONS_H
#include "game/adventure/variant.h"

/* Each reports what is wrong, and returns false. The two lists add to any that came before. */
bool variant_options_rank(struct variant *variant, const char *text);
bool variant_options_challenges(struct variant *variant, const char *list);
bool variant_options_starters(struct variant *variant, const char *list);
/* After the last option: whether the starters go with each other and with the challenges. */
bool variant_options_agree(const struct variant *variant);

#endif
