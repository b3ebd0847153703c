/* seeker.h - the bot on a map: it walks up to the nearest unbeaten trainer. */
#ifndef POKEROGUEC_BOT_SEEKER_H
#define POKEROGUEC_BOT_SEEKER_H
#include "field/field.h"
#include "game/command.h"

struct command seeker_choose(const struct field *field, struct rng *rng);

#endif
