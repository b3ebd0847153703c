/* battle_text.c - a battle's events as sentences. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/battle_text.h"

#include "battle/state.h"
#include "dex/forms.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

const char *creature_species_name(const struct creature *creature) {
    static const char *const forms[FORM_ID_COUNT] = {
        /* TRANSLATORS: This and the next two: a species and the initial of its form. */
        [FORM_DEOXYS_ATTACK] = N_("Deoxys-A"),
        [FORM_DEOXYS_DEFENSE] = N_("Deoxys-D"),
        [FORM_DEOXYS_SPEED] = N_("Deoxys-S")};
    return creature->form == FORM_USUAL ? dex_name(DEX_SPECIES, creature->species)
                                        : _(forms[creature->form]);
}

const char *creature_name(const struct creature *creature) {
    return creature->nickname[0] ? creature->nickname : creature_species_name(creature);
}

static void name_subject(struct portrait portrait, const char *nickname, char *out, size_t size) {
    const char *name = nickname && *nickname ? nickname : dex_name(DEX_SPECIES, portrait.species);
    if (portrait.side == SIDE_FOE)
        /* TRANSLATORS: Stands for the other side's creature in any sentence of a battle. */
        sentence_add(out, size, _("Foe %s"), name);
    else
        sentence_add(out, size, "%s", name);
}

void battle_obstacle_text(const struct forecast *forecast, char *out, size_t size) {
    static const char *const texts[OBSTACLE_COUNT] = {
        "",
#define OBSTACLE(id, sentence) sentence,
#include "battle/obstacles.def"
#undef OBSTACLE
    };
    const char *ability = dex_name(DEX_ABILITY, forecast->obstacle_ability);
    out[0] = '\0';
    if (forecast->obstacle != OBSTACLE_ABILITY)
        sentence_add(out, size, "%s", translate(texts[forecast->obstacle]));
    else if (forecast->obstacle_is_guess)
        sentence_add(out, size, _("The foe may have %s, which prevents it."), ability);
    else
        sentence_add(out, size, _("The ability %s prevents it."), ability);
}

bool battle_text(struct event event, const char *nickname, char *out, size_t size) {
    char who[BATTLE_SENTENCE_BYTES] = "";
    name_subject(battle_event_portrait(event), nickname, who, sizeof who);
    return battle_text_about(event, who, out, size);
}

bool battle_text_about(struct event event, const char *who, char *out, size_t size) {
    out[0] = '\0';

#define WITH_PLAIN(text) "%s", text
#define WITH_WHO(text) text, who
#define WITH_NUMBER(text) text, who, (int)event.amount
#define WITH_MOVE(text) text, who, dex_name(DEX_MOVE, event.what)
#define WITH_ABILITY(text) text, who, dex_name(DEX_ABILITY, event.what)
#define WITH_STAT(text) text, who, dex_name(DEX_STAT, event.what)
#define WITH_TYPE(text) text, who, dex_name(DEX_TYPE, event.what)
#define WITH_SPECIES(text) text, who, dex_name(DEX_SPECIES, event.what)
#define WITH_CHARM(text) text, who, dex_name(DEX_CHARM, event.what)
#define WITH_ITEM(text) text, who, dex_name(DEX_ITEM, event.what)
    switch (event.kind) {
#define BATTLE_EVENT(id, arguments, sentence)                                                      \
    case BATTLE_##id:                                                                              \
        sentence_add(out, size, WITH_##arguments(gettext(sentence)));                              \
        return true;
#include "battle/events.def"
#undef BATTLE_EVENT
    default:
        return false;
    }
}
