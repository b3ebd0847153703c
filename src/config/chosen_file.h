/* chosen_file.h - the file that keeps what was chosen on the Settings screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_CHOSEN_FILE_H
#define POKEROGUEC_CONFIG_CHOSEN_FILE_H
#include "base/diag.h"
#include "config/settings.h"

#define CHOSEN_FILE_NAME "settings.cfg"

/* The defaults, with whatever can be made out of the file, if there is one. Returns whether it is
 * without errors. */
bool chosen_file_read(const char *path, struct settings *out, struct diag *diag);
/* Writes what has a line. A file with errors is first renamed, to end in ".old". Returns an errno,
 * or 0. */
int chosen_file_write(const char *path, const struct settings *chosen);

#endif
