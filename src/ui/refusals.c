/* refusals.c - telling the player why a command was refused. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/refusals.h"

#include "game/adventure/rival_actor.h"
#include "text/translate.h"
#include "ui/action_label.h"

/* For those whose words are always the same. */
static const char *reason(enum refusal refusal) {
    switch (refusal) {
    case REFUSAL_NONE:
    case REFUSAL_NOT_NOW:
    case REFUSAL_GROUND_IN_THE_WAY:
    case REFUSAL_TRAINER_IN_THE_WAY:
    case REFUSAL_NO_BUILDING:
        break;
    case REFUSAL_BADGE_HELD:
        return _("You already hold this gym's badge.");
    case REFUSAL_TOO_FEW_BADGES:
        return _("You have too few badges for the League.");
    case REFUSAL_NO_PP:
        return _("That move has no PP left.");
    case REFUSAL_MOVE_BARRED:
        return _("That move cannot be used right now.");
    case REFUSAL_TRAPPED:
        return _("Your creature is trapped, and cannot leave.");
    case REFUSAL_FAINTED:
        return _("That creature has fainted.");
    case REFUSAL_ALREADY_OUT:
        return _("That creature is already in the battle.");
    case REFUSAL_NOT_WILD:
        return _("You cannot do that in a battle with a trainer.");
    case REFUSAL_NO_EFFECT:
        return _("That would have no effect.");
    case REFUSAL_NONE_LEFT:
        return _("You have none left.");
    case REFUSAL_ONE_CATCH_A_MAP:
        return _("A nuzlocke allows only one catch on each map.");
    case REFUSAL_WILL_NOT_JOIN:
        return _("Under this run's challenges, that creature will not join you.");
    case REFUSAL_MAY_NOT_EVOLVE:
        return _("This run's challenges forbid that evolution.");
    case REFUSAL_NO_HEALING:
        return _("In this run Centers do not heal.");
    case REFUSAL_NO_MEDICINE:
        return _("At this rank, leaders allow no medicine in battle.");
    case REFUSAL_NO_WAY_BACK:
        return _("An endless run has no way back.");
    case REFUSAL_GONE_FOR_GOOD:
        return _("In a nuzlocke, the fainted cannot be revived.");
    case REFUSAL_CANNOT_LEARN:
        return _("That creature cannot learn this move.");
    case REFUSAL_NOT_SOLD:
        return _("This Mart does not deal in that.");
    case REFUSAL_TOO_DEAR:
        return _("You do not have enough money.");
    case REFUSAL_BAG_FULL:
        return _("Your bag cannot hold that many.");
    case REFUSAL_PARTY_FULL:
        return _("Your party is full.");
    case REFUSAL_BOX_FULL:
        return _("The box is full.");
    case REFUSAL_LAST_ABLE_CREATURE:
        return _("You need at least one creature that can battle.");
    case REFUSAL_NO_FLYER:
        return _("To fly, you need a Flying type in your party that has not fainted.");
    case REFUSAL_NO_CENTER_THERE:
        return _("There is no Center there.");
    case REFUSAL_NOT_OPEN:
        return _("That choice is not open to you.");
    case REFUSAL_BAD_NICKNAME:
        return _("That nickname cannot be used.");
    }
    return NULL;
}

static bool is_at_rival(const struct game *game, struct command step) {
    struct point ahead = point_step(game->field.player.at, command_direction(step));
    return game_has_party(game) && field_occupant(&game->field, ahead) == rival_actor_find(game);
}

static void point_out_buildings(struct ui *ui) {
    struct sign center = canvas_sign(&ui->canvas, GLYPH_OF_CENTER);
    struct sign mart = canvas_sign(&ui->canvas, GLYPH_OF_MART);
    if (game_has_party(ui_game(ui)))
        /* TRANSLATORS: Here and in the next, each %s is a sign on the map. */
        ui_say(ui, STYLE_MESSAGE,
               _("There is no building here. Stand on a %s, %s, %s or %s first."), center.text,
               mart.text, canvas_sign(&ui->canvas, GLYPH_OF_GYM).text,
               canvas_sign(&ui->canvas, GLYPH_OF_LEAGUE).text);
    else
        ui_say(ui, STYLE_MESSAGE,
               _("There is no building here. Stand on a Pokémart (%s) or Center (%s) first."),
               mart.text, center.text);
}

void refusal_explain(struct ui *ui, struct command command, enum refusal refusal) {
    char key[KEY_LABEL_BYTES];
    if (refusal == REFUSAL_GROUND_IN_THE_WAY) {
        ui_say(ui, STYLE_MESSAGE, "%s",
               narrate_obstacle(&ui_game(ui)->field, command_direction(command)));
    } else if (refusal == REFUSAL_TRAINER_IN_THE_WAY && is_at_rival(ui_game(ui), command)) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("Corvin is too busy to battle just now."));
    } else if (refusal == REFUSAL_TRAINER_IN_THE_WAY) {
        action_label(&ui->settings->keymap, ui->stack.layers[0].screen->context, ACTION_REST, key);
        /* TRANSLATORS: %s is a key. */
        ui_say(ui, STYLE_MESSAGE,
               _("A beaten trainer is in the way. Rest with %s to let them move."), key);
    } else if (refusal == REFUSAL_NO_BUILDING) {
        point_out_buildings(ui);
    } else if (refusal == REFUSAL_NOT_NOW && ui_game(ui)->phase == PHASE_REWARD) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("Choose your reward first."));
    } else if (reason(refusal)) {
        ui_say(ui, STYLE_MESSAGE, "%s", reason(refusal));
    }
}
