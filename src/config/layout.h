/* layout.h - ready sets of step keys, for other keyboards and habits. */
#ifndef POKEROGUEC_CONFIG_LAYOUT_H
#define POKEROGUEC_CONFIG_LAYOUT_H
#include "config/keymap.h"

struct layout {
    const char *name;
    const char *letters; /* of the steps, by enum direction; their capitals run */
};

enum { LAYOUT_COUNT = 3 };
extern const struct layout layout_table[LAYOUT_COUNT];

/* The default keymap with those letters. An action that loses its own gets it back with Ctrl. */
void layout_keymap(const struct layout *layout, struct keymap *out);

#endif
