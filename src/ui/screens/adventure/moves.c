/* moves.c - choosing a move: one to remember, to forget or to refill. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/moves.h"

#include "battle/growth.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/roster.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/species_card.h"

static struct command command_for(struct focus focus, int slot) {
    return focus.item == ITEM_NONE
               ? (struct command){COMMAND_REMIND, {focus.member, focus.move, slot}}
               : (struct command){COMMAND_USE, {focus.item, focus.member, slot}};
}

/* Returns the rows used. */
static int draw_move(struct canvas *canvas, struct area area, enum style style, int move) {
    char description[DESCRIPTION_BYTES];
    describe_move(move, description, sizeof description);
    card_move_line(canvas, area.x, area.y, CARD_MOVE_COLUMNS, style, move, -1);
    return 1 + canvas_wrapped(canvas,
                              (struct area){area.x, area.y + 1, area.columns, area.rows - 1},
                              STYLE_HINT, description);
}

static void draw_learner(struct ui *ui, struct area side, struct area *below, struct focus focus) {
    species_card_portrait(&ui->canvas, side, focus_creature(ui_game(ui), focus)->species);
    card_move_heading(&ui->canvas, below->x, below->y++, CARD_MOVE_COLUMNS);
    below->rows--;
}

static int collect_slots(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    int count = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (focus_creature(game, focus)->moves[slot] != MOVE_NONE)
            ids[count++] = slot;
    return count;
}

static void draw_slot(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    const struct creature *creature = focus_creature(ui_game(ui), line.focus);
    card_move_line(&ui->canvas, area.x, area.y, area.columns, style, creature->moves[line.id],
                   creature->pp[line.id]);
}

/* The new move goes under the old one, for comparison. */
static void draw_slot_detail(struct ui *ui, struct area side, struct area below,
                             struct browser_line line) {
    draw_learner(ui, side, &below, line.focus);
    struct area old = {below.x, below.y, below.columns,
                       line.focus.move ? below.rows / 2 : below.rows};
    draw_move(&ui->canvas, old, STYLE_TEXT,
              focus_creature(ui_game(ui), line.focus)->moves[line.id]);
    if (line.focus.move)
        draw_move(&ui->canvas,
                  (struct area){below.x, below.y + old.rows, below.columns, below.rows - old.rows},
                  STYLE_GOOD, line.focus.move);
}

static void choose_slot(struct ui *ui, struct browser_line line) {
    browser_finish(ui, command_for(line.focus, line.id), 2);
}

#define SLOT_BROWSER                                                                               \
    .verb = N_("choose"), .keyed = true, .list_columns = ROSTER_COLUMNS, .collect = collect_slots, \
    .draw_line = draw_slot, .draw_detail = draw_slot_detail, .choose = choose_slot

void slots_settle(struct ui *ui, struct focus focus) {
    static const struct browser refilling = {SLOT_BROWSER},
                                forgetting = {SLOT_BROWSER, .is_final = true};
    int free_slot = slot_of_move(focus_creature(ui_game(ui), focus)->moves, MOVE_NONE);
    if (focus.move == MOVE_NONE)
        browser_open(ui, &refilling, focus, "%s", _("Refill which move?"));
    else if (free_slot < 0)
        browser_open(ui, &forgetting, focus, _("Forget which move to learn %s?"),
                     dex_name(DEX_MOVE, focus.move));
    else
        browser_finish(ui, command_for(focus, free_slot), 1);
}

static int collect_forgotten(const struct game *game, struct focus focus,
                             int ids[BROWSER_LINES_MAX]) {
    uint16_t moves[LESSONS_MAX];
    int count = growth_new_moves(focus_creature(game, focus), 0, moves);
    for (int i = 0; i < count; i++)
        ids[i] = moves[count - 1 - i];
    return count;
}

static void draw_forgotten(struct ui *ui, struct area area, enum style style,
                           struct browser_line line) {
    card_move_line(&ui->canvas, area.x, area.y, area.columns, style, line.id, -1);
}

static void draw_forgotten_detail(struct ui *ui, struct area side, struct area below,
                                  struct browser_line line) {
    draw_learner(ui, side, &below, line.focus);
    draw_move(&ui->canvas, below, STYLE_TEXT, line.id);
}

static void remind(struct ui *ui, struct browser_line line) {
    line.focus.move = line.id;
    slots_settle(ui, line.focus);
}

static void choose_learner(struct ui *ui, struct browser_line line) {
    static const struct browser browser = {.verb = N_("choose"),
                                           .empty = N_("It has no move to remember."),
                                           .list_columns = ROSTER_COLUMNS,
                                           .collect = collect_forgotten,
                                           .draw_line = draw_forgotten,
                                           .draw_detail = draw_forgotten_detail,
                                           .choose = remind};
    browser_open(ui, &browser, (struct focus){.member = line.id},
                 _("Which move should %s remember?"),
                 creature_name(&ui_game(ui)->adventure.player.party[line.id]));
}

void reminder_open(struct ui *ui) {
    static const struct browser browser = {ROSTER_OF_PARTY, .draw_line = roster_draw_line,
                                           .choose = choose_learner};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Move reminder"));
}
