/* threat.c - the worst that the foe is likely to do, for all that one side knows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/threat.h"

#include "battle/odds.h"
#include "battle/turn/switching.h"
#include "battle/view.h"

#include <limits.h>

/* Leaves the view at the start of the foe's next move. */
static void face_foe(struct battle *view, int side, int member) {
    struct battler pair[SIDE_COUNT];
    battler_pair(view, NULL, pair);
    if (member != view->teams[side].active) {
        switch_place(&pair[side], member);
        switch_arrive(&pair[side]);
    }
    view->teams[0].vacancy = view->teams[1].vacancy = VACANCY_NONE;
    pair[side].fighter->marks &= ~MARKS_OF_ONE_TURN;
    pair[side].foe->fighter->marks &= ~MARKS_OF_ONE_TURN;
}

enum measure { UP_TO_KNOCKOUT, HARDEST };

static int move_measured(int move, enum measure measure) {
    return measure == HARDEST ? forecast_stand_in(move) : move;
}

/* A move that has been shown wins a tie, and beats any guess if it takes all the HP there can be.
 */
static int rate(const struct battle *views, int count, int side, int move, bool shown,
                enum measure measure) {
    const struct creature *target = battle_active(views, other_side(side));
    int most = measure == UP_TO_KNOCKOUT ? target->hp : shown ? INT_MAX : target->stats[STAT_HP];
    int damage = 0;
    for (int i = 0; move_is_damaging(move) && i < count; i++)
        damage = int_max(damage, int_min(most, forecast_mean_damage(&views[i], side, move)));
    return damage == 0 ? 0 : 2 * damage + shown;
}

static bool is_shown(const struct team *foes, struct order order) {
    return order.kind == ORDER_CONTINUE ||
           (order.kind == ORDER_MOVE && view_knows_move(foes, order.slot));
}

static struct threat pick_move(const struct battle *views, int count, int foe_side,
                               enum measure measure) {
    const struct team *foes = &views->teams[foe_side];
    struct order orders[ORDERS_MAX];
    struct threat threat = {.move = MOVE_NONE};
    int best = 0;
    for (int i = battle_list_orders(views, foe_side, orders); i-- > 0;) {
        int move = order_move_id(&foes->fighter, orders[i]);
        bool shown = is_shown(foes, orders[i]);
        int rating = rate(views, count, foe_side, move_measured(move, measure), shown, measure);
        if (rating > best) {
            best = rating;
            threat = (struct threat){move, .move_is_guess = !shown};
        }
    }
    return threat;
}

static bool hits_repeatedly(const struct battle *view, int side, int move) {
    struct strike strike = strike_of(view, side, move);
    return strike_take_variant(&strike, strike_variant_count(&strike) - 1) > 1;
}

/* A lesser hit may be surer to knock out. One of under half the HP is not worth playing out. */
static void count_surer_knockouts(struct threat *threat, const struct battle *views, int count,
                                  int side, enum foe_conduct conduct) {
    int foe_side = other_side(side);
    const struct team *foes = &views->teams[foe_side];
    struct order orders[ORDERS_MAX];
    for (int i = battle_list_orders(views, foe_side, orders);
         i-- > 0 && threat->forecast.knockout_permille < 1000;) {
        int move = forecast_stand_in(order_move_id(&foes->fighter, orders[i]));
        if (move == threat->move || !move_is_damaging(move) ||
            2 * forecast_mean_damage(views, foe_side, move) < battle_active(views, side)->hp)
            continue;
        struct forecast other = forecast_move_over(views, count, foe_side, move, conduct);
        if (other.knockout_permille > threat->forecast.knockout_permille) {
            threat->forecast.knockout_permille = other.knockout_permille;
            threat->forecast.guess |= other.guess || !is_shown(foes, orders[i]);
        }
    }
}

/* A knockout cuts a run of hits short, so they are counted again on a target in full health. */
static void count_every_hit(struct threat *threat, struct battle *views, int count, int side,
                            enum foe_conduct conduct) {
    for (int i = 0; i < count; i++) {
        struct team *team = &views[i].teams[side];
        team->party[team->active].hp = team->party[team->active].stats[STAT_HP];
    }
    struct forecast whole =
        forecast_move_over(views, count, other_side(side), threat->move, conduct);
    threat->forecast.least = int_max(threat->forecast.least, whole.least);
    threat->forecast.most = int_max(threat->forecast.most, whole.most);
    threat->forecast.most_critical = int_max(threat->forecast.most_critical, whole.most_critical);
}

static struct threat find_threat(const struct battle *battle, int side, int member,
                                 enum measure measure) {
    int foe_side = other_side(side);
    struct battle views[VIEWS_MAX];
    int count = battle_views(battle, side, views);
    for (int i = 0; i < count; i++)
        face_foe(&views[i], side, member);
    if (battle_active(views, side)->hp == 0) {
        int hp = battle->teams[side].party[member].hp;
        return (struct threat){MOVE_SPIKES, .forecast = {.damaging = true,
                                                         .effectiveness = EFFECTIVENESS_NORMAL,
                                                         .works_permille = 1000,
                                                         .hit_percent = 100,
                                                         .least = hp,
                                                         .most = hp,
                                                         .most_critical = hp,
                                                         .knockout_permille = 1000}};
    }

    struct threat threat = pick_move(views, count, foe_side, measure);
    if (threat.move == MOVE_NONE)
        return threat;
    const struct team *foes = &battle->teams[foe_side];
    bool switches =
        member != battle->teams[side].active && battle->teams[side].vacancy != VACANCY_FAINT;
    enum foe_conduct conduct = switches ? FOE_HAS_SWITCHED : FOE_IS_HARMLESS;
    threat.forecast =
        forecast_move_over(views, count, foe_side, move_measured(threat.move, measure), conduct);
    if (measure == HARDEST)
        count_surer_knockouts(&threat, views, count, side, conduct);
    if (measure == HARDEST && threat.forecast.knockout_permille > 0 &&
        hits_repeatedly(views, foe_side, threat.move))
        count_every_hit(&threat, views, count, side, conduct);
    threat.forecast.guess |= threat.move_is_guess || !view_knows_item(foes, foes->active);
    return threat;
}

/* A move of set damage is as good against one type as another, unless that is immune. */
static int best_effectiveness(const struct battle *view, int side) {
    const struct fighter *fighter = battle_fighter(view, side);
    int best = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = forecast_stand_in(fighter->moves[slot]);
        if (fighter->pp[slot] == 0 || !move_is_damaging(move))
            continue;
        struct strike strike = strike_of(view, side, move);
        if (!strike_meets_immunity(&strike) && !strike_is_absorbed(&strike))
            best = int_max(best, strike_is_fixed(&strike) ? EFFECTIVENESS_NORMAL
                                                          : strike_effectiveness(&strike));
    }
    return best;
}

struct answer threat_answer(const struct battle *battle, int side, int member) {
    struct battle views[VIEWS_MAX];
    int count = battle_views(battle, side, views);
    struct answer answer = {0};
    for (int i = 0; i < count; i++) {
        face_foe(&views[i], side, member);
        int best = best_effectiveness(&views[i], side);
        answer.guess |= i > 0 && best != answer.effectiveness;
        answer.effectiveness = int_max(answer.effectiveness, best);
    }
    return answer;
}

struct threat threat_against(const struct battle *battle, int side, int member) {
    return find_threat(battle, side, member, UP_TO_KNOCKOUT);
}

struct threat threat_hardest(const struct battle *battle, int side, int member) {
    return find_threat(battle, side, member, HARDEST);
}
