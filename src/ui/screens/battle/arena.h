/* arena.h - the upper half of a battle: both creatures, and how they stand. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#define POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#include "ui/ui.h"

/* The room for notes between the two creatures, below that of the weather. */
struct area arena_notes(const struct ui *ui);
/* Takes the first row off `notes`, and clears it of the picture. */
struct area arena_note(struct ui *ui, struct area *notes);
/* The same with a text in its middle. */
void arena_announce(struct ui *ui, struct area *notes, enum style style, const char *text);

/* In a frame, in the middle of the picture. */
void arena_proclaim(struct ui *ui, enum style style, const char *text);

/* `sure_damage` is marked on the foe's HP bar. */
void arena_draw(struct ui *ui, int sure_damage);

#endif
