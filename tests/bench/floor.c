/* floor.c - the least that an ncurses game can do: h and l move an @, and t shows a menu. */
#include "ui/terminal/curses.h"

enum { ROW = 10, ESCAPE = 0x1b };

int main(void) {
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    for (int x = COLS / 2, key = 0; key != ERR && key != 'Q'; key = getch()) {
        mvaddch(ROW, x, ' ');
        x += (key == 'l') - (key == 'h');
        mvaddch(ROW, x, '@');
        if (key == 't' || key == ESCAPE)
            mvaddstr(0, 0, key == 't' ? "A menu" : "      ");
    }
    endwin();
    return 0;
}
