/* profile_file.c - keeping the profile in the data folder. */
#include "profile/profile.h"
#include "profile/profile_format.h"
#include "store/paths.h"

#include <stdlib.h>

void profile_load(struct profile *out, struct diag *diag) {
    *out = (struct profile){0};
    struct diag unheard = {0};
    char *path = paths_user_data("profile");
    if (path)
        kept_file_read(path, &profile_format, out, diag ? diag : &unheard);
    free(path);
    diag_free(&unheard);
}
