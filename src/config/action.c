/* action.c - everything that a key can be bound to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/action.h"

#include "base/markers.h"
#include "config/key.h"

#define ON(screen) (1u << CONTEXT_##screen)
#define ROAMING (ON(WORLD) | ON(GYM))
#define WALKING (ON(MAP) | ON(LEVEL) | ROAMING)
#define STEPPING (WALKING | ON(CURSOR))
#define PICKING (ON(SHOP) | ON(CHOICE))
#define SCROLLING (ON(LIST) | ON(MENU) | PICKING | ON(BATTLE))
#define EVERYWHERE ((1u << CONTEXT_COUNT) - 1)
#define KEYS(...) .default_keys = {__VA_ARGS__}
#define SPARE_KEYS(...) KEYS(__VA_ARGS__), .yields_quietly = true

const struct action_row action_table[ACTION_COUNT] = {
#define ACTION(constant, name, keys, screens, description)                                         \
    [ACTION_##constant] = {name, description, keys, .contexts = (screens)},
#include "config/actions.def"
#undef ACTION
};
