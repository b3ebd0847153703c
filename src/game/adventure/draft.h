/* draft.h - the player's drafts: who offers one, and what can be done with it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DRAFT_H
#define POKEROGUEC_GAME_ADVENTURE_DRAFT_H
#include "game/game.h"

/* Leaves a draft pending, with `charm` among its cards unless that is CHARM_NONE or carried. If one
 * is pending already, the better grade counts. After a battle, call it before aftermath_settle. */
void draft_open(struct adventure *adventure, enum draft_grade grade, int charm);
/* The same away from a battle: asks at once, and then returns to the present phase. */
void draft_open_now(struct game *game, enum draft_grade grade, int charm, struct events *events);
/* Opens the draft, if any, that the opponent who has just been beaten or caught owes. */
void draft_after_win(struct game *game, struct events *events);
/* On entering PHASE_REWARD. */
void draft_deal(struct adventure *adventure);

/* That ordinary trainers will offer before the next badge. */
int draft_count_left(const struct adventure *adventure);
/* Of the open draft: what taking no card pays, and what three others cost. */
int draft_pass_money(const struct adventure *adventure);
int draft_reroll_price(const struct adventure *adventure);
/* Whether taking that card means giving a charm up. */
bool draft_needs_room(const struct adventure *adventure, int card);

/* COMMAND_PICK, GO_ON and REROLL in PHASE_REWARD. */
enum refusal draft_check(const struct adventure *adventure, struct command command);
void draft_answer(struct adventure *adventure, struct command command, struct events *events);

/* Each needs the player to have been read. */
void draft_codec(struct codec *codec, struct adventure *adventure);
void draft_tally_codec(struct codec *codec, struct adventure *adventure);

#endif
