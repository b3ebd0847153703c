/* language.h - translations on any builder, whichever locales it has. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_LANGUAGE_H
#define POKEROGUEC_TESTS_SUPPORT_LANGUAGE_H

#include <stdbool.h>

/* False in a build without translations. */
bool language_is_built(const char *code);

/* From now on the test speaks that language, such as "de", in UTF-8. So does every program that it
 * starts, unless the launch sets LC_ALL. */
void language_speak(const char *code);
/* Sets the variables of the locale for a program that is about to start. */
void language_export(void);

#endif
