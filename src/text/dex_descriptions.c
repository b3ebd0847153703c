/* dex_descriptions.c - what moves, abilities and items do, in sentences made from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/dex_descriptions.h"

#include "dex/items.h"
#include "dex/moves.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

static const char *effect_text(const struct move *move) {
    static const char *const effects[EFFECT_COUNT] = {
#define EFFECT(id, description) description,
#include "dex/effects.def"
#undef EFFECT
    };
    static const char *const shields[SHIELD_COUNT] = {
        [SHIELD_REFLECT] = N_("Halves physical hits for five turns."),
        [SHIELD_LIGHT_SCREEN] = N_("Halves special hits for five turns."),
        [SHIELD_SAFEGUARD] = N_("Keeps statuses off for five turns."),
        [SHIELD_MIST] = N_("Keeps stats from being lowered for five turns."),
    };
    return translate(move->effect == EFFECT_SHIELD ? shields[move->amount] : effects[move->effect]);
}

static const char *ailment_text(int ailment) {
    static const char *const texts[] = {
        [AILMENT_NONE] = "",
        [AILMENT_SLEEP] = N_("Puts the foe to sleep."),
        [AILMENT_FREEZE] = N_("Freezes the foe."),
        [AILMENT_PARALYSIS] = N_("Paralyses the foe."),
        [AILMENT_BURN] = N_("Burns the foe."),
        [AILMENT_POISON] = N_("Poisons the foe."),
        [AILMENT_TOXIC] = N_("Poisons the foe, worse each turn."),
        [AILMENT_CONFUSION] = N_("Confuses the foe."),
        [AILMENT_FLINCH] = N_("Makes the foe flinch."),
        [AILMENT_ONE_OF_THREE] = N_("Burns, freezes or paralyses the foe."),
    };
    return translate(texts[ailment]);
}

static bool is_chancy(const struct move *move) { return move->chance > 0 && move->chance < 100; }

static void add_stages(const struct move *move, char *out, size_t size) {
    char list[DESCRIPTION_BYTES] = "";
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++) {
        if (move->stats >> stat & 1) {
            sentence_add_listed(list, sizeof list, dex_name(DEX_STAT, stat));
            sentence_add(list, sizeof list, "%+d", move->stages);
        }
    }
    bool own = move->traits & TRAIT_CHANGES_USER;
    if (is_chancy(move))
        /* TRANSLATORS: %s is a list such as "Attack +1, Speed +1". */
        sentence_add(out, size,
                     own ? _("%d%% of the time, for the user: %s.")
                         : _("%d%% of the time, for the foe: %s."),
                     move->chance, list);
    else
        /* TRANSLATORS: %s is a list such as "Attack +1, Speed +1". */
        sentence_add(out, size, own ? _("For the user: %s.") : _("For the foe: %s."), list);
}

void describe_move(int move, char *out, size_t size) {
    const struct move *row = &move_table[move];
    out[0] = '\0';
    if (row->effect == EFFECT_FIXED_DAMAGE)
        sentence_add(out, size, _("Always takes %d HP."), row->amount);
    if (row->priority != 0)
        sentence_add(out, size, "%s", row->priority > 0 ? _("Goes first.") : _("Goes last."));
    if (row->traits & TRAIT_HIGH_CRITICAL)
        sentence_add(out, size, "%s", _("Often hits critically."));
    if (row->traits & TRAIT_DAMAGING && row->accuracy == 0)
        sentence_add(out, size, "%s", _("Does not miss."));
    sentence_add(out, size, "%s", effect_text(row));
    if (is_chancy(row) && row->ailment)
        /* TRANSLATORS: A sentence such as "Burns the foe." follows. */
        sentence_add(out, size, _("%d%% of the time:"), row->chance);
    sentence_add(out, size, "%s", ailment_text(row->ailment));
    if (row->stats)
        add_stages(row, out, size);
    if (!out[0])
        sentence_add(out, size, "%s", _("A plain hit."));
}

static const char *ball_text(int ball) {
    switch (ball) {
    case ITEM_POKE_BALL:
        return _("The plain ball.");
    case ITEM_MASTER_BALL:
        return _("A ball that never fails.");
    case ITEM_NET_BALL:
        return _("A ball for Water and Bug types.");
    case ITEM_NEST_BALL:
        return _("A ball for creatures of low level.");
    case ITEM_REPEAT_BALL:
        return _("A ball for species already caught.");
    case ITEM_TIMER_BALL:
        return _("A ball that gets better with every turn.");
    default:
        return NULL;
    }
}

static void add_medicine(const struct item *row, char *out, size_t size) {
    bool heals = row->kind == ITEM_KIND_HEALS || row->kind == ITEM_KIND_HEALS_AND_CURES;
    if (heals && row->amount)
        sentence_add(out, size, _("Restores %d HP."), row->amount);
    else if (heals)
        sentence_add(out, size, "%s", _("Restores all HP."));
    if (row->kind == ITEM_KIND_CURES && row->amount)
        sentence_add(out, size, _("Cures: %s."), dex_status_name(row->amount));
    else if (row->kind != ITEM_KIND_HEALS)
        sentence_add(out, size, "%s", _("Cures any status."));
}

static const char *held_item_text(int item) {
    static const char *const texts[ITEM_COUNT] = {
#define ITEM(...)
#define HELD(id, price, description, ...) [ITEM_##id] = (description),
#include "dex/items.def"
#undef HELD
#undef ITEM
    };
    return translate(texts[item]);
}

void describe_item(int item, char *out, size_t size) {
    const struct item *row = &item_table[item];
    int pp = row->amount ? row->amount : PP_MAX;
    out[0] = '\0';
    switch ((enum item_kind)row->kind) {
    case ITEM_KIND_NONE:
        break;
    case ITEM_KIND_BALL:
        if (ball_text(item))
            sentence_add(out, size, "%s", ball_text(item));
        else
            sentence_add(out, size, _("A ball with %d%% of the power of a plain one."),
                         10 * row->amount);
        break;
    case ITEM_KIND_HEALS:
    case ITEM_KIND_HEALS_AND_CURES:
    case ITEM_KIND_CURES:
        add_medicine(row, out, size);
        break;
    case ITEM_KIND_REVIVES:
        sentence_add(out, size, _("Revives with %d%% of the HP."), row->amount);
        break;
    case ITEM_KIND_REFILLS_MOVE:
        sentence_add(out, size, _("Restores up to %d PP of one move."), pp);
        break;
    case ITEM_KIND_REFILLS_MOVES:
        sentence_add(out, size, _("Restores up to %d PP of every move."), pp);
        break;
    case ITEM_KIND_EVOLVES:
        sentence_add(out, size, "%s", _("Makes some species evolve."));
        break;
    case ITEM_KIND_HELD:
        sentence_add(out, size, "%s", held_item_text(item));
        break;
    case ITEM_KIND_MACHINE:
        sentence_add(out, size, _("Teaches %s."), dex_name(DEX_MOVE, row->amount));
        break;
    }
}

void describe_evolution(const struct evolution *evolution, char *out, size_t size) {
    const char *into = dex_name(DEX_SPECIES, evolution->into);
    const char *attack = dex_name(DEX_STAT, STAT_ATTACK);
    const char *defense = dex_name(DEX_STAT, STAT_DEFENSE);
    out[0] = '\0';
    if (evolution->way == EVOLVE_BY_ITEM)
        sentence_add(out, size, _("%s, with %s"), into, dex_name(DEX_ITEM, evolution->need));
    else
        sentence_add(out, size, _("%s, at level %d"), into, evolution->need);

    switch ((enum evolution_way)evolution->way) {
    case EVOLVE_BY_LEVEL:
    case EVOLVE_BY_ITEM:
        break;
    case EVOLVE_BY_HIGHER_ATTACK:
        sentence_add(out, size, "(%s > %s)", attack, defense);
        break;
    case EVOLVE_BY_HIGHER_DEFENSE:
        sentence_add(out, size, "(%s < %s)", attack, defense);
        break;
    case EVOLVE_BY_EQUAL_STATS:
        sentence_add(out, size, "(%s = %s)", attack, defense);
        break;
    case EVOLVE_BY_EVEN_GENES:
    case EVOLVE_BY_ODD_GENES:
        sentence_add(out, size, "%s", _("(half of them)"));
        break;
    case EVOLVE_BY_SHEDDING:
        sentence_add(out, size, "%s", _("(left behind as well)"));
        break;
    }
}

const char *describe_ability(int ability) {
    static const char *const texts[ABILITY_COUNT] = {
        "",
#define ABILITY(id, description, ...) description,
#include "dex/abilities.def"
#undef ABILITY
    };
    return translate(texts[ability]);
}

const char *describe_effectiveness(int effectiveness) {
    if (effectiveness == 0)
        return _("no effect");
    if (effectiveness == EFFECTIVENESS_NORMAL)
        return "";
    return effectiveness > EFFECTIVENESS_NORMAL ? _("super effective") : _("not very effective");
}
