/* battle_screens.h - an adventure's battles, and the prompts that come before and after them. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_SCREENS_H
#define POKEROGUEC_UI_SCREENS_BATTLE_BATTLE_SCREENS_H
#include "ui/ui.h"

extern const struct screen starter_screen;
extern const struct screen fight_screen;
extern const struct screen member_picker_screen; /* also opened over the fight */
extern const struct screen battle_end_screen;
extern const struct screen newcomer_screen;
extern const struct screen lessons_screen;
extern const struct screen evolution_screen;
extern const struct screen reward_screen;
extern const struct screen interlude_screen;
extern const struct screen hall_of_fame_screen;
extern const struct screen run_summary_screen;

/* Call with each command's events, before the screen changes. In a battle they go to its log, in
 * place of the message line. */
void battle_follow(struct ui *ui, const struct events *events);

/* Each opens a picker over the fight, or says why there is nothing to pick. */
void ball_picker_open(struct ui *ui);
void medicine_picker_open(struct ui *ui);
/* The kinds of ball in the bag. Returns how many. */
int ball_picker_list(const struct adventure *adventure, int items[ITEM_COUNT]);

#endif
