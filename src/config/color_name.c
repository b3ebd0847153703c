/* color_name.c - colours as the config spells them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/color_name.h"

#include "base/number.h"
#include "syntax/value.h"
#include "syntax/word.h"

#include <stdio.h>
#include <stdlib.h>

enum { GRAY = 8, NAMED_COLORS = 16, RGB_DIGITS = 6 };

/* The named colours by number, then the default, then the other names of bright_black. */
static const char *const names[] = {"black",        "red",
                                    "green",        "yellow",
                                    "blue",         "magenta",
                                    "cyan",         "white",
                                    "bright_black", "bright_red",
                                    "bright_green", "bright_yellow",
                                    "bright_blue",  "bright_magenta",
                                    "bright_cyan",  "bright_white",
                                    "default",      "gray",
                                    "grey"};

void color_name(int32_t color, char out[COLOR_NAME_BYTES]) {
    if (color >= COLOR_RGB)
        snprintf(out, COLOR_NAME_BYTES, "#%06x", (unsigned)(color - COLOR_RGB));
    else if (color >= NAMED_COLORS)
        snprintf(out, COLOR_NAME_BYTES, "%d", color);
    else
        snprintf(out, COLOR_NAME_BYTES, "%s", names[color == COLOR_DEFAULT ? NAMED_COLORS : color]);
}

bool color_parse(const char *text, int line, int32_t *out, struct diag *diag) {
    int index = vocabulary_find(VOCABULARY(names, NOUN_COLOR), text);
    int number = 0;
    if (index != VOCABULARY_UNKNOWN) {
        *out = index < NAMED_COLORS ? index : index == NAMED_COLORS ? COLOR_DEFAULT : GRAY;
        return true;
    }
    if (number_parse_int(text, 0, COLOR_LAST_NUMBER, &number)) {
        *out = number;
        return true;
    }
    if (*text == '#' && word_hex_digits(text + 1, RGB_DIGITS) == RGB_DIGITS &&
        !text[1 + RGB_DIGITS]) {
        *out = COLOR_RGB | (int32_t)strtol(text + 1, NULL, 16);
        return true;
    }
    const char *meant = vocabulary_nearest(VOCABULARY(names, NOUN_COLOR), text);
    if (meant)
        vocabulary_report_slip(NOUN_COLOR, text, meant, line, diag);
    else if (word_is_letter(*text) && word_hex_digits(text, RGB_DIGITS) < RGB_DIGITS)
        diag_error(
            diag, line, 0,
            N_("unknown colour '%s'; give a number from 0 to 255, \"#rrggbb\", or one of %s"),
            word_excerpt(text).text, "black, red, green, yellow, blue, magenta, cyan, white, gray");
    else
        diag_error(diag, line, 0,
                   N_("a colour must be a name, a number from 0 to 255 or \"#rrggbb\", not '%s'"),
                   word_excerpt(text).text);
    return false;
}
