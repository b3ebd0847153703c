/* arguments.h - reading a command line, with errors that name the cause. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_ARGUMENTS_H
#define POKEROGUEC_CLI_ARGUMENTS_H
#include "cli/report.h"

#include <getopt.h>
#include <stdbool.h>
#include <stdint.h>

enum { ARGUMENTS_END = -1, ARGUMENTS_WRONG = '?' };

/* getopt_long for a command's own long options. A wrong one is reported here and gives
 * ARGUMENTS_WRONG. --version, which every command takes, is answered here and ends the program. */
int arguments_next(int argc, char **argv, const struct option *own);
/* Whether `fewest` to `most` operands follow the options, from argv[optind] on; reports if not. */
bool arguments_expect(int argc, char **argv, int fewest, int most);

/* Both of those, for a command whose only option is --help. False if the command is over, with
 * that `status`. */
bool arguments_plain(int argc, char **argv, int fewest, int most, const char *usage,
                     enum exit_status *status);

/* Each reports a bad `text` as the value of `name`, such as "--runs", and returns false. */
bool arguments_int(const char *name, const char *text, int low, int high, int *out);
bool arguments_seed(const char *text, uint64_t *out);
/* The index of `text` among `count` words. */
bool arguments_word(const char *name, const char *text, const char *const *words, int count,
                    int *out);

/* Reports an empty file name as the value of `option`, such as "level". */
bool arguments_path(const char *option, const char *text);
/* The same for --record, whose file must not exist. */
bool arguments_record(const char *path);

#endif
