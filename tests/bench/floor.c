/* floor.c - the least that an ncurses game can do: h and l move an @, and t shows a menu. With
 * --crowd, coloured letters step beside it, which is the least for a game with others about. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/curses.h"

#include <string.h>

enum { ROW = 10, ESCAPE = 0x1b, CROWD = 8, GRASS_PAIR = 1, CROWD_PAIR = 2 };

static void draw_crowd(int x, chtype look) {
    for (int i = 0; i < CROWD; i++)
        mvaddch(ROW + 1 + i, x + (i % 2 ? i : -i) * 4, look);
}

int main(int argc, char **argv) {
    bool crowded = argc > 1 && strcmp(argv[1], "--crowd") == 0;
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    if (crowded) {
        start_color();
        use_default_colors();
        init_pair(GRASS_PAIR, COLOR_GREEN, -1);
        init_pair(CROWD_PAIR, COLOR_RED, -1);
    }
    for (int x = COLS / 2, key = 0; key != ERR && key != 'Q'; key = getch()) {
        mvaddch(ROW, x, ' ');
        if (crowded)
            draw_crowd(x, '.' | (chtype)COLOR_PAIR(GRASS_PAIR));
        x += (key == 'l') - (key == 'h');
        mvaddch(ROW, x, '@');
        if (crowded)
            draw_crowd(x, 'r' | (chtype)COLOR_PAIR(CROWD_PAIR) | A_BOLD);
        if (key == 't' || key == ESCAPE)
            mvaddstr(0, 0, key == 't' ? "A menu" : "      ");
    }
    endwin();
    return 0;
}
