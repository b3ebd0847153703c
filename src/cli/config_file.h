/* config_file.h - finding and reading the player's config. */
#ifndef POKEROGUEC_CLI_CONFIG_FILE_H
#define POKEROGUEC_CLI_CONFIG_FILE_H
#include "base/diag.h"
#include "config/settings.h"

/* Reads `given_path`, or with NULL the usual file if there is one, or with `no_config` nothing.
 * On false the errors have been reported. On true `warnings`, which must start as all zeros, holds
 * what the caller should show, already translated, and then free with diag_free. */
bool config_file_load(const char *given_path, bool no_config, struct settings *out,
                      struct diag *warnings);

#endif
