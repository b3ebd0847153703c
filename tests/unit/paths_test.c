/* paths_test.c - where files are looked for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "store/level_file.h"
#include "store/paths.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <errno.h>

static void assert_path(char *path, const char *expected) {
    ck_assert_pstr_eq(path, expected);
    free(path);
}

START_TEST(the_players_data_is_under_an_absolute_xdg_folder_or_the_home) {
    setenv("HOME", "/h/", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_path(paths_user_data("levels"), "/data/pokeroguec/levels");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_path(paths_user_data("levels"), "/h/.local/share/pokeroguec/levels");
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
    assert_path(paths_user_data("levels"), NULL);
    assert_path(paths_config(), NULL);
}
END_TEST

START_TEST(shipped_data_is_where_it_was_installed_unless_told_otherwise) {
    setenv("POKEROGUEC_DATADIR", "data", 1);
    assert_path(paths_shipped("levels"), "data/levels");
    unsetenv("POKEROGUEC_DATADIR");
    assert_path(paths_shipped("levels"), PKGDATADIR "/levels");
}
END_TEST

START_TEST(missing_folders_are_made_and_a_file_in_the_way_is_the_cause) {
    ck_assert(paths_make_folder_for(home_path("a/b/file").text));
    ck_assert(file_exists(home_path("a/b").text) && !file_exists(home_path("a/b/file").text));
    ck_assert(paths_make_folder_for(home_path("a/b/other").text));
    home_write("a/plain", "");
    bool made = paths_make_folder_for(home_path("a/plain/c/file").text);
    int cause = errno;
    ck_assert(!made);
    ck_assert_int_eq(cause, ENOTDIR);
}
END_TEST

START_TEST(a_level_is_named_after_its_file) {
    home_write("my.levels/v1.2\x1b.level", "@.");
    struct diag diag = {0};
    struct level *level = level_file_read(home_path("my.levels/v1.2\x1b.level").text, &diag);
    ck_assert_ptr_nonnull(level);
    ck_assert_str_eq(level->name, "v1.2?");
    level_free(level);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("paths", the_players_data_is_under_an_absolute_xdg_folder_or_the_home,
                 shipped_data_is_where_it_was_installed_unless_told_otherwise,
                 missing_folders_are_made_and_a_file_in_the_way_is_the_cause,
                 a_level_is_named_after_its_file);
}
