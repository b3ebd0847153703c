/* conditions.c - what lasts on a creature and its side of the field, as far as both sides know. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/conditions.h"

#include "battle/counters.h"
#include "battle/view.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

/* Each goes by the name of the move that brings it. */
static const struct {
    int mark, move;
} marks[] = {
    {MARK_SEEDED, MOVE_LEECH_SEED},
    {MARK_CURSED, MOVE_CURSE},
    {MARK_NIGHTMARE, MOVE_NIGHTMARE},
    {MARK_ATTRACTED, MOVE_ATTRACT},
    {MARK_TORMENTED, MOVE_TORMENT},
    {MARK_IDENTIFIED, MOVE_FORESIGHT},
    {MARK_ROOTED, MOVE_INGRAIN},
    {MARK_FOCUSED, MOVE_FOCUS_ENERGY},
    {MARK_IMPRISONING, MOVE_IMPRISON},
    {MARK_TRANSFORMED, MOVE_TRANSFORM},
    {MARK_RAGING, MOVE_RAGE},
    {MARK_DESTINY_BOND, MOVE_DESTINY_BOND},
    {MARK_GRUDGE, MOVE_GRUDGE},
    {MARK_MUD_SPORT, MOVE_MUD_SPORT},
    {MARK_WATER_SPORT, MOVE_WATER_SPORT},
};

static struct lasting_effect *add(struct conditions *conditions, const char *name) {
    struct lasting_effect *condition = &conditions->list[conditions->count++];
    *condition = (struct lasting_effect){.name = name};
    return condition;
}

static void add_turns(struct turn_range turns, char out[CONDITION_DETAIL_BYTES]) {
    if (turns.most == 0)
        /* TRANSLATORS: This and the next two stand beside a condition; at most 18 columns. */
        sentence_add(out, CONDITION_DETAIL_BYTES, "%s", _("about to end"));
    else if (turns.least == turns.most)
        sentence_add(out, CONDITION_DETAIL_BYTES, _("turns left: %d"), turns.most);
    else
        sentence_add(out, CONDITION_DETAIL_BYTES, _("turns left: %d-%d"), turns.least, turns.most);
}

static void add_running(struct conditions *conditions, int move, struct turn_range turns) {
    if (turns.most > 0)
        add_turns(turns, add(conditions, dex_name(DEX_MOVE, move))->detail);
}

static void add_timer(struct conditions *conditions, int move, int turns) {
    add_running(conditions, move, (struct turn_range){turns, turns});
}

static void add_layers(struct conditions *conditions, const char *name, int layers) {
    if (layers == 0)
        return;
    struct lasting_effect *condition = add(conditions, name);
    condition->layers = layers;
    sentence_add(condition->detail, CONDITION_DETAIL_BYTES, "×%d", layers);
}

/* Sleep and confusion count attempts to move, the last of which goes ahead unhindered. */
static void add_hindrance(struct conditions *conditions, const char *name,
                          struct turn_range tries) {
    if (tries.most > 0)
        add_turns((struct turn_range){tries.least - 1, tries.most - 1},
                  add(conditions, name)->detail);
}

static void add_marks(struct conditions *conditions, const struct fighter *fighter) {
    if (fighter->decoy_hp)
        add(conditions, dex_name(DEX_MOVE, MOVE_SUBSTITUTE));
    if (fighter->locked_move && !fighter_is_in_frenzy(fighter))
        add(conditions, dex_name(DEX_MOVE, fighter->locked_move));
    if (fighter->marks & MARK_RECHARGING)
        add(conditions, _("recharging"));
    if (fighter->marks & MARK_TRAPPED)
        add(conditions, _("trapped"));
    if (fighter->marks & MARK_FLASH_FIRE)
        add(conditions, dex_name(DEX_ABILITY, ABILITY_FLASH_FIRE));
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (fighter->marks & marks[i].mark)
            add(conditions, dex_name(DEX_MOVE, marks[i].move));
    add_layers(conditions, dex_name(DEX_MOVE, MOVE_STOCKPILE), fighter->stockpile);
    /* TRANSLATORS: A boss has taken note of its attacks, which now do less. */
    add_layers(conditions, _("studied"), fighter->studied);
}

static void add_timers(struct conditions *conditions, const struct team *team) {
    const struct fighter *fighter = &team->fighter;
    add_timer(conditions, MOVE_PERISH_SONG, fighter->timers[TIMER_PERISH]);
    add_running(conditions, fighter->locked_move, counter_range(team, HIDDEN_FRENZY));
    add_running(conditions, fighter->binding_move, counter_range(team, HIDDEN_BIND));
    add_running(conditions, MOVE_DISABLE, counter_range(team, HIDDEN_DISABLE));
    add_running(conditions, MOVE_ENCORE, counter_range(team, HIDDEN_ENCORE));
    add_timer(conditions, MOVE_YAWN, fighter->timers[TIMER_YAWN]);
    add_timer(conditions, MOVE_TAUNT, fighter->timers[TIMER_TAUNT]);
    add_timer(conditions, MOVE_LOCK_ON, fighter->timers[TIMER_LOCK_ON]);
    add_timer(conditions, MOVE_CHARGE, fighter->timers[TIMER_CHARGE]);
}

static void add_field(struct conditions *conditions, const struct team *team) {
    add_timer(conditions, MOVE_REFLECT, team->shields[SHIELD_REFLECT]);
    add_timer(conditions, MOVE_LIGHT_SCREEN, team->shields[SHIELD_LIGHT_SCREEN]);
    add_timer(conditions, MOVE_SAFEGUARD, team->shields[SHIELD_SAFEGUARD]);
    add_timer(conditions, MOVE_MIST, team->shields[SHIELD_MIST]);
    add_timer(conditions, MOVE_WISH, team->wish_turns);
    add_timer(conditions, team->future_move, team->future_turns);
    add_layers(conditions, dex_name(DEX_MOVE, MOVE_SPIKES), team->spikes);
}

void conditions_list(const struct team *team, bool with_status, struct conditions *out) {
    int status = team->party[team->active].status;
    out->count = 0;
    if (with_status && status == AILMENT_SLEEP && !view_came_asleep(team))
        add_hindrance(out, dex_status_name(status), counter_range(team, HIDDEN_SLEEP));
    else if (with_status && status != AILMENT_NONE)
        add(out, dex_status_name(status));
    add_hindrance(out, _("confused"), counter_range(team, HIDDEN_CONFUSION));
    add_marks(out, &team->fighter);
    add_timers(out, team);
    add_field(out, team);
}

const char *conditions_weather_name(enum weather weather) {
    static const char *const names[WEATHER_COUNT] = {[WEATHER_SUN] = N_("Harsh sun"),
                                                     [WEATHER_RAIN] = N_("Rain"),
                                                     [WEATHER_SAND] = N_("Sandstorm"),
                                                     [WEATHER_HAIL] = N_("Hail")};
    return _(names[weather]);
}

struct lasting_effect conditions_weather(const struct battle *battle) {
    struct lasting_effect weather = {.name =
                                         conditions_weather_name((enum weather)battle->weather)};
    if (battle->weather_turns > 0)
        add_turns((struct turn_range){battle->weather_turns, battle->weather_turns},
                  weather.detail);
    return weather;
}
