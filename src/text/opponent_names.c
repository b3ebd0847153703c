/* opponent_names.c - who the player is fighting, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/opponent_names.h"

#include "game/adventure/adventure.h"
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

/* All but the one that goes with its plan. Returns whether there are any. */
static bool list_other_charms(const struct game *game, struct opponent boss,
                              char out[SENTENCE_BYTES_MAX]) {
    struct charms charms = opponents_lineup(game, boss, 0).charms;
    out[0] = '\0';
    for (int i = 0; i < charms.count; i++)
        if (charms.list[i] != bosses_get(game->setup.seed, boss).charm)
            sentence_add_listed(out, SENTENCE_BYTES_MAX, dex_name(DEX_CHARM, charms.list[i]));
    return out[0] != '\0';
}

void opponent_describe(const struct game *game, struct opponent opponent,
                       char out[SENTENCE_BYTES_MAX]) {
    struct boss boss = bosses_get(game->setup.seed, opponent);
    /* TRANSLATORS: Of a leader: the plan of their team, their charm, and its description. */
    sentence_add(out, SENTENCE_BYTES_MAX, _("Their plan: %s. Their charm: %s, \"%s\""),
                 _(boss.plan->name), dex_name(DEX_CHARM, boss.charm),
                 charm_description(boss.charm));
    char names[SENTENCE_BYTES_MAX];
    if (list_other_charms(game, opponent, names))
        /* TRANSLATORS: Of a leader. Here and in the next ones, %s is one charm or a list. */
        sentence_add(out, SENTENCE_BYTES_MAX, _("They also carry: %s."), names);
}

void opponent_describe_league(const struct game *game, char out[SENTENCE_BYTES_MAX]) {
    char names[SENTENCE_BYTES_MAX] = "";
    int first = adventure_first_league_battle(&game->adventure), last = LEAGUE_BATTLES - 1;
    for (int battle = first; battle <= last; battle++)
        sentence_add_listed(
            names, sizeof names,
            opponent_charm_name(game->setup.seed,
                                (struct opponent){OPPONENT_ELITE, (uint8_t)battle}));
    /* TRANSLATORS: %s is a list of names. */
    sentence_add(out, SENTENCE_BYTES_MAX, _("Their charms, in turn: %s."), names);
    if (first < last &&
        list_other_charms(game, (struct opponent){OPPONENT_ELITE, (uint8_t)first}, names))
        sentence_add(out, SENTENCE_BYTES_MAX, _("Each Master also carries: %s."), names);
    if (list_other_charms(game, (struct opponent){OPPONENT_ELITE, (uint8_t)last}, names))
        sentence_add(out, SENTENCE_BYTES_MAX, _("Corvin also carries: %s."), names);
}
