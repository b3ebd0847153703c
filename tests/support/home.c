/* home.c - the scratch home directory of the running test. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/home.h"

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { OPEN_FOLDERS_MAX = 16 };

static struct home_path home;

static struct home_path join(const char *folder, const char *name) {
    struct home_path path;
    ck_assert_int_lt(snprintf(path.text, sizeof path.text, "%s/%s", folder, name), HOME_PATH_BYTES);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_home(void) {
    nftw(home.text, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
}

const char *home_folder(void) {
    if (!home.text[0]) {
        const char *parent = getenv("TMPDIR");
        home = join(parent && *parent == '/' ? parent : "/tmp", "pokeroguec-XXXXXX");
        ck_assert_ptr_nonnull(mkdtemp(home.text));
        atexit(remove_home);
    }
    return home.text;
}

struct home_path home_path(const char *name) {
    return join(home_folder(), name);
}

void home_write(const char *name, const char *text) {
    struct home_path path = home_path(name);
    for (char *slash = path.text + strlen(home_folder()); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", name);
}
