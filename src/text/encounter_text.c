/* encounter_text.c - what an encounter's options need, risk and bring, made from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/encounter_text.h"

#include "game/adventure/race.h"
#include "text/battle_text.h"
#include "text/charm_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"

#define TELL(...) sentence_add(out, size, __VA_ARGS__)

static struct phrase_text move_names(struct id_list moves) {
    struct phrase_text names = {""};
    for (int i = 0; i < moves.count; i++)
        sentence_add_listed(names.text, sizeof names.text, dex_name(DEX_MOVE, moves.ids[i]));
    return names;
}

void encounter_add_need(const struct adventure *adventure, const struct option *option, char *out,
                        size_t size) {
    const struct need *need = &option->need;
    int threshold = encounter_threshold(adventure, need);
    switch (need->kind) {
    case NEED_NOTHING:
        break;
    case NEED_TYPE:
        TELL(_("This takes a creature of type %s or %s."), dex_name(DEX_TYPE, need->among.ids[0]),
             dex_name(DEX_TYPE, need->among.ids[1]));
        break;
    case NEED_MOVE:
        TELL(_("This takes one of these moves: %s."), move_names(need->among).text);
        break;
    case NEED_MOVE_TYPE:
        TELL(_("This takes an attack of type %s."), dex_name(DEX_TYPE, need->what));
        break;
    case NEED_STAT:
        /* TRANSLATORS: %s is a stat, such as "Speed". */
        TELL(_("This takes %s of %d or more."), dex_name(DEX_STAT, need->what), threshold);
        break;
    case NEED_VETERAN:
        TELL(_("This takes a creature of level %d or more."), threshold);
        break;
    case NEED_VARIETY:
        TELL(_("This takes a party with %d types or more."), threshold);
        break;
    }
    if (option->tested_stat != STAT_HP)
        /* TRANSLATORS: %s is a stat, such as "Speed". */
        TELL(_("The odds depend on %s."), dex_name(DEX_STAT, option->tested_stat));
}

void encounter_add_hindrance(const struct terms *terms, const struct creature *member, char *out,
                             size_t size) {
    struct stake lacking = terms->lacking;
    if (terms->hindrance == HINDRANCE_FAINTED)
        TELL("%s", _("That creature has fainted."));
    if (terms->hindrance != HINDRANCE_STAKE)
        return;
    if (lacking.kind == STAKE_PAY)
        /* TRANSLATORS: %s is an amount of money. */
        TELL(_("You do not have %s."), money_text(lacking.amount).text);
    else if (lacking.kind == STAKE_HAND_OVER)
        /* TRANSLATORS: An item, and how many. */
        TELL(_("You do not have %s x%d."), dex_name(DEX_ITEM, lacking.what), lacking.amount);
    else if (lacking.kind == STAKE_LOSE_CHARM)
        TELL("%s", _("You have no charm to give."));
    else if (lacking.kind == STAKE_LOSE_HELD)
        TELL(_("%s holds no item to give."), creature_name(member));
    else if (lacking.kind == STAKE_PART)
        TELL("%s", _("You need at least one creature that can battle."));
    else if (stake_is_cost(lacking))
        TELL(_("%s is in no state for this."), creature_name(member));
    else if (lacking.kind == STAKE_CREATURE)
        TELL("%s", _("Under this run's challenges, that creature will not join you."));
    else if (lacking.kind == STAKE_CHARM)
        TELL("%s", _("No charm here would suit your party."));
    else
        TELL(_("%s has nothing to gain from this."), creature_name(member));
}

static void add_cost(struct stake stake, const char *name, char *out, size_t size) {
    int what = stake.what, amount = stake.amount;
    switch (stake.kind) {
    case STAKE_PAY:
        /* TRANSLATORS: %s is an amount of money. This and the next ones say what a choice will do,
         * and afterwards that it does; the first %s is mostly a creature. */
        TELL(_("You pay %s."), money_text(amount).text);
        break;
    case STAKE_HAND_OVER:
        /* TRANSLATORS: An item, and how many. */
        TELL(_("You hand over %s x%d."), item_text(what).text, amount);
        break;
    case STAKE_LOSE_HELD:
        TELL(_("%s gives up its %s."), name, dex_name(DEX_ITEM, what));
        break;
    case STAKE_LOSE_CHARM:
        TELL(_("You lose the charm %s."), dex_name(DEX_CHARM, what));
        break;
    case STAKE_TIME:
        TELL(_("It takes as long as %d steps."), amount);
        break;
    case STAKE_HURT:
        TELL(_("%s loses %d HP."), name, amount);
        break;
    case STAKE_HURT_ALL:
        TELL(_("Everyone loses %d%% of their HP, but nobody faints."), amount);
        break;
    case STAKE_TIRE_ALL:
        TELL("%s", _("Everyone loses half of their PP."));
        break;
    case STAKE_AFFLICT:
        /* TRANSLATORS: A creature, and a status such as "poison". */
        TELL(_("%s gets a status: %s."), name, dex_status_name(what));
        break;
    case STAKE_LOSE_LEVELS:
        TELL(ngettext("%s loses %d level.", "%s loses %d levels.", (unsigned)amount), name, amount);
        break;
    case STAKE_SAP:
        /* TRANSLATORS: A creature, a number of points, and a stat. */
        TELL(_("%s loses %d %s for good."), name, amount, dex_name(DEX_STAT, what));
        break;
    case STAKE_PART:
        TELL(_("%s leaves you for good."), name);
        break;
    default:
        break;
    }
}

static void add_gain(struct stake stake, const char *name, char *out, size_t size) {
    int what = stake.what, amount = stake.amount;
    switch (stake.kind) {
    case STAKE_MONEY:
        TELL(_("You get %s."), money_text(amount).text);
        break;
    case STAKE_ITEM:
        TELL(_("You get %s x%d."), item_text(what).text, amount);
        break;
    case STAKE_CHARM:
        TELL(_("You get the charm %s."), dex_name(DEX_CHARM, what));
        break;
    case STAKE_DRAFT:
        TELL("%s", amount ? _("You choose one of three rare rewards.")
                          : _("You choose one of three rewards."));
        break;
    case STAKE_HEAL:
        TELL("%s", _("Your party is fully healed."));
        break;
    case STAKE_DELAY_RIVAL:
        TELL(_("Your rival is held up for %d steps."), amount);
        break;
    case STAKE_CREATURE:
        TELL(_("%s joins you at level %d."), dex_name(DEX_SPECIES, what), amount);
        break;
    case STAKE_LEVELS:
        TELL(ngettext("%s gains %d level.", "%s gains %d levels.", (unsigned)amount), name, amount);
        break;
    case STAKE_TRAIN:
        /* TRANSLATORS: A creature, a number of points, and a stat. */
        TELL(_("%s gains %d %s for good."), name, amount, dex_name(DEX_STAT, what));
        break;
    case STAKE_NATURE:
        TELL(_("%s takes on the nature %s."), name, dex_name(DEX_NATURE, what));
        break;
    case STAKE_ABILITY:
        TELL(_("%s changes its ability to %s."), name, dex_name(DEX_ABILITY, what));
        break;
    case STAKE_TEACH:
        TELL(_("%s may learn %s."), name, dex_name(DEX_MOVE, what));
        break;
    case STAKE_EVOLVE:
        TELL(_("%s evolves into %s now."), name, dex_name(DEX_SPECIES, what));
        break;
    default:
        break;
    }
}

static void add_sentence(struct stake stake, const char *name, char *out, size_t size) {
    (stake_is_cost(stake) ? add_cost : add_gain)(stake, name, out, size);
}

static void describe_species(int species, char *out, size_t size) {
    const uint8_t *types = species_table[species].types;
    for (int i = 0; i < 2 && types[i] != TYPE_NONE; i++)
        sentence_add_listed(out, size, dex_name(DEX_TYPE, types[i]));
}

static void describe_lesson(int move, char *out, size_t size) {
    char effect[DESCRIPTION_BYTES] = "";
    describe_move(move, effect, sizeof effect);
    if (move_table[move].power > 0)
        /* TRANSLATORS: Of a move: its type and its power. */
        TELL(_("Type %s, power %d."), dex_name(DEX_TYPE, move_table[move].type),
             move_table[move].power);
    TELL("%s", effect);
}

/* What a player would otherwise have to look up. */
static void add_footnote(const struct game *game, struct stake stake, char *out, size_t size) {
    switch (stake.kind) {
    case STAKE_CHARM:
    case STAKE_LOSE_CHARM:
        TELL("%s", charm_description(stake.what));
        if (stake.kind == STAKE_CHARM && game->adventure.player.charms.count == CHARMS_MAX)
            TELL("%s", _("Another charm must make way for it."));
        break;
    case STAKE_ITEM:
        describe_item(stake.what, out, size);
        break;
    case STAKE_TEACH:
        describe_lesson(stake.what, out, size);
        break;
    case STAKE_CREATURE:
        describe_species(stake.what, out, size);
        break;
    case STAKE_ABILITY:
        TELL("%s", describe_ability(stake.what));
        break;
    case STAKE_NATURE:
        TELL("+%s, -%s", dex_name(DEX_STAT, nature_table[stake.what].raised),
             dex_name(DEX_STAT, nature_table[stake.what].lowered));
        break;
    case STAKE_TIME:
    case STAKE_DELAY_RIVAL:
        if (!race_is_on(game))
            TELL("%s", _("In casual, your rival waits for you anyway."));
        break;
    default:
        break;
    }
}

void encounter_add_stake(const struct game *game, struct stake stake, const struct creature *member,
                         char *out, size_t size) {
    char footnote[DESCRIPTION_BYTES] = "";
    add_sentence(stake, creature_name(member), out, size);
    add_footnote(game, stake, footnote, sizeof footnote);
    if (*footnote)
        TELL("(%s)", footnote);
}

bool encounter_event_text(struct event event, char *out, size_t size) {
    out[0] = '\0';
    switch ((enum encounter_event)event.kind) {
    case EVENT_ENCOUNTER_MET:
        if (event.what > ENCOUNTER_NONE && event.what < ENCOUNTER_COUNT)
            /* TRANSLATORS: %s is a title, such as "The Trader". */
            TELL(_("An encounter: %s."), _(encounter_table[event.what].title));
        else
            TELL("%s", _("Whoever was here has moved on."));
        break;
    case EVENT_LUCK:
        TELL("%s", event.what ? _("Luck is with you!") : _("Luck is against you."));
        break;
    case EVENT_STAKE:
        add_sentence((struct stake){(enum stake_kind)event.who, event.what, event.amount},
                     dex_name(DEX_SPECIES, event.after), out, size);
        break;
    }
    return out[0] != '\0';
}
