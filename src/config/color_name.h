/* color_name.h - colours as the config spells them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_COLOR_NAME_H
#define POKEROGUEC_CONFIG_COLOR_NAME_H
#include "base/diag.h"
#include "config/color.h"

enum { COLOR_NAME_BYTES = 24 };

/* "default", "bright_green", "33" or "#d7af5f". */
void color_name(int32_t color, char out[COLOR_NAME_BYTES]);
/* False, after an error on that line, unless `text` is a colour. */
bool color_parse(const char *text, int line, int32_t *out, struct diag *diag);

#endif
