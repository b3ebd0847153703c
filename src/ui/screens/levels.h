/* levels.h - choosing where to start in arcade mode. */
#ifndef POKEROGUEC_UI_SCREENS_LEVELS_H
#define POKEROGUEC_UI_SCREENS_LEVELS_H
#include "ui/ui.h"

void levels_open(struct ui *ui);

#endif
