/* suite.h - what each test program is made of. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_SUITE_H
#define POKEROGUEC_TESTS_SUPPORT_SUITE_H
#include <check.h>
#include <stddef.h>

/* Each NAME_test.c is one program, and defines this as `return SUITE("name", test, ...);`. */
Suite *test_suite(void);

#define SUITE(name, ...) suite_of(name, (const TTest *[]){__VA_ARGS__, NULL})
Suite *suite_of(const char *name, const TTest *const *tests);

/* For test_suite, when the machine lacks what the tests need: the program shows as skipped. */
_Noreturn void suite_skip(const char *reason);

#endif
