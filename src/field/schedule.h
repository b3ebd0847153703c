/* schedule.h - letting time pass on a field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_SCHEDULE_H
#define POKEROGUEC_FIELD_SCHEDULE_H
#include "field/field.h"

/* Everyone whose move falls within the next `time` (at most FIELD_SECOND) makes it, the earliest
 * first. A move due just as the time ends waits, so the player wins ties. Those who meet the player
 * are added to the contacts. */
void schedule_advance(struct field *field, int time);

#endif
