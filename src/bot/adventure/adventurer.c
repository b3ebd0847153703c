/* adventurer.c - the bot in an adventure: an answer to each of its prompts. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/adventurer.h"

#include "bot/adventure/coach.h"
#include "bot/adventure/delver.h"
#include "bot/adventure/drafter.h"
#include "bot/adventure/encounter_choice.h"
#include "bot/adventure/navigator.h"
#include "bot/adventure/nurse.h"
#include "bot/adventure/shopper.h"
#include "bot/adventure/tactician.h"
#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"

static void follow_stay(struct stay *stay, const struct adventure *adventure) {
    if (stay->map_index != adventure->map_index || stay->badges != adventure->player.badges ||
        party_able_count(adventure) == 0)
        *stay =
            (struct stay){.map_index = adventure->map_index, .badges = adventure->player.badges};
}

static void follow_setbacks(struct setbacks *setbacks, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    if (setbacks->badges != adventure->player.badges)
        *setbacks = (struct setbacks){.badges = adventure->player.badges};
    if (game->phase == PHASE_BATTLE_END && party_able_count(adventure) == 0 &&
        adventure->opponent.kind >= OPPONENT_LEADER && adventure_map(adventure)->site != SITE_NONE)
        setbacks->defeats[adventure_map(adventure)->site]++;
}

static struct command walk(struct bot *bot, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    struct command command;
    bool centers_heal = !adventure_has(adventure, CHALLENGE_NO_CENTERS);
    bool has_help = centers_heal && adventure_map(adventure)->has_center;
    enum care care = centers_heal ? CARE_ON_THE_ROAD : CARE_IN_THE_LEAGUE;
    if ((!has_help && nurse_tend(adventure, care, &command)) ||
        coach_use_item(adventure, bot->skill, &command) ||
        coach_pick_lead(adventure, TYPE_NONE, &command))
        return command;
    return navigator_choose(bot, game);
}

static struct command delve(struct bot *bot, const struct game *game) {
    struct command command;
    int site = adventure_map(&game->adventure)->site;
    if (adventure_has(&game->adventure, CHALLENGE_NO_CENTERS) &&
        nurse_tend(&game->adventure, CARE_IN_THE_LEAGUE, &command))
        return command;
    if (game->adventure.dungeon.kind == DUNGEON_GYM && site != SITE_LEAGUE &&
        coach_pick_lead(&game->adventure, gym_types[site], &command))
        return command;
    return delver_choose(bot, game);
}

static struct command prepare_for_league(const struct adventure *adventure) {
    int battle = adventure->league_wins;
    int type = battle < COUNT_OF(elite_types) ? elite_types[battle] : TYPE_NONE;
    struct command command;
    if (nurse_tend(adventure, CARE_IN_THE_LEAGUE, &command) ||
        coach_pick_lead(adventure, type, &command))
        return command;
    return (struct command){.kind = COMMAND_GO_ON};
}

/* It comes only when it wants healing. */
static struct command use_center(const struct game *game, enum bot_skill skill) {
    struct command heal = {.kind = COMMAND_HEAL};
    return game_allows(game, heal) ? heal : coach_use_center(&game->adventure, skill);
}

struct command adventurer_choose(struct bot *bot, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    follow_stay(&bot->stay, adventure);
    follow_setbacks(&bot->setbacks, game);
    switch ((enum phase)game->phase) {
    case PHASE_STARTER:
        return (struct command){COMMAND_PICK, {rng_below(&bot->rng, OFFER_COUNT)}};
    case PHASE_WALK:
        return walk(bot, game);
    case PHASE_LEVEL:
        return delve(bot, game);
    case PHASE_BATTLE:
        return tactician_choose(bot, game);
    case PHASE_NEWCOMER:
        return coach_place_newcomer(adventure);
    case PHASE_LESSONS:
        return coach_pick_lesson(adventure, bot->skill);
    case PHASE_EVOLUTION:
        return (struct command){COMMAND_EVOLVE, {true}};
    case PHASE_REWARD:
        return bot->skill == BOT_CARELESS ? drafter_choose_at_random(game, &bot->rng)
                                          : drafter_choose(game);
    case PHASE_ENCOUNTER:
        return encounter_choose(bot, game);
    case PHASE_CENTER:
        return use_center(game, bot->skill);
    case PHASE_MART:
        bot->stay.shopped = true;
        return shopper_choose(game, bot->skill);
    case PHASE_INTERLUDE:
        return prepare_for_league(adventure);
    case PHASE_BATTLE_END:
    case PHASE_HALL_OF_FAME:
    case PHASE_FACE_OFF:
    case PHASE_BUILDING:
    case PHASE_LEVEL_CLEARED:
    case PHASE_OVER:
        break;
    }
    return bot_go_on(game);
}
