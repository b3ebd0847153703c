/* tactician.c - the bot in a battle, going by the forecast and, against trainers, a search. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/tactician.h"

#include "battle/battle.h"
#include "battle/forecast.h"
#include "battle/instinct.h"
#include "battle/medicine.h"
#include "battle/search/search.h"
#include "battle/view.h"
#include "bot/adventure/appraisal.h"
#include "bot/adventure/nurse.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bosses.h"
#include "game/adventure/moveset.h"

enum {
    /* Prospects run from 0, a loss without a blow struck, to twice this, a win without a scratch.
     */
    NARROW_WIN = 100,
    EASY_WIN = 150,
    SWITCH_MARGIN = 45,
    STAGES_WANTED = 2,
    TURNS_TO_SCHEME = 4, /* that a member must be able to last */
    GOOD_CATCH_PERMILLE = 500,
    POOR_CATCH_PERMILLE = 80,
    /* Of the search, for each order. */
    ITERATIONS_FOR_TRAINER = 60,
    ITERATIONS_FOR_BOSS = 350,
};

/* How two creatures would fare if each kept to its best attack. */
struct exchange {
    int dealt, taken; /* by the player's, each turn */
    bool first;
};

static int best_damage(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    int best = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = fighter->moves[slot];
        bool locked_out = fighter_has_chosen(fighter) && move != fighter->choice_move;
        if (fighter->pp[slot] > 0 && !locked_out && move_is_damaging(move) &&
            move_table[move].effect != EFFECT_EXPLODE)
            best = int_max(best, forecast_mean_damage(battle, side, move));
    }
    return best;
}

static struct exchange exchange_for(const struct battle *view, int member) {
    struct battle trial = *view;
    struct team *team = &trial.teams[SIDE_PLAYER];
    if (member != team->active) {
        struct battle entrance;
        const struct party_view alone = {&team->party[member], 1};
        battle_start_with_charms(&entrance, BATTLE_KIND_TRAINER,
                                 (struct party_view[]){alone, alone},
                                 (struct charms[]){team->charms, {0}}, view->rng, NULL);
        team->fighter = *battle_fighter(&entrance, SIDE_PLAYER);
        team->active = (uint8_t)member;
        team->vacancy = VACANCY_NONE;
    }
    struct order plain_move = {.kind = ORDER_STRUGGLE};
    return (struct exchange){best_damage(&trial, SIDE_PLAYER), best_damage(&trial, SIDE_FOE),
                             forecast_first(&trial, SIDE_PLAYER, plain_move) == FIRST_IS_OWN};
}

static int turns_to_fell(int hp, int damage) {
    return damage > 0 ? (hp + damage - 1) / damage : BATTLE_TURN_LIMIT;
}

/* For a member that must first take `free_hits`. */
static int prospects(const struct battle *view, int member, struct exchange exchange,
                     int free_hits) {
    const struct creature *own = &view->teams[SIDE_PLAYER].party[member];
    int foe_hp = int_max(battle_active(view, SIDE_FOE)->hp, 1);
    int hp = own->hp - free_hits * exchange.taken;
    if (hp <= 0 || exchange.dealt == 0)
        return 0;
    int left = hp - (turns_to_fell(foe_hp, exchange.dealt) - exchange.first) * exchange.taken;
    if (left > 0)
        return NARROW_WIN + NARROW_WIN * left / own->stats[STAT_HP];
    int blows = turns_to_fell(hp, exchange.taken) - !exchange.first;
    return NARROW_WIN * blows * exchange.dealt / foe_hp;
}

/* The reserve with the best prospects, if they are above `least`. */
static bool find_relief(const struct game *game, const struct battle *view, int free_hits,
                        int least, struct command *out) {
    int best = least;
    for (int member = 0; member < view->teams[SIDE_PLAYER].count; member++) {
        struct command command = {COMMAND_SWITCH, {member}};
        if (!game_allows(game, command))
            continue;
        int rating = prospects(view, member, exchange_for(view, member), free_hits);
        if (rating > best) {
            best = rating;
            *out = command;
        }
    }
    return best > least;
}

/* A masher goes by the damage alone. */
static int rate_move(const struct battle *view, enum bot_skill skill, int slot) {
    int move = battle_fighter(view, SIDE_PLAYER)->moves[slot];
    if (!move_is_damaging(move) && !bot_uses_status_moves(skill))
        return 0;
    if (move_table[move].effect == EFFECT_EXPLODE)
        return 1;
    return 1 + (skill == BOT_MASHER ? forecast_mean_damage(view, SIDE_PLAYER, move)
                                    : instinct_rate(view, SIDE_PLAYER, order_move(slot)));
}

static struct command attack(const struct game *game, const struct battle *view,
                             enum bot_skill skill) {
    struct command best = {.kind = COMMAND_FIGHT};
    int best_rating = -1;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        struct command command = {COMMAND_FIGHT, {slot}};
        int rating = game_allows(game, command) ? rate_move(view, skill, slot) : -1;
        if (rating > best_rating) {
            best = command;
            best_rating = rating;
        }
    }
    return best;
}

static void drain_status_moves(struct team *team) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (!move_is_damaging(team->fighter.moves[slot]))
            team->fighter.pp[slot] = 0;
        for (int member = 0; member < team->count; member++)
            if (!move_is_damaging(team->party[member].moves[slot]))
                team->party[member].pp[slot] = 0;
    }
}

/* False if it comes to no move or switch that the game would take. */
static bool search(struct bot *bot, const struct game *game, struct battle view,
                   struct command *out) {
    if (!bot_uses_status_moves(bot->skill))
        drain_status_moves(&view.teams[SIDE_PLAYER]);
    int iterations =
        opponent_is_boss(game->adventure.opponent) ? ITERATIONS_FOR_BOSS : ITERATIONS_FOR_TRAINER;
    struct rng luck = {rng_next(&bot->rng)};
    struct search_result result = search_orders(&view, SIDE_PLAYER, iterations, luck);
    struct order order = result.orders[result.best];
    *out = order.kind == ORDER_SWITCH ? (struct command){COMMAND_SWITCH, {order.member}}
                                      : (struct command){COMMAND_FIGHT, {order.slot}};
    return order.kind != ORDER_STRUGGLE && game_allows(game, *out);
}

/* How many blows the foe must be able to stand for a status move to earn its turn back. */
static int blows_to_pay(const struct battle *view, int move) {
    static const uint8_t by_ailment[AILMENT_ONE_OF_THREE + 1] = {
        [AILMENT_SLEEP] = 2, [AILMENT_PARALYSIS] = 3, [AILMENT_BURN] = 3,
        [AILMENT_TOXIC] = 4, [AILMENT_POISON] = 4,    [AILMENT_CONFUSION] = 3};
    const struct move *row = &move_table[move];
    if (by_ailment[row->ailment])
        return by_ailment[row->ailment];
    if (row->effect == EFFECT_LEECH_SEED)
        return 3;
    /* A boost outlasts the foe on the field. */
    int stat = moveset_main_stat(battle_active(view, SIDE_PLAYER));
    if (row->traits & TRAIT_CHANGES_USER && row->stats >> stat & 1 &&
        battle_fighter(view, SIDE_PLAYER)->stages[stat] < STAGES_WANTED)
        return team_reserves(&view->teams[SIDE_FOE]) ? 2 : 4;
    return BATTLE_TURN_LIMIT + 1;
}

/* The status move that pays best, if the member can afford the turn. */
static bool scheme(const struct game *game, const struct battle *view, struct exchange exchange,
                   struct command *out) {
    int blows = turns_to_fell(battle_active(view, SIDE_FOE)->hp, exchange.dealt);
    int turns_left = turns_to_fell(battle_active(view, SIDE_PLAYER)->hp, exchange.taken);
    int best = 0;
    for (int slot = 0; slot < MOVE_SLOTS && turns_left >= TURNS_TO_SCHEME; slot++) {
        struct command command = {COMMAND_FIGHT, {slot}};
        int move = battle_fighter(view, SIDE_PLAYER)->moves[slot];
        if (move_is_damaging(move) || blows < blows_to_pay(view, move) ||
            !game_allows(game, command))
            continue;
        int rating = instinct_rate(view, SIDE_PLAYER, order_move(slot));
        if (rating > best) {
            best = rating;
            *out = command;
        }
    }
    return best > 0;
}

/* The hardest blow that should leave the foe standing. */
static bool soften(const struct game *game, const struct battle *view, struct command *out) {
    int hardest = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        struct command command = {COMMAND_FIGHT, {slot}};
        int move = battle_fighter(view, SIDE_PLAYER)->moves[slot];
        if (!game_allows(game, command) || !move_is_damaging(move))
            continue;
        struct forecast forecast = forecast_move(view, SIDE_PLAYER, move);
        if (forecast.most > hardest && forecast.most < battle_active(view, SIDE_FOE)->hp) {
            hardest = forecast.most;
            *out = command;
        }
    }
    return hardest > 0;
}

/* Sleep or paralysis makes a ball likelier to hold, and does no harm meanwhile. */
static bool subdue(const struct game *game, const struct battle *view, struct command *out) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = battle_fighter(view, SIDE_PLAYER)->moves[slot];
        int ailment = move_is_damaging(move) ? AILMENT_NONE : move_table[move].ailment;
        *out = (struct command){COMMAND_FIGHT, {slot}};
        if ((ailment == AILMENT_SLEEP || ailment == AILMENT_PARALYSIS) && game_allows(game, *out) &&
            instinct_rate(view, SIDE_PLAYER, order_move(slot)) > 0)
            return true;
    }
    return false;
}

static bool try_to_catch(const struct game *game, const struct battle *view, enum bot_skill skill,
                         struct command *out) {
    const struct creature *foe = battle_active(view, SIDE_FOE);
    if (view->kind != BATTLE_KIND_WILD ||
        !appraise_is_recruit(&game->adventure, foe->species, foe->level))
        return false;
    struct command throw = {0};
    int odds = 0;
    /* The plainest ball that is good enough, else the best. */
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT && odds < GOOD_CATCH_PERMILLE; item++) {
        struct command command = {COMMAND_USE, {item}};
        if (item_table[item].kind == ITEM_KIND_BALL && game_allows(game, command) &&
            forecast_catch_permille(view, item) > odds) {
            odds = forecast_catch_permille(view, item);
            throw = command;
        }
    }
    if (odds > 0 && odds < GOOD_CATCH_PERMILLE &&
        ((bot_uses_status_moves(skill) && subdue(game, view, out)) || soften(game, view, out)))
        return true;
    *out = throw;
    return odds >= POOR_CATCH_PERMILLE;
}

/* Only if the potion buys more than the turn that it costs. */
static bool heal(const struct game *game, const struct battle *view, int taken,
                 struct command *out) {
    const struct creature *own = battle_active(view, SIDE_PLAYER);
    int potion = nurse_pick_potion(&game->adventure, own);
    struct creature healed = *own;
    *out = (struct command){COMMAND_USE, {potion, view->teams[SIDE_PLAYER].active}};
    return medicine_apply(&healed, potion, 0) && healed.hp - own->hp > taken * 3 / 2 &&
           game_allows(game, *out);
}

static bool rescue(const struct game *game, const struct battle *view, int taken,
                   struct command *out) {
    *out = (struct command){.kind = COMMAND_FLEE};
    return (game_allows(game, *out) && forecast_escape_permille(view) == 1000) ||
           heal(game, view, taken, out);
}

struct command tactician_choose(struct bot *bot, const struct game *game) {
    struct battle view =
        battle_view(&game->adventure.battle, SIDE_PLAYER, (struct rng){rng_next(&bot->rng)});
    /* The search would give a member up for a surer win, so it is no use where that is for good. */
    bool searches = view.kind != BATTLE_KIND_WILD && !adventure_fainting_is_final(game);
    struct command command = {0};
    if (battle_prompt(&view) == BATTLE_WANTS_REPLACEMENT) {
        if (!searches || !search(bot, game, view, &command))
            find_relief(game, &view, 0, -1, &command);
        return command;
    }

    int active = view.teams[SIDE_PLAYER].active;
    struct exchange exchange = exchange_for(&view, active);
    /* A blow may well be a quarter over the mean. */
    bool in_danger =
        battle_active(&view, SIDE_PLAYER)->hp <= exchange.taken + exchange.taken / 4 + 1;
    bool finishes = exchange.first && exchange.dealt > battle_active(&view, SIDE_FOE)->hp;
    if (!in_danger && try_to_catch(game, &view, bot->skill, &command))
        return command;
    bool switches = bot->skill != BOT_MASHER;
    int outlook = prospects(&view, active, exchange, 0);
    if (switches && !searches && outlook <= NARROW_WIN &&
        find_relief(game, &view, 1, int_max(outlook + SWITCH_MARGIN, NARROW_WIN), &command))
        return command;
    /* A potion is wasted on a member whose hits a boss has studied, if another can take over. */
    if (switches && searches && in_danger && !finishes &&
        battle_fighter(&view, SIDE_PLAYER)->studied > 1 && search(bot, game, view, &command) &&
        command.kind == COMMAND_SWITCH)
        return command;
    if (in_danger && !finishes && rescue(game, &view, exchange.taken, &command))
        return command;
    /* Where fainting is for good, anyone who can take the blow and win is better. */
    if (switches && in_danger && !finishes && adventure_fainting_is_final(game) &&
        find_relief(game, &view, 1, NARROW_WIN, &command))
        return command;
    if (bot_uses_status_moves(bot->skill) && outlook > NARROW_WIN &&
        scheme(game, &view, exchange, &command))
        return command;
    bool matters = outlook < EASY_WIN || (opponent_is_boss(game->adventure.opponent) && !finishes);
    if (switches && searches && matters && search(bot, game, view, &command))
        return command;
    if (switches && exchange.dealt == 0 && find_relief(game, &view, 1, 0, &command))
        return command;
    return attack(game, &view, bot->skill);
}
