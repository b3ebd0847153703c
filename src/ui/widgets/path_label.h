/* path_label.h - a file's name, fit for a row of the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PATH_LABEL_H
#define POKEROGUEC_UI_WIDGETS_PATH_LABEL_H

enum { PATH_LABEL_BYTES = 2048 };

struct path_label {
    char text[PATH_LABEL_BYTES];
};

/* The end of a long path says more than its start, so that is what is kept. */
struct path_label path_label(const char *path, int columns);

#endif
