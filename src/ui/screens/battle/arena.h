/* arena.h - the upper half of a battle: both creatures, and how they stand. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#define POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#include "ui/ui.h"

enum { ARENA_ROWS = 12 };

/* Between the two creatures, and left free but for the weather. */
#define ARENA_MIDDLE ((struct area){26, 5, 28, 7})

/* `sure_damage` is marked on the foe's HP bar. */
void arena_draw(struct ui *ui, int sure_damage);

#endif
