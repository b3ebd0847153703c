/* pages.c - the keys that open a page from anywhere in an adventure's world. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/pages.h"

#include "ui/screens/adventure/bag.h"
#include "ui/screens/adventure/dex.h"
#include "ui/screens/adventure/fly.h"
#include "ui/screens/adventure/look.h"
#include "ui/screens/adventure/party.h"
#include "ui/screens/adventure/world_map.h"
#include "ui/screens/reader.h"

bool pages_act(struct ui *ui, enum action action) {
    static void (*const openers[ACTION_COUNT])(struct ui * ui) = {
        [ACTION_PARTY] = party_open,
        [ACTION_BAG] = bag_open,
        [ACTION_DEX] = dex_open,
        [ACTION_WORLD_MAP] = world_map_open,
        [ACTION_FLY] = fly_open,
        [ACTION_LOOK] = look_open,
        [ACTION_MESSAGE_LOG] = message_log_open,
    };
    if (openers[action])
        openers[action](ui);
    return openers[action] != NULL;
}
