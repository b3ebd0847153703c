/* reward_text.c - what the card of a reward says. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/reward_text.h"

#include "battle/growth.h"
#include "game/adventure/reward_fit.h"
#include "game/adventure/training.h"
#include "text/battle_text.h"
#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

#define ADD(field, ...) sentence_add(text->field, sizeof text->field, __VA_ARGS__)

/* A greater gain says only that the old move is hardly an attack. */
enum { TELLING_PERCENT_MAX = 300 };

static const char *rarity_name(int rarity) {
    /* TRANSLATORS: How seldom a reward is offered. */
    static const char *const names[RARITY_COUNT] = {N_("Common"), N_("Uncommon"), N_("Rare")};
    return _(names[rarity]);
}

struct phrase_text reward_charm_sort(int charm) {
    struct phrase_text sort = {""};
    sentence_add(sort.text, sizeof sort.text, "%s · %s", rarity_name(charm_table[charm].rarity),
                 charm_family_name(charm_table[charm].family));
    return sort;
}

static void add_damage(struct reward_text *text, const struct creature *creature,
                       struct reward_fit fit) {
    /* TRANSLATORS: A creature, one of its moves, and the change in the damage that it does. */
    ADD(fit, _("%s's %s %+d%%."), creature_name(creature), dex_name(DEX_MOVE, fit.move),
        fit.percent);
}

static void add_suited(struct reward_text *text, const struct traveller *traveller, int members) {
    char names[DESCRIPTION_BYTES] = "";
    for (int member = 0; member < traveller->party_count; member++)
        if (members >> member & 1)
            sentence_add_listed(names, sizeof names, creature_name(&traveller->party[member]));
    if (traveller->party_count > 1 && members + 1 == 1 << traveller->party_count)
        ADD(fit, "%s", _("Suits the whole party."));
    else
        /* TRANSLATORS: %s is one creature, or a list of them. */
        ADD(fit, _("Suits %s."), names);
}

static void tell_charm(struct reward_text *text, const struct traveller *traveller, int charm,
                       struct reward_fit fit) {
    int kindred = charm_fit_kindred(&traveller->charms, charm);
    /* TRANSLATORS: %s is the name of a charm. */
    ADD(title, _("Charm: %s"), dex_name(DEX_CHARM, charm));
    ADD(sort, "%s", reward_charm_sort(charm).text);
    ADD(effect, "%s", charm_description(charm));
    if (fit.move != MOVE_NONE)
        add_damage(text, &traveller->party[fit.member], fit);
    else if (fit.is_of_use)
        add_suited(text, traveller, charm_fit_members(traveller, charm));
    if (kindred > 0)
        /* TRANSLATORS: Of the charms of one family. */
        ADD(fit,
            ngettext("You carry %d of its family.", "You carry %d of its family.",
                     (unsigned)kindred),
            kindred);
}

static void tell_machine(struct reward_text *text, int move) {
    const struct move *row = &move_table[move];
    ADD(effect, "%s", dex_name(DEX_TYPE, row->type));
    if (row->power > 0)
        /* TRANSLATORS: This and the next are a move's. */
        ADD(effect, _("· power %d"), row->power);
    if (row->accuracy > 0)
        ADD(effect, _("· accuracy %d%%"), row->accuracy);
    char description[DESCRIPTION_BYTES];
    describe_move(move, description, sizeof description);
    if (*description)
        ADD(effect, "· %s", description);
}

static void tell_item_fit(struct reward_text *text, const struct traveller *traveller, int item,
                          struct reward_fit fit) {
    const struct creature *creature = &traveller->party[fit.member];
    int kind = item_table[item].kind;
    if (kind == ITEM_KIND_EVOLVES)
        ADD(fit, _("%s can become %s."), creature_name(creature),
            dex_name(DEX_SPECIES, growth_evolution(creature, item)));
    else if (fit.move == MOVE_NONE)
        add_suited(text, traveller, 1 << fit.member);
    else if (kind == ITEM_KIND_MACHINE && fit.percent > TELLING_PERCENT_MAX &&
             fit.against != TYPE_NONE)
        /* TRANSLATORS: A creature and a type of foe. Of a new move. */
        ADD(fit, _("%s against %s: far better than it has."), creature_name(creature),
            dex_name(DEX_TYPE, fit.against));
    else if (kind == ITEM_KIND_MACHINE && fit.percent > TELLING_PERCENT_MAX)
        /* TRANSLATORS: A creature, and a move that it has. Of a new move. */
        ADD(fit, _("%s: far better than its %s."), creature_name(creature),
            dex_name(DEX_MOVE, fit.move));
    else if (kind == ITEM_KIND_MACHINE && fit.against != TYPE_NONE)
        /* TRANSLATORS: A creature, a type of foe, how much more damage a new move does to those,
         * and the best move that it has for them. */
        ADD(fit, _("%s against %s: %+d%% on its %s."), creature_name(creature),
            dex_name(DEX_TYPE, fit.against), fit.percent, dex_name(DEX_MOVE, fit.move));
    else if (kind == ITEM_KIND_MACHINE)
        /* TRANSLATORS: A creature, how much more damage a new move does, and a move that it has. */
        ADD(fit, _("%s: %+d%% on its %s."), creature_name(creature), fit.percent,
            dex_name(DEX_MOVE, fit.move));
    else
        add_damage(text, creature, fit);
    if (kind == ITEM_KIND_HELD && creature->item != ITEM_NONE)
        /* TRANSLATORS: %s is the item that a creature has already. */
        ADD(fit, _("It holds: %s."), dex_name(DEX_ITEM, creature->item));
}

static void tell_item(struct reward_text *text, const struct traveller *traveller,
                      struct reward reward, struct reward_fit fit) {
    ADD(title, reward.amount > 1 ? "%s ×%d" : "%s", item_text(reward.which).text, reward.amount);
    if (item_table[reward.which].kind == ITEM_KIND_MACHINE)
        tell_machine(text, item_table[reward.which].amount);
    else
        describe_item(reward.which, text->effect, sizeof text->effect);
    if (fit.member != FIT_ANYONE)
        tell_item_fit(text, traveller, reward.which, fit);
    else if (fit.is_of_use)
        /* TRANSLATORS: How many of an item. */
        ADD(fit, _("In your bag: %d."), traveller->bag[reward.which]);
}

static void tell_training(struct reward_text *text, const struct creature *creature,
                          struct reward reward, struct reward_fit fit) {
    struct creature before = *creature, after = training_result(creature, reward);
    const char *name = creature_name(creature);
    creature_update_stats(&before);
    if (reward.kind == REWARD_ABILITY) {
        /* TRANSLATORS: %s is a creature. */
        ADD(title, _("New ability for %s"), name);
        ADD(effect, _("%s: %s"), dex_name(DEX_ABILITY, after.ability),
            describe_ability(after.ability));
        /* TRANSLATORS: An ability, and what it does. */
        ADD(fit, _("In place of %s: %s"), dex_name(DEX_ABILITY, before.ability),
            describe_ability(before.ability));
        return;
    }
    if (reward.kind == REWARD_CAMP) {
        ADD(title, "%s", _("Training camp"));
        /* TRANSLATORS: %s is a stat. */
        ADD(effect, _("%s rises for good in the whole party. For %s:"),
            dex_name(DEX_STAT, reward.which), name);
    } else if (reward.kind == REWARD_NATURE) {
        ADD(title, _("New nature for %s"), name);
        ADD(effect, _("Its nature becomes %s for good:"), dex_name(DEX_NATURE, after.nature));
    } else {
        ADD(title, _("Training for %s"), name);
        ADD(effect, "%s", _("A lasting gain, which grows with its level:"));
    }
    char changes[DESCRIPTION_BYTES] = "", change[PHRASE_BYTES];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (before.stats[stat] == after.stats[stat])
            continue;
        change[0] = '\0';
        /* TRANSLATORS: A stat, as it is and as it would be. */
        sentence_add(change, sizeof change, _("%s %d to %d"), dex_name(DEX_STAT, stat),
                     before.stats[stat], after.stats[stat]);
        sentence_add_listed(changes, sizeof changes, change);
    }
    if (fit.move == MOVE_NONE) {
        /* TRANSLATORS: Ends a list as a sentence. */
        ADD(fit, _("%s."), changes);
    } else {
        ADD(effect, _("%s."), changes);
        add_damage(text, creature, fit);
    }
}

struct reward_text reward_text(const struct traveller *traveller, struct reward reward) {
    struct reward_text card = {.title = ""}, *text = &card;
    struct reward_fit fit = reward_fit(traveller, reward);
    if (reward.kind == REWARD_CHARM) {
        tell_charm(text, traveller, reward.which, fit);
    } else if (reward.kind == REWARD_ITEM) {
        tell_item(text, traveller, reward, fit);
    } else if (reward.kind == REWARD_MONEY) {
        ADD(title, "%s", money_text(reward.amount).text);
        ADD(effect, "%s", _("Money to spend at any Mart."));
    } else {
        int member = fit.member == FIT_ANYONE ? reward.member : fit.member;
        tell_training(text, &traveller->party[member], reward, fit);
    }
    if (reward.kind != REWARD_CHARM)
        ADD(sort, "%s", rarity_name(reward.rarity));
    /* Such a card is a leader's charm, or was dealt by an earlier release. */
    if (!fit.is_of_use && !*card.fit)
        ADD(fit, "%s", _("Nobody in the party can use it."));
    return card;
}
