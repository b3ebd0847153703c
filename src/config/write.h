/* write.h - settings as the text of a config file, which is UTF-8 whatever the locale. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_WRITE_H
#define POKEROGUEC_CONFIG_WRITE_H
#include "config/settings.h"

#include <stdio.h>

/* Sorted by name. Reading it gives the same game. */
void settings_write(const struct settings *settings, FILE *out);
/* Every default, commented out and explained in the user's language. */
void settings_write_default_file(FILE *out);

#endif
