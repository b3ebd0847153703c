/* config_file.h - finding and reading the player's config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_CONFIG_FILE_H
#define POKEROGUEC_CLI_CONFIG_FILE_H
#include "base/diag.h"
#include "config/preferences.h"

/* Reads `given_path`, or with NULL the usual file if there is one, and then what was chosen on the
 * Settings screen; with `no_config`, neither. Every fault is reported, and false means that the
 * config has errors. `warnings`, which must start as all zeros, keeps the config's warnings,
 * already translated, for the caller to free. */
bool config_file_load(const char *given_path, bool no_config, struct preferences *out,
                      struct diag *warnings);

#endif
