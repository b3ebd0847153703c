/* dispatch.h - which commands each phase of an adventure takes, and who carries them out. */
#ifndef POKEROGUEC_GAME_ADVENTURE_DISPATCH_H
#define POKEROGUEC_GAME_ADVENTURE_DISPATCH_H
#include "game/game.h"

void dispatch_list_choices(const struct game *game, struct choices *out);
enum refusal dispatch_apply(struct game *game, struct command command, struct events *events);

#endif
