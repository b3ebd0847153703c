/* review_text.c - what a review has found, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review/review_text.h"

#include "review/graph.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <stdarg.h>

static struct review_words words(const char *format, ...) PRINTF_LIKE(1, 2);
static struct review_words words(const char *format, ...) {
    struct review_words out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

int review_points(int chance) {
    return (100 * chance + int_sign(chance) * SURE_WIN / 2) / SURE_WIN;
}

struct battle_points review_battle_points(const struct reviewed_battle *battle) {
    int start = review_points(battle->decisions[0].best.chance);
    int choices = -review_points(battle->cost);
    int end = battle->given_up ? review_points(battle->decisions[battle->count - 1].played.chance)
                               : 100 * battle->won;
    return (struct battle_points){start, choices, end - start - choices};
}

struct review_words review_text_order(const struct review *review, const struct decision *decision,
                                      struct order order) {
    const struct team *team = &decision->state.teams[review->battles[decision->battle].side];
    const char *member = creature_name(&team->party[order.member]);
    if (order.kind == ORDER_SWITCH)
        /* TRANSLATORS: Orders, as in "Switching to Lombre, 78%." There is room for 26 columns. */
        return words(team->vacancy ? _("Sending out %s") : _("Switching to %s"), member);
    if (order.kind == ORDER_RUN)
        return words("%s", _("Fleeing"));
    if (order.kind != ORDER_ITEM)
        return words("%s", dex_name(DEX_MOVE, order_move_id(&team->fighter, order)));
    const char *item = dex_name(DEX_ITEM, order.item);
    bool for_reserve =
        item_table[order.item].kind != ITEM_KIND_BALL && order.member != team->active;
    /* TRANSLATORS: An order: a medicine, and who gets it. */
    return for_reserve ? words(_("%s for %s"), item, member) : words("%s", item);
}

struct review_words review_text_option(const struct review *review, const struct decision *decision,
                                       struct option_chance option) {
    /* TRANSLATORS: An order, and the chance of winning after it. */
    return words(_("%s, %d%%."), review_text_order(review, decision, option.order).text,
                 review_points(option.chance));
}

struct review_words review_text_place(const struct review *review,
                                      const struct decision *decision) {
    /* TRANSLATORS: %s is a title, such as "Hiker" or "Rock Gym Leader". */
    return words(_("Turn %d against %s:"), decision_turn(decision),
                 review->battles[decision->battle].title);
}

struct review_words review_text_matchup(const struct review *review,
                                        const struct decision *decision) {
    int side = review->battles[decision->battle].side;
    /* TRANSLATORS: The player's creature and the foe's. */
    return words(_("%s facing %s"), creature_name(battle_active(&decision->state, side)),
                 creature_name(battle_active(&decision->state, other_side(side))));
}

struct review_words review_text_turn(const struct review *review, const struct decision *decision) {
    struct review_words out = {""};
    if (!decision_is_costly(decision) && !decision_is_fateful(decision))
        return out;
    /* TRANSLATORS: %s is an order and its chance, such as "Ember, 31%." */
    out = words(_("Turn %d: %s"), decision_turn(decision),
                review_text_option(review, decision, decision->played).text);
    if (decision_is_costly(decision))
        sentence_add(out.text, sizeof out.text, "%s",
                     review_text_option(review, decision, decision->best).text);
    if (decision_is_fateful(decision))
        sentence_add(out.text, sizeof out.text, _("Luck: %+d."), review_points(decision->luck));
    return out;
}

const char *review_text_ending(const struct reviewed_battle *battle) {
    /* TRANSLATORS: How a battle ended, in at most 10 columns. */
    static const char *const endings[] = {N_("Lost"), N_("Won"), N_("No winner")};
    bool called_off = battle->verdict == VERDICT_FLED || battle->verdict == VERDICT_OUT_OF_TURNS;
    return _(endings[called_off ? 2 : battle->won]);
}

struct review_words review_text_name(const struct reviewed_battle *battle) {
    /* TRANSLATORS: One side of a battle between two players; at most 24 columns. */
    return battle->has_two_sides ? words(_("Player %d's side"), battle->side + 1)
                                 : words("%s", battle->title);
}

struct review_words review_text_heading(const struct reviewed_battle *battle) {
    /* TRANSLATORS: The foe's title, and how the battle ended. */
    return words(_("Battle %d, %s: %s"), battle->number, review_text_name(battle).text,
                 review_text_ending(battle));
}

struct review_words review_text_story(const struct reviewed_battle *battle) {
    struct battle_points points = review_battle_points(battle);
    /* TRANSLATORS: The first chance of winning a battle, and what changed that, in points. */
    return words(_("It began at %d%%. Choices: %+d. Luck: %+d."), points.start, points.choices,
                 points.luck);
}

static bool has_costly_battle(const struct review *review) {
    for (int i = 0; i < review->mattered_count; i++)
        if (review_points(review->battles[review->mattered[i]].cost) >=
            review_points(REVIEW_COSTLY))
            return true;
    return false;
}

const char *review_text_lead(const struct review *review) {
    if (review->battle_count == 0)
        return _("No battle has been fought to its end, so there is nothing to review.");
    if (review->costliest_count == 0 && has_costly_battle(review))
        return _("No single decision cost 5 points, but smaller costs added up.");
    if (review->costliest_count == 0)
        return _("No decision was costly: none gave up 5 points of your chance to win.");
    return _("The costliest decisions, and your chance to win with a better one");
}

struct review_words review_text_count(const struct review *review) {
    return words(_("Battles that mattered: %d of %d"), review->mattered_count,
                 review->battle_count);
}

struct review_words review_text_key(bool blocks) {
    /* TRANSLATORS: The key to a graph: each %s is a sign in it. Short, for 32 columns. */
    return words(_("%s chance to win  %s given up"), graph_full_glyph(blocks),
                 graph_given_up_glyph(blocks));
}
