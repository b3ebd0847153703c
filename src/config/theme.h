/* theme.h - the look of each style in each theme. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_THEME_H
#define POKEROGUEC_CONFIG_THEME_H
#include "config/style.h"

enum theme {
#define THEME(constant, ...) THEME_##constant,
#include "config/themes.def"
#undef THEME
    THEME_COUNT
};

extern const char *const theme_names[THEME_COUNT];

/* With COLOR_DEFAULT the background is the theme's, if it has one. On a background that is known,
 * a colour which would be hard to read gives way to the nearest that is not. */
void theme_looks(enum theme theme, int32_t background, struct look out[STYLE_COUNT]);

#endif
