/* read.h - a config file's bytes to settings. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_READ_H
#define POKEROGUEC_CONFIG_READ_H
#include "base/diag.h"
#include "config/settings.h"

#include <stddef.h>

/* Changes settings that hold the defaults. After an error, which gives false, do not use them. */
bool settings_read(struct settings *settings, const uint8_t *bytes, size_t length,
                   struct diag *diag);

#endif
