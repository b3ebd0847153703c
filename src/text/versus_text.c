/* versus_text.c - who is who in a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/versus_text.h"

#include "game/versus/versus.h"
#include "text/battle_text.h"
#include "text/sentence.h"
#include "text/translate.h"

const char *versus_opponent_name(int opponent) {
    static const char *const names[VERSUS_OPPONENTS] = {
        /* TRANSLATORS: This and the next five are opponents in versus, the weakest first. */
        [SKILL_RANDOM] = N_("Random play"), [SKILL_WILD] = N_("Beginner"),
        [SKILL_TRAINER] = N_("Trainer"),    [SKILL_LEADER] = N_("Leader"),
        [SKILL_CHAMPION] = N_("Champion"),  [VERSUS_SECOND_PLAYER] = N_("A second player"),
    };
    return _(names[opponent]);
}

const char *versus_opponent_description(int opponent) {
    static const char *const descriptions[VERSUS_OPPONENTS] = {
        /* TRANSLATORS: This and the next five say how an opponent plays; at most 80 columns. */
        [SKILL_RANDOM] = N_("Picks any move or switch."),
        [SKILL_WILD] = N_("Picks a move, and seldom one that is plainly no use."),
        [SKILL_TRAINER] = N_("Mostly picks the move that looks best now."),
        [SKILL_LEADER] = N_("Looks two turns ahead, and switches when that pays."),
        [SKILL_CHAMPION] = N_("Sets up, switches and predicts, from only what it could know."),
        [VERSUS_SECOND_PLAYER] = N_("Take turns at the keyboard; neither sees the other's order."),
    };
    return _(descriptions[opponent]);
}

struct phrase_text versus_player_name(int side) {
    struct phrase_text out = {""};
    sentence_add(out.text, sizeof out.text, _("Player %d"), side + 1);
    return out;
}

struct phrase_text versus_title(const struct game *game, int side) {
    if (versus_has_two_players(game))
        return versus_player_name(other_side(side));
    const char *team = game->setup.teams[SIDE_FOE].name;
    struct phrase_text out = {""};
    sentence_add(out.text, sizeof out.text, "%s",
                 *team ? team : versus_opponent_name(game->setup.opponent));
    return out;
}

struct phrase_text versus_verdict_text(const struct game *game) {
    const struct team *team = &game->versus.battle.teams[SIDE_PLAYER];
    int verdict = game->versus.battle.verdict;
    struct phrase_text out = {""};
    if (verdict != VERDICT_WON && verdict != VERDICT_LOST)
        sentence_add(out.text, sizeof out.text, "%s", _("It is a draw."));
    else if (versus_has_two_players(game))
        sentence_add(out.text, sizeof out.text, _("Player %d wins!"),
                     verdict == VERDICT_WON ? 1 : 2);
    else if (verdict == VERDICT_LOST && team->party[team->active].hp > 0)
        sentence_add(out.text, sizeof out.text, "%s", _("You give up."));
    else
        sentence_add(out.text, sizeof out.text, "%s",
                     verdict == VERDICT_WON ? _("You win!") : _("Your team is beaten."));
    return out;
}

bool versus_event_text(const struct game *game, struct event event, char *out, size_t size) {
    struct portrait portrait = battle_event_portrait(event);
    const struct creature *member =
        &game->versus.battle.teams[portrait.side].party[portrait.member];
    if (!versus_has_two_players(game))
        return battle_text(event, member->nickname, out, size);
    char who[BATTLE_SENTENCE_BYTES] = "";
    /* TRANSLATORS: Stands for a creature of player 1 or 2 in any sentence of a battle. */
    sentence_add(who, sizeof who, _("P%d %s"), portrait.side + 1, creature_name(member));
    return battle_text_about(event, who, out, size);
}
