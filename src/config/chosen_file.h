/* chosen_file.h - the file that keeps what was chosen on the Settings screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_CHOSEN_FILE_H
#define POKEROGUEC_CONFIG_CHOSEN_FILE_H
#include "base/diag.h"
#include "config/preferences.h"

#define CHOSEN_FILE_NAME "settings.cfg"

/* Takes whatever can be made out of the file, if there is one, and keeps choices there from now on.
 * Returns whether it is without errors. */
bool chosen_file_load(struct preferences *preferences, const char *path, struct diag *diag);
/* Adds the choices that are not kept yet to the file as it is now, which another game may have
 * changed. A file with errors is renamed, to end in ".old". Returns an errno, or 0. */
int chosen_file_keep(struct preferences *preferences);

#endif
