/* opponent_names.c - who the player is fighting, in the user's language. */
#include "text/opponent_names.h"

#include "game/adventure/opponents.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

void opponent_name(struct opponent opponent, char *out, size_t size) {
    int which = opponent.which;
    out[0] = '\0';
    if (opponent.kind == OPPONENT_TRAINER && opponent_is_guard(opponent))
        sentence_add(out, size, "%s", _("Elite Trainer"));
    else if (opponent.kind == OPPONENT_TRAINER && which < TRAINER_KINDS)
        sentence_add(out, size, "%s", _(trainer_table[which].name));
    else if (opponent.kind == OPPONENT_LEADER && which < GYM_COUNT)
        /* TRANSLATORS: %s is a type, such as "Rock". */
        sentence_add(out, size, _("%s Gym Leader"), dex_name(DEX_TYPE, gym_types[which]));
    else if (opponent.kind == OPPONENT_ELITE && which < LEAGUE_BATTLES - 1)
        /* TRANSLATORS: One of the League's four. %s is a type, such as "Dragon". */
        sentence_add(out, size, _("%s Master"), dex_name(DEX_TYPE, elite_types[which]));
    else if (opponent.kind == OPPONENT_ELITE || opponent.kind == OPPONENT_RIVAL)
        sentence_add(out, size, "%s", _("Rival Corvin"));
    else
        sentence_add(out, size, "%s", _("Wild creature"));
}
