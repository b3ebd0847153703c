/* party.c - the party and the box, and what can be done with a creature in either. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/party.h"

#include "base/utf8.h"
#include "game/adventure/party.h"
#include "text/battle_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/giving.h"
#include "ui/screens/adventure/roster.h"
#include "ui/screens/adventure/summary.h"
#include "ui/screens/popup.h"
#include "ui/screens/question.h"
#include "ui/send.h"

enum task {
    TASK_SUMMARY,
    TASK_LEAD,
    TASK_SWAP,
    TASK_NAME,
    TASK_MOVE_ACROSS,
    TASK_RELEASE,
    TASK_GIVE,
    TASK_TAKE
};

static void swap_with(struct ui *ui, struct browser_line line) {
    browser_finish(ui, (struct command){COMMAND_SWAP, {line.focus.member, line.id}}, 1);
}

/* A deposit goes to the end of the box, so the other's place there stays as it is. */
static void exchange_with(struct ui *ui, struct browser_line line) {
    if (send_command(ui, (struct command){COMMAND_DEPOSIT, {line.id}}) == REFUSAL_NONE)
        browser_finish(ui, (struct command){COMMAND_WITHDRAW, {line.focus.member}}, 1);
}

static const struct browser swap_browser = {ROSTER_OF_PARTY, .draw_line = roster_draw_line,
                                            .choose = swap_with};

static const struct browser exchange_browser = {ROSTER_OF_PARTY, .draw_line = roster_draw_line,
                                                .choose = exchange_with};

/* The question has closed, so the party is on top again, with the creature still selected. */
static const char *accept_nickname(struct ui *ui, const char *nickname) {
    int member = ui_scroll(ui)->selected;
    struct creature trial = ui_game(ui)->adventure.player.party[member];
    if (!creature_set_nickname(&trial, nickname))
        return _("That nickname cannot be used.");
    struct command name = {COMMAND_NAME, {member}};
    do
        name.arguments[2] = *nickname ? utf8_next(&nickname) : 0;
    while (send_command(ui, name) == REFUSAL_NONE && *nickname && ++name.arguments[1]);
    return NULL;
}

static void release_if_sure(struct ui *ui, struct focus focus, int sure) {
    if (sure)
        send_command(ui, (struct command){focus.boxed ? COMMAND_RELEASE_BOXED : COMMAND_RELEASE,
                                          {focus.member}});
}

static void ask_about_release(struct ui *ui, struct focus focus) {
    struct popup popup = {.focus = focus, .chosen = release_if_sure};
    char title[PHRASE_BYTES] = "";
    sentence_add(title, sizeof title, _("Release %s for good?"),
                 creature_name(focus_creature(ui_game(ui), focus)));
    /* TRANSLATORS: The two answers to whether to release a creature. */
    popup_ask(ui, popup, title, _("Keep"), _("Release"));
}

static void do_task(struct ui *ui, struct focus focus, int task) {
    const struct creature *creature = focus_creature(ui_game(ui), focus);
    switch ((enum task)task) {
    case TASK_SUMMARY:
        summary_open(ui, focus);
        break;
    case TASK_LEAD:
        ui_scroll(ui)->selected = 0;
        send_command(ui, (struct command){COMMAND_SWAP, {focus.member, 0}});
        break;
    case TASK_SWAP:
        browser_open(ui, &swap_browser, focus, _("Who swaps places with %s?"),
                     creature_name(creature));
        break;
    case TASK_NAME:
        question_open(
            ui, (struct question){_("Nickname"), _("Leave it empty for the name of the species."),
                                  creature->nickname, NICKNAME_CHARACTERS, accept_nickname});
        break;
    case TASK_MOVE_ACROSS:
        if (focus.boxed && ui_game(ui)->adventure.player.party_count == PARTY_MAX)
            browser_open(ui, &exchange_browser, (struct focus){.member = focus.member},
                         _("Who swaps places with %s?"), creature_name(creature));
        else
            send_command(ui, (struct command){focus.boxed ? COMMAND_WITHDRAW : COMMAND_DEPOSIT,
                                              {focus.member}});
        break;
    case TASK_GIVE:
        giving_open_for_creature(ui, focus);
        break;
    case TASK_TAKE:
        send_command(
            ui, (struct command){focus.boxed ? COMMAND_TAKE_BOXED : COMMAND_TAKE, {focus.member}});
        break;
    case TASK_RELEASE:
        ask_about_release(ui, focus);
        break;
    }
}

static void offer_tasks(struct ui *ui, struct browser_line line) {
    bool boxed = line.focus.boxed;
    struct popup popup = {.focus = {.member = line.id, .boxed = boxed}, .chosen = do_task};
    if (boxed)
        popup_add(&popup, TASK_MOVE_ACROSS, _("Take from the box"));
    popup_add(&popup, TASK_SUMMARY, _("Summary"));
    if (!boxed)
        popup_add(&popup, TASK_NAME, _("Nickname"));
    if (!boxed && ui_game(ui)->adventure.player.party_count > 1) {
        popup_add(&popup, TASK_LEAD, _("Lead the party"));
        popup_add(&popup, TASK_SWAP, _("Swap places"));
    }
    if (!boxed && ui_game(ui)->phase == PHASE_CENTER)
        popup_add(&popup, TASK_MOVE_ACROSS, _("Put in the box"));
    if (ui_game(ui)->phase == PHASE_CENTER)
        popup_add(&popup, TASK_RELEASE, _("Release"));
    const struct creature *creature = focus_creature(ui_game(ui), popup.focus);
    popup_add(&popup, TASK_GIVE, _("Give an item"));
    if (creature->item != ITEM_NONE)
        popup_add(&popup, TASK_TAKE, _("Take its item"));
    popup_open(ui, &popup, creature_name(creature));
}

void party_open(struct ui *ui) {
    static const struct browser browser = {ROSTER_OF_PARTY, .draw_line = roster_draw_line,
                                           .choose = offer_tasks};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Party"));
}

void box_open(struct ui *ui) {
    static const struct browser browser = {.verb = N_("choose"),
                                           .empty = N_("The box is empty."),
                                           .list_columns = ROSTER_COLUMNS,
                                           .collect = roster_collect,
                                           .draw_line = roster_draw_line,
                                           .draw_detail = roster_draw_detail,
                                           .choose = offer_tasks};
    browser_open(ui, &browser, (struct focus){.boxed = true}, "%s", _("Box"));
}

static void deposit(struct ui *ui, struct browser_line line) {
    do_task(ui, (struct focus){.member = line.id}, TASK_MOVE_ACROSS);
}

void deposit_open(struct ui *ui) {
    static const struct browser browser = {ROSTER_OF_PARTY, .draw_line = roster_draw_line,
                                           .choose = deposit};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Put in the box"));
}
