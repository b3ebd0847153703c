/* creature_card.h - a creature's facts and moves, a line at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_CREATURE_CARD_H
#define POKEROGUEC_UI_WIDGETS_CREATURE_CARD_H
#include "battle/creature.h"
#include "ui/widgets/canvas.h"

/* A line is whole in this many columns; in fewer, the bar and then the name give way. */
enum { CARD_MEMBER_COLUMNS = 58, CARD_MOVE_COLUMNS = 52 };

/* Where a function takes a `style`, STYLE_TEXT lets each part have its own colour, and any other,
 * such as list_line's for the selection, is used for the whole line. */
static inline enum style card_part_style(enum style line, enum style own) {
    return line == STYLE_TEXT ? own : line;
}

enum style card_type_style(int type);
enum style card_hp_style(int hp, int max_hp);
/* Such as "SpA". */
const char *card_stat_tag(int stat);

/* Each of these returns the columns used. */
int card_types(struct canvas *canvas, int x, int y, int columns, enum style style,
               const uint8_t types[2]);
int card_types_columns(const uint8_t types[2]);
int card_level(struct canvas *canvas, int x, int y, enum style style, int level);
/* A short tag such as PSN, or one for having fainted; nothing for a creature that is well. */
int card_status(struct canvas *canvas, int x, int y, enum style style, int status, int hp);

/* [====--], brackets included in `columns`. Only 0 is empty, and only `max_hp` is full. */
void card_hp_bar(struct canvas *canvas, int x, int y, int columns, int hp, int max_hp);
/* The same in any style, for experience or a stat. */
void card_bar(struct canvas *canvas, int x, int y, int columns, enum style style, int value,
              int most);
/* How many cells of such a bar are filled. */
int card_bar_cells(int columns, int value, int most);

/* The HP bar, with the numbers and the status after it. */
void card_hp_line(struct canvas *canvas, int x, int y, int bar_columns, int hp, int max_hp,
                  int status);
/* Name, level, HP bar and numbers, status. */
void card_member_line(struct canvas *canvas, int x, int y, int columns, enum style style,
                      const struct creature *creature);
/* Name, type, power, accuracy, PP. With a negative `pp` it shows only the move's full PP. */
void card_move_line(struct canvas *canvas, int x, int y, int columns, enum style style, int move,
                    int pp);
/* The labels that go above those lines. */
void card_move_heading(struct canvas *canvas, int x, int y, int columns);

#endif
