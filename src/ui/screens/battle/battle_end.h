/* battle_end.h - how a battle came out, on show until a key is pressed. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_END_H
#define POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_END_H
#include "ui/screen.h"

extern const struct screen battle_end_screen;

#endif
