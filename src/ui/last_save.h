/* last_save.h - the adventure that Continue would take up, in a line. */
#ifndef POKEROGUEC_UI_LAST_SAVE_H
#define POKEROGUEC_UI_LAST_SAVE_H
#include "text/world_text.h"

/* False if there is none. It only reads, so a save that is damaged or in play comes to no harm. */
bool last_save_describe(struct phrase_text *out);

#endif
