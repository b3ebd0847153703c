/* check_sprites.h - what `check-config` says about a folder of sprites. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_CHECK_SPRITES_H
#define POKEROGUEC_CLI_CHECK_SPRITES_H

/* Reads them all. Prints the count as a comment of the config, and each fault as a warning. */
void check_sprites(const char *folder);

#endif
