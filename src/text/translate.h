/* translate.h - the message catalogue. Every text that it gives is UTF-8. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_TRANSLATE_H
#define POKEROGUEC_TEXT_TRANSLATE_H
#include "base/markers.h"

#include <stdbool.h>

#ifdef ENABLE_NLS
#include <libintl.h>
#else
#define gettext(text) (text)
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif
#define _(text) gettext(text)

enum { TRANSLATE_AUTO, TRANSLATE_CODE_COUNT = 6 };

/* "auto", which leaves it to the locale, then the code of each language. */
extern const char *const translate_codes[TRANSLATE_CODE_COUNT];

/* Takes up the user's locale and language, or English if the locale cannot show that.
 * POKEROGUEC_LOCALEDIR stands in for the installed folder of catalogues. */
void translate_init(void);
/* Changes to a language of translate_codes. Returns false if this machine's locales do not allow
 * it; the game then speaks English or as before. */
bool translate_switch(int language);
/* gettext as a function, for a struct diag and for texts that may be empty. */
const char *translate(const char *text);
/* The code of the catalogue in use, such as "de"; "en" without one. */
const char *translate_language(void);

#endif
