/* stick.h - turning key presses into steps in real time. */
#ifndef POKEROGUEC_UI_STICK_H
#define POKEROGUEC_UI_STICK_H
#include "ui/ui.h"

void stick_press(struct ui *ui, enum direction direction, bool run);
/* Sends a tick, then any step that was waiting for it. */
void stick_tick(struct ui *ui);

#endif
