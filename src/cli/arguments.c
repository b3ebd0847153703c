/* arguments.c - reading a command line, with errors that name the cause. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/arguments.h"

#include "base/number.h"
#include "cli/version.h"
#include "store/file.h"
#include "syntax/word.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_LIST_BYTES = 512, OPTIONS_MAX = 32, VERSION_OPTION = 0x100 };

static const struct option *option_with_value(const struct option *options, int value) {
    while (options->name && options->val != value)
        options++;
    return options->name ? options : NULL;
}

/* Lists the options that a word such as --co=x could be short for, and counts them. */
static int list_meanings(const struct option *options, const char *word,
                         char list[WORD_LIST_BYTES]) {
    int count = 0;
    size_t length = strcspn(word, "=");
    for (; options->name && length > strlen("--"); options++) {
        char spelt[WORD_LIST_BYTES];
        snprintf(spelt, sizeof spelt, "--%s", options->name);
        if (strncmp(spelt, word, length) == 0) {
            sentence_add_item(list, WORD_LIST_BYTES, ",", spelt);
            count++;
        }
    }
    return count;
}

static void add_version(const struct option *own, struct option options[OPTIONS_MAX]) {
    int count = 0;
    for (; own[count].name; count++) {
        assert(count + 2 < OPTIONS_MAX);
        options[count] = own[count];
    }
    options[count] = (struct option){"version", no_argument, NULL, VERSION_OPTION};
    options[count + 1] = (struct option){0};
}

int arguments_next(int argc, char **argv, const struct option *own) {
    struct option options[OPTIONS_MAX];
    add_version(own, options);
    opterr = 0;
    int option = getopt_long(argc, argv, ":", options, NULL);
    if (option == VERSION_OPTION) {
        version_print();
        exit((int)report_output_failure(STATUS_OK));
    }
    if (option != '?' && option != ':')
        return option;

    const char *word = argv[optind - 1];
    const struct option *known = option_with_value(options, optopt);
    char meanings[WORD_LIST_BYTES] = "";
    if (option == ':' && known)
        report(_("--%s needs a value"), known->name);
    else if (known && strncmp(word, "--", 2) == 0 && strchr(word, '='))
        report(_("--%s takes no value"), known->name);
    else if (optopt)
        report(_("unknown option '%s'; --help lists the options"),
               display_bytes((char[]){'-', (char)optopt, 0}).text);
    else if (list_meanings(options, word, meanings) > 1)
        report(_("option '%s' is ambiguous; it could be %s"), display_bytes(word).text, meanings);
    else
        report(_("unknown option '%s'; --help lists the options"), display_bytes(word).text);
    return ARGUMENTS_WRONG;
}

bool arguments_expect(int argc, char **argv, int fewest, int most) {
    int count = argc - optind;
    if (count < fewest)
        report(_("an argument is missing; see 'pokeroguec %s --help'"), argv[0]);
    else if (count > most)
        report(_("unexpected argument '%s'; see --help"), display_bytes(argv[optind + most]).text);
    return count >= fewest && count <= most;
}

bool arguments_plain(int argc, char **argv, int fewest, int most, const char *usage,
                     enum exit_status *status) {
    static const struct option options[] = {{"help", no_argument, NULL, 'h'}, {0}};
    int option = arguments_next(argc, argv, options);
    if (option == 'h')
        display_print(stdout, "%s", usage);
    *status = option == 'h' ? STATUS_OK : STATUS_BAD_INPUT;
    return option == ARGUMENTS_END && arguments_expect(argc, argv, fewest, most);
}

bool arguments_int(const char *name, const char *text, int low, int high, int *out) {
    if (number_parse_int(text, low, high, out))
        return true;
    report(_("%s must be a whole number from %d to %d, not '%s'"), name, low, high,
           display_bytes(text).text);
    return false;
}

bool arguments_seed(const char *text, uint64_t *out) {
    if (number_parse_u64(text, out))
        return true;
    report(_("--seed must be a whole number from 0 to 18446744073709551615, not '%s'"),
           display_bytes(text).text);
    return false;
}

bool arguments_path(const char *option, const char *text) {
    if (!*text)
        report(_("--%s needs a value"), option);
    return *text != '\0';
}

bool arguments_record(const char *path) {
    if (!file_exists(path))
        return arguments_path("record", path);
    report(_("%s already exists, and --record never overwrites a file"), display_bytes(path).text);
    return false;
}

bool arguments_word(const char *name, const char *text, const char *const *words, int count,
                    int *out) {
    char list[WORD_LIST_BYTES] = "";
    for (int i = 0; i < count; i++) {
        if (word_equal(text, words[i])) {
            *out = i;
            return true;
        }
        sentence_add_item(list, sizeof list, ",", words[i]);
    }
    report(_("%s must be one of %s, not '%s'"), name, list, display_bytes(text).text);
    return false;
}
