/* style.h - everything that is drawn, and how each theme draws it. */
#ifndef POKEROGUEC_CONFIG_STYLE_H
#define POKEROGUEC_CONFIG_STYLE_H
#include "config/color.h"

enum style {
    STYLE_TEXT, /* the terminal's own look; the config cannot change it */
#define STYLE(constant, name, attributes, mono_attributes, dark, light, colorblind)                \
    STYLE_##constant,
#include "config/styles.def"
#undef STYLE
    STYLE_COUNT
};

enum theme { THEME_DARK, THEME_LIGHT, THEME_COLORBLIND, THEME_MONO };
enum { THEME_COUNT = THEME_MONO + 1 };

/* As the config spells them. STYLE_TEXT has NULL. */
extern const char *const style_names[STYLE_COUNT];
extern const char *const theme_names[THEME_COUNT];

struct look style_look(enum theme theme, enum style style);

#endif
