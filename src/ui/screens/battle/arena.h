/* arena.h - the upper half of a battle: both creatures, and how they stand. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#define POKEROGUEC_UI_SCREENS_BATTLE_ARENA_H
#include "ui/ui.h"

/* Between the two creatures, and left free but for the weather. */
struct area arena_middle(const struct ui *ui);

/* `sure_damage` is marked on the foe's HP bar. */
void arena_draw(struct ui *ui, int sure_damage);

#endif
