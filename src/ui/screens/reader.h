/* reader.h - pages of text to scroll through: the high scores, the log, a file's faults. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_READER_H
#define POKEROGUEC_UI_SCREENS_READER_H
#include "text/article.h"
#include "ui/ui.h"

/* Returns the page's text, for the caller to fill. */
struct article *reader_open(struct ui *ui, const char *title);
/* The same for a page that Enter closes to call `next`. */
struct article *reader_open_before(struct ui *ui, const char *title, const char *verb,
                                   void (*next)(struct ui *ui));

/* A run's summary: of a file, or of the adventure in play. */
void story_open_file(struct ui *ui, const char *path);
void story_open_current(struct ui *ui);
void scores_open(struct ui *ui);
void message_log_open(struct ui *ui);
/* Shows what is wrong with a file. */
void faults_open(struct ui *ui, const char *path, const struct diag *faults);
/* As many as fit: of its errors, or if it has none, of its warnings. */
void faults_draw(struct canvas *canvas, struct area area, const struct diag *faults);

#endif
