/* encounter.h - an encounter: its story, its options, and the terms of the highlighted one. */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_ENCOUNTER_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_ENCOUNTER_H
#include "ui/screen.h"

extern const struct screen encounter_screen;

#endif
