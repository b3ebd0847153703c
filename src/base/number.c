/* number.c - whole numbers from text that must be nothing else. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/number.h"

bool number_parse_u64(const char *text, uint64_t *out) {
    uint64_t value = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    } while (*++text);
    *out = value;
    return true;
}

bool number_parse_int(const char *text, int low, int high, int *out) {
    bool negative = *text == '-';
    uint64_t size = 0;
    if (!number_parse_u64(text + (negative || *text == '+'), &size) || size > INT64_MAX)
        return false;
    int64_t value = negative ? -(int64_t)size : (int64_t)size;
    if (value < low || value > high)
        return false;
    *out = (int)value;
    return true;
}
