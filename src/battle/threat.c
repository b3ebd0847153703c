/* threat.c - the worst that the foe is likely to do, for all that one side knows. */
#include "battle/threat.h"

#include "battle/turn/switching.h"
#include "battle/view.h"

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

/* Damage beyond a knockout counts for nothing, and a move that has been shown wins a tie. */
static int rate(const struct battle *views, int count, int side, int move, bool shown) {
    int hp = battle_active(views, other_side(side))->hp;
    int damage = 0;
    for (int i = 0; move_is_damaging(move) && i < count; i++)
        damage = int_max(damage, int_min(hp, forecast_mean_damage(&views[i], side, move)));
    return damage == 0 ? 0 : 2 * damage + shown;
}

static struct threat pick_move(const struct battle *views, int count, int foe_side) {
    const struct team *foes = &views->teams[foe_side];
    struct order orders[ORDERS_MAX];
    struct threat threat = {.move = MOVE_NONE};
    int best = 0;
    for (int i = battle_list_orders(views, foe_side, orders); i-- > 0;) {
        int move = order_move_id(&foes->fighter, orders[i]);
        bool shown = orders[i].kind == ORDER_CONTINUE ||
                     (orders[i].kind == ORDER_MOVE && view_knows_move(foes, orders[i].slot));
        int rating = rate(views, count, foe_side, move, shown);
        if (rating > best) {
            best = rating;
            threat = (struct threat){move, .move_is_guess = !shown};
        }
    }
    return threat;
}

struct threat threat_against(const struct battle *battle, int side, int member) {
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

    struct threat threat = pick_move(views, count, foe_side);
    if (threat.move == MOVE_NONE)
        return threat;
    const struct team *foes = &battle->teams[foe_side];
    bool switches =
        member != battle->teams[side].active && battle->teams[side].vacancy != VACANCY_FAINT;
    threat.forecast = forecast_move_over(views, count, foe_side, threat.move,
                                         switches ? FOE_HAS_SWITCHED : FOE_IS_HARMLESS);
    threat.forecast.guess |= threat.move_is_guess || !view_knows_item(foes, foes->active);
    return threat;
}
