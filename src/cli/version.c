/* version.c - what --version prints. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/version.h"

#include "game/game.h"
#include "text/display.h"
#include "text/translate.h"

void version_print(void) {
    puts(PACKAGE_STRING);
    display_print(stdout, _("Rules version %d\n"), RULES_VERSION);
    puts("Copyright (C) 2026 The pokeroguec developers");
    display_print(stdout, "%s",
                  _("License GPLv3+: GNU GPL version 3 or later "
                    "<https://gnu.org/licenses/gpl.html>.\n"
                    "This is free software: you are free to change and redistribute it.\n"
                    "There is NO WARRANTY, to the extent permitted by law.\n"));
}
