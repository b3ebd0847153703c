/* trainers.h - the kinds of trainer, and where on a map they start. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_TRAINERS_H
#define POKEROGUEC_FIELD_TRAINERS_H
#include "field/field.h"

enum trainer_kind {
#define TRAINER(id, ...) TRAINER_##id,
#include "field/trainers.def"
#undef TRAINER
};
enum { TRAINER_KINDS = TRAINER_SWIMMER + 1, TRAINERS_MAX = 200 };

struct trainer_info {
    char glyph;
    const char *name;
    enum mover mover;
    enum motion motion;
};
extern const struct trainer_info trainer_table[TRAINER_KINDS];

/* An unbeaten trainer. */
struct actor trainer_make(enum trainer_kind kind, struct point at, enum direction heading);
/* Adds trainers where the player can get at them, but not beside the player. */
void trainers_scatter(struct field *field, int count);
/* The same without a rival. */
void trainers_scatter_locals(struct field *field, int count);
/* Moves away anyone who could be on the player within a step or two, or has the player in sight. */
void trainers_stand_back(struct field *field);

#endif
