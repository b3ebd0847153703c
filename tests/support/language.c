/* language.c - translations on any builder, whichever locales it has. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/language.h"

#include "store/file.h"
#include "tests/support/home.h"
#include "text/translate.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>

static const char *spoken;

bool language_is_built(const char *code) {
#ifdef ENABLE_NLS
    const char *folder = getenv("POKEROGUEC_LOCALEDIR");
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s/LC_MESSAGES/" PACKAGE ".mo", folder ? folder : LOCALEDIR,
             code);
    return file_exists(path);
#else
    (void)code;
    return false;
#endif
}

void language_speak(const char *code) {
    spoken = code;
    setenv("LOCPATH", home_path(".locales").text, 1);
    language_export();
    ck_assert_int_eq(
        system("LC_ALL=C sh \"${TOP_SRCDIR-.}/tests/make-locale\" \"$LOCPATH\" \"$LC_MESSAGES\""),
        0);
    translate_init();
}

void language_export(void) {
    unsetenv("LANG");
    unsetenv("LANGUAGE");
    if (spoken) {
        unsetenv("LC_ALL");
        setenv("LC_CTYPE", "C.UTF-8", 1);
        setenv("LC_MESSAGES", spoken, 1);
    } else {
        setenv("LC_ALL", "C.UTF-8", 1);
    }
}
