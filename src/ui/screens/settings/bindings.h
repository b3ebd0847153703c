/* bindings.h - the page of Settings that lists every action with its keys. */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_BINDINGS_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_BINDINGS_H
#include "ui/ui.h"

void bindings_open(struct ui *ui);

#endif
