/* home.h - the scratch home directory of the running test. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_HOME_H
#define POKEROGUEC_TESTS_SUPPORT_HOME_H

#define CHOSEN_SETTINGS ".local/share/pokeroguec/settings.cfg"

enum { HOME_PATH_BYTES = 1024 };
struct home_path {
    char text[HOME_PATH_BYTES];
};

/* It is made at the first call and removed when the test passes. */
const char *home_folder(void);
struct home_path home_path(const char *name);
/* `name` is relative to the home; the folders on the way are made. */
void home_write(const char *name, const char *text);

#endif
