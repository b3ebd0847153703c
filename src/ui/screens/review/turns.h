/* turns.h - one battle of a review, turn by turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_REVIEW_TURNS_H
#define POKEROGUEC_UI_SCREENS_REVIEW_TURNS_H
#include "review/review.h"
#include "ui/ui.h"

/* The battle of that decision, with the highlight on it. The review must outlive the screen. */
void turns_open(struct ui *ui, const struct review *review, const struct decision *decision);

#endif
