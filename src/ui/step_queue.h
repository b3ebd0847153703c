/* step_queue.h - turning key presses into steps in real time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_STEP_QUEUE_H
#define POKEROGUEC_UI_STEP_QUEUE_H
#include "ui/ui.h"

/* All zeros is a player who stands still. */
struct step_queue {
    int waiting_count;
    enum direction waiting[2];
    bool running;
    enum direction heading, wanted_heading;
    int ticks_since_step;
};

void step_queue_press(struct step_queue *queue, struct ui *ui, enum direction direction, bool run);
/* Sends a tick, then any step that was waiting for it. */
void step_queue_tick(struct step_queue *queue, struct ui *ui);

#endif
