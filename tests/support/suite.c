/* suite.c - the main function of every test program. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* The time-out is only there to end a hang, so it allows for a very slow builder. */
enum { TIMEOUT_SECONDS = 600, AUTOMAKE_SKIP_STATUS = 77 };

Suite *suite_of(const char *name, const TTest *const *tests) {
    Suite *suite = suite_create(name);
    for (; *tests; tests++) {
        /* A case for each test lets CK_RUN_CASE pick one by its name. */
        TCase *test_case = tcase_create((*tests)->name);
        tcase_set_timeout(test_case, TIMEOUT_SECONDS);
        tcase_add_test(test_case, *tests);
        suite_add_tcase(suite, test_case);
    }
    return suite;
}

void suite_skip(const char *reason) {
    printf("Skipped: %s\n", reason);
    exit(AUTOMAKE_SKIP_STATUS);
}

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
