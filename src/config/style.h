/* style.h - everything that is drawn, and its colour on each kind of background. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_STYLE_H
#define POKEROGUEC_CONFIG_STYLE_H
#include "config/color.h"

enum style {
    STYLE_TEXT, /* the look of plain text, and the background of all */
#define STYLE(constant, ...) STYLE_##constant,
#include "config/styles.def"
#undef STYLE
    STYLE_COUNT
};

/* The columns of styles.def. */
enum scheme { SCHEME_EITHER, SCHEME_DARK, SCHEME_LIGHT, SCHEME_COLORBLIND, SCHEME_MONO };

/* As the config spells them. STYLE_TEXT has NULL. */
extern const char *const style_names[STYLE_COUNT];

struct look style_look(enum scheme scheme, enum style style);

#endif
