/* opponent_names.h - who the player is fighting, in the user's language. */
#ifndef POKEROGUEC_TEXT_OPPONENT_NAMES_H
#define POKEROGUEC_TEXT_OPPONENT_NAMES_H
#include "game/adventure/state.h"

#include <stddef.h>

/* A title that stands alone, such as "Hiker" or "Rival Corvin". Safe for any values. */
void opponent_name(struct opponent opponent, char *out, size_t size);

#endif
