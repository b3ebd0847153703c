/* latin1_test.c - a terminal whose encoding is not UTF-8. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <unistd.h>

START_TEST(keys_and_text_are_in_the_encoding_of_the_locale_and_the_config_in_utf8) {
    ck_assert_int_eq(chdir(home_folder()), 0);
    ck_assert_int_eq(system("localedef -i en_US -f ISO-8859-1 ./en_US.ISO-8859-1"), 0);
    char folder[HOME_PATH_BYTES + sizeof "LOCPATH="];
    snprintf(folder, sizeof folder, "LOCPATH=%s", home_folder());
    struct pty *pty =
        pty_start((struct launch){.arguments = ALONE,
                                  .environment = WORDS(folder, "LC_ALL=en_US.ISO-8859-1"),
                                  .config = "keys = { up = \"é\"; };"});
    classic_assert_step(pty, "\351", DIRECTION_UP);
    pty_type(pty, "?");
    ck_assert(pty_has_sent(pty, "Pok\351mart"));
    pty_close(pty);

    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("dex", "Pok\351 Ball"),
                                    .environment = WORDS(folder, "LC_ALL=en_US.ISO-8859-1")});
    assert_contains(outcome.out, "Pok\351 Ball (item)");
    outcome_free(&outcome);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
#ifndef __GLIBC__
    suite_skip("only glibc can be given a locale in Latin-1");
#endif
    if (access("/usr/share/i18n/locales/en_US", R_OK) != 0)
        suite_skip("the sources of glibc's locales are missing");
    return SUITE("latin-1", keys_and_text_are_in_the_encoding_of_the_locale_and_the_config_in_utf8);
}
