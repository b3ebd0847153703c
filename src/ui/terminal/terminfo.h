/* terminfo.h - what the terminal's description says, once curses has loaded it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_TERMINFO_H
#define POKEROGUEC_UI_TERMINAL_TERMINFO_H
#include "base/bytes.h"
#include "ui/terminal/sequences.h"

enum { TERMINFO_KEYS_MAX = 32 };

/* NULL if the terminal lacks that capability. */
const char *terminfo_string(const char *name);
/* Appends the capability, if there is one, as bytes that can be written as they are. */
void terminfo_append(struct bytes *bytes, const char *name);
/* Curses will send nothing for that capability. */
void terminfo_silence(const char *name);
/* The texts last as long as the curses screen. */
void terminfo_keys(struct key_sequence out[TERMINFO_KEYS_MAX]);

#endif
