/* battle_cue.h - how each event of a battle is acted out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_BATTLE_CUE_H
#define POKEROGUEC_UI_BATTLE_CUE_H
#include "base/events.h"
#include "picture/flourish.h"

/* What the creature that the event is about does. */
enum gesture {
    GESTURE_NONE,
    GESTURE_ENTER,
    GESTURE_LEAVE,
    GESTURE_LUNGE,
    GESTURE_CHARGE, /* all the way to the other */
    GESTURE_REEL,
    GESTURE_SINK,
};

/* A ball flies for as long as it then takes to shake once. */
enum { FRAMES_PER_SHAKE = 8 };

struct cue {
    int frames;
    enum gesture gesture;
    enum flourish_id flourish;
    bool is_aimed; /* the flourish goes to the other creature */
};

/* For any event, of a battle or not. */
struct cue battle_cue(struct event event);

#endif
