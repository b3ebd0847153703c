/* shipped.h - the levels that come with the game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_SHIPPED_H
#define POKEROGUEC_TESTS_SUPPORT_SHIPPED_H
#include "game/game.h"
#include "store/level_folder.h"

/* A folder of the data, none of whose levels may have an error or a warning. */
struct level_folder shipped_folder(const char *folder);
/* Arcade from that level on, or on that level `alone`. */
struct setup shipped_setup(int first, bool alone, uint64_t seed, bool turn_based);

#endif
