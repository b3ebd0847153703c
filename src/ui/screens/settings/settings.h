/* settings.h - the Settings screen. */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_SETTINGS_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_SETTINGS_H
#include "ui/ui.h"

/* Does nothing while it is open. */
void settings_open(struct ui *ui);

#endif
