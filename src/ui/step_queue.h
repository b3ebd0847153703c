/* step_queue.h - turning key presses into steps in real time. */
#ifndef POKEROGUEC_UI_STEP_QUEUE_H
#define POKEROGUEC_UI_STEP_QUEUE_H
#include "ui/ui.h"

void step_queue_press(struct ui *ui, enum direction direction, bool run);
/* Sends a tick, then any step that was waiting for it. */
void step_queue_tick(struct ui *ui);

#endif
