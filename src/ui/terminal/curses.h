/* curses.h - the wide-character curses, wherever this system keeps its header. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_CURSES_H
#define POKEROGUEC_UI_TERMINAL_CURSES_H

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
/* Macros such as move, erase and timeout would rewrite our own names. */
#define NCURSES_NOMACROS 1

#if defined HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#elif defined HAVE_NCURSES_H
#include <ncurses.h>
#else
#include <curses.h>
#endif

#endif
