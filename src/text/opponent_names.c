/* opponent_names.c - who the player is fighting, in the user's language. */
#include "text/opponent_names.h"

#include "game/adventure/opponents.h"
#include "game/game_battle.h"
#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/versus_text.h"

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

void opponent_title(const struct game *game, char *out, size_t size) {
    int guest = game->adventure.opponent.which - WHICH_FIRST_GUEST;
    out[0] = '\0';
    if (game->setup.mode == MODE_VERSUS)
        sentence_add(out, size, "%s", versus_title(game, game_battle(game).side).text);
    else if (guest >= 0)
        sentence_add(out, size, "%s", game->setup.teams[guest].name);
    else
        opponent_name(game->adventure.opponent, out, size);
}

const char *opponent_charm_name(uint64_t seed, struct opponent opponent) {
    return dex_name(DEX_CHARM, bosses_get(seed, opponent).charm);
}

void opponent_describe(uint64_t seed, struct opponent opponent, char out[SENTENCE_BYTES_MAX]) {
    struct boss boss = bosses_get(seed, opponent);
    /* TRANSLATORS: Of a leader: the plan of their team, their charm, and its description. */
    sentence_add(out, SENTENCE_BYTES_MAX, _("Their plan: %s. Their charm: %s, \"%s\""),
                 _(boss.plan->name), dex_name(DEX_CHARM, boss.charm),
                 charm_description(boss.charm));
}

void opponent_describe_league(uint64_t seed, int first_battle, char out[SENTENCE_BYTES_MAX]) {
    char names[SENTENCE_BYTES_MAX] = "";
    for (int battle = first_battle; battle < LEAGUE_BATTLES; battle++)
        sentence_add_item(
            names, sizeof names, ",",
            opponent_charm_name(seed, (struct opponent){OPPONENT_ELITE, (uint8_t)battle}));
    /* TRANSLATORS: %s is a list of names. */
    sentence_add(out, SENTENCE_BYTES_MAX, _("Their charms, in turn: %s."), names);
}
