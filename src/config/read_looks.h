/* read_looks.h - the `colors` and `glyphs` groups of the config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_READ_LOOKS_H
#define POKEROGUEC_CONFIG_READ_LOOKS_H
#include "config/settings.h"
#include "syntax/value.h"

/* `group` may be NULL. */
void read_colors(const config_setting_t *group, struct settings *settings, struct diag *diag);
/* Returns the member that names the set of all other glyphs, or NULL. */
const config_setting_t *read_glyphs(const config_setting_t *group, struct settings *settings,
                                    struct diag *diag);

#endif
