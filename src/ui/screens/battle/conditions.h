/* conditions.h - what lasts on a creature and its side of the field, as far as both sides know. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_CONDITIONS_H
#define POKEROGUEC_UI_SCREENS_BATTLE_CONDITIONS_H
#include "battle/state.h"

enum { CONDITIONS_MAX = 48, CONDITION_DETAIL_BYTES = 96 };

struct lasting_effect {
    const char *name;
    char detail[CONDITION_DETAIL_BYTES]; /* such as the turns left; may be empty */
    int layers;                          /* of one that builds up; else 0 */
};

struct conditions {
    int count;
    struct lasting_effect list[CONDITIONS_MAX];
};

/* All but the stages. */
void conditions_list(const struct team *team, bool with_status, struct conditions *out);
/* For these there must be weather. */
const char *conditions_weather_name(enum weather weather);
struct lasting_effect conditions_weather(const struct battle *battle);

#endif
