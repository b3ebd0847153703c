/* interlude.h - the pause before each battle of the League. */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_INTERLUDE_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_INTERLUDE_H
#include "ui/screen.h"

extern const struct screen interlude_screen;

#endif
