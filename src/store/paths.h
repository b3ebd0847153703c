/* paths.h - where the program's files are. The caller frees each path. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_PATHS_H
#define POKEROGUEC_STORE_PATHS_H
#include <stdbool.h>
#include <stddef.h>

enum { PATHS_NUMBER_MAX = 9999 };

char *paths_join(const char *folder, const char *name);
/* The first `length` bytes of `path`, then `word`, then "-NUMBER" unless that is 1, then `suffix`.
 */
char *paths_numbered(const char *path, size_t length, const char *word, int number,
                     const char *suffix);
/* The first of those that nothing has yet; NULL if all up to PATHS_NUMBER_MAX are taken. */
char *paths_unused(const char *path, size_t length, const char *word, const char *suffix);
/* What `path` names once symbolic links are followed, even if that does not exist yet. */
char *paths_follow(const char *path);
/* With the home folder in place of a leading ~, as a shell has it. */
char *paths_expand_tilde(const char *path);
/* The config that exists, else where one would be read from; NULL with no home. */
char *paths_config(void);
/* `name` in the player's own folder, which may not exist yet; NULL with no home. */
char *paths_user_data(const char *name);
/* `name` among the installed data, for which POKEROGUEC_DATADIR may stand in. */
char *paths_shipped(const char *name);

/* Makes whatever folders are missing, and leaves the cause of a failure in errno. */
bool paths_make_folder_for(const char *file);

#endif
