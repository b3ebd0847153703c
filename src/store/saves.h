/* saves.h - the run files that the program names for itself. The caller frees each path. */
#ifndef POKEROGUEC_STORE_SAVES_H
#define POKEROGUEC_STORE_SAVES_H
#include <stdbool.h>
#include <stdint.h>

/* A path in the saves folder, without its suffix, for a game that starts now; NULL with no home. */
char *saves_new_stem(uint64_t seed);
/* The save that was played last of those that can go on, or NULL. It reads only the last few
 * bytes of each. */
char *saves_newest_unfinished(void);
/* Copies the first `length` bytes of a damaged run to a new file beside it, which then stands in
 * for it among the saves. NULL on failure, with the cause in errno. */
char *saves_recover(const char *path, int64_t length);

#endif
