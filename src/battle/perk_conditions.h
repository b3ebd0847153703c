/* perk_conditions.h - whether a perk's conditions hold, and how often it counts. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_PERK_CONDITIONS_H
#define POKEROGUEC_BATTLE_PERK_CONDITIONS_H
#include "battle/perks.h"

bool perk_applies(const struct perk_search *search, const struct perk *perk);
/* Its `percent`, taken as many times over as its `per` says. */
int perk_percent(const struct perk_search *search, const struct perk *perk);

#endif
