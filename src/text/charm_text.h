/* charm_text.h - the charms in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_CHARM_TEXT_H
#define POKEROGUEC_TEXT_CHARM_TEXT_H

/* Its name is dex_name(DEX_CHARM, charm). */
const char *charm_description(int charm);
const char *charm_family_name(int family);
/* Untranslated; NULL for a number that is no charm. */
const char *charm_english_name(int charm);

#endif
