/* reader.h - pages of text to scroll through: the high scores, the log, a file's faults. */
#ifndef POKEROGUEC_UI_SCREENS_READER_H
#define POKEROGUEC_UI_SCREENS_READER_H
#include "ui/ui.h"

void scores_open(struct ui *ui);
void message_log_open(struct ui *ui);
/* Shows what is wrong with a file. */
void faults_open(struct ui *ui, const char *path, const struct diag *faults);
/* As many as fit: of its errors, or if it has none, of its warnings. */
void faults_draw(struct canvas *canvas, struct area area, const struct diag *faults);

#endif
