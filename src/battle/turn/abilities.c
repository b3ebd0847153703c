/* abilities.c - the abilities that act, as opposed to those that only block or scale. */
#include "battle/turn/abilities.h"

#include "battle/turn/ailments.h"

static void follow_weather(struct battler *self) {
    static const uint8_t types[WEATHER_COUNT] = {TYPE_NORMAL, TYPE_FIRE, TYPE_WATER, TYPE_NORMAL,
                                                 TYPE_ICE};
    if (self->creature->species != SPECIES_CASTFORM || !has_ability(self, ABILITY_FORECAST))
        return;
    int type = types[battle_weather(self->battle)];
    if (!has_type(self, type))
        become_type(self, type);
}

/* Lets Forecast on either side follow the weather in effect. */
static void weather_follow(struct battler *self) {
    if (!battle_has_ability(self->battle, ABILITY_FORECAST))
        return;
    follow_weather(self);
    follow_weather(self->foe);
}

void weather_begin(struct battler *self, int weather, int turns) {
    static const uint16_t news[WEATHER_COUNT] = {BATTLE_WEATHER_ENDED, BATTLE_SUN_BEGAN,
                                                 BATTLE_RAIN_BEGAN, BATTLE_SAND_BEGAN,
                                                 BATTLE_HAIL_BEGAN};
    self->battle->weather = (uint8_t)weather;
    self->battle->weather_turns = (uint8_t)turns;
    tell(self, news[weather]);
    weather_follow(self);
}

static void bring_weather(struct battler *self, int weather) {
    if (self->battle->weather == weather && self->battle->weather_turns == 0)
        return;
    tell_ability(self);
    weather_begin(self, weather, 0);
}

void ability_on_entry(struct battler *self) {
    struct battler *foe = self->foe;
    switch (self->fighter->ability) {
    case ABILITY_INTIMIDATE:
        if (is_standing(foe) && !foe->fighter->decoy_hp) {
            tell_ability(self);
            stages_inflict(foe, 1 << STAT_ATTACK, -1);
        }
        break;
    case ABILITY_DRIZZLE:
        bring_weather(self, WEATHER_RAIN);
        break;
    case ABILITY_DROUGHT:
        bring_weather(self, WEATHER_SUN);
        break;
    case ABILITY_SAND_STREAM:
        bring_weather(self, WEATHER_SAND);
        break;
    case ABILITY_TRACE:
        if (is_standing(foe) && foe->fighter->ability != ABILITY_NONE) {
            tell_ability(self);
            ability_gain(self, foe->fighter->ability);
        }
        break;
    default:
        break;
    }
    weather_follow(self);
}

static void afflict_toucher(struct battler *self, int one_in, int ailment) {
    if (draw_one_in(self, one_in) && !ailment_is_blocked(self->battle, self->foe->side, ailment)) {
        tell_ability(self);
        ailment_inflict(self->foe, ailment);
    }
}

void ability_on_contact(struct battler *self) {
    static const uint8_t spores[] = {AILMENT_SLEEP, AILMENT_PARALYSIS, AILMENT_POISON};
    switch (self->fighter->ability) {
    case ABILITY_STATIC:
        afflict_toucher(self, 3, AILMENT_PARALYSIS);
        break;
    case ABILITY_FLAME_BODY:
        afflict_toucher(self, 3, AILMENT_BURN);
        break;
    case ABILITY_POISON_POINT:
        afflict_toucher(self, 3, AILMENT_POISON);
        break;
    case ABILITY_EFFECT_SPORE:
        afflict_toucher(self, 10, spores[draw_below(self, COUNT_OF(spores))]);
        break;
    case ABILITY_CUTE_CHARM:
        if (draw_one_in(self, 3) && is_standing(self))
            ailment_attract(self->foe);
        break;
    case ABILITY_ROUGH_SKIN:
        tell_ability(self);
        hurt(self->foe, hp_share(self->foe, 16), BATTLE_HIT, 0);
        break;
    default:
        break;
    }
}

void ability_on_hit(struct battler *self, int type) {
    if (has_ability(self, ABILITY_COLOR_CHANGE) && is_standing(self) && type != TYPE_NONE &&
        !has_type(self, type))
        become_type(self, type);
}

void ability_on_absorbing(struct battler *self) {
    tell_ability(self);
    if (has_ability(self, ABILITY_FLASH_FIRE))
        self->fighter->marks |= MARK_FLASH_FIRE;
    bool drinks = has_ability(self, ABILITY_VOLT_ABSORB) || has_ability(self, ABILITY_WATER_ABSORB);
    if (!drinks || !heal(self, hp_share(self, 4)))
        tell(self, BATTLE_UNAFFECTED);
}

void ability_on_upkeep(struct battler *self) {
    switch (self->fighter->ability) {
    case ABILITY_SPEED_BOOST:
        if (!has_mark(self, MARK_JUST_IN))
            stages_change(self, 1 << STAT_SPEED, 1);
        break;
    case ABILITY_SHED_SKIN:
        if (self->creature->status != AILMENT_NONE && draw_one_in(self, 3)) {
            tell_ability(self);
            ailment_cure_status(self);
        }
        break;
    case ABILITY_RAIN_DISH:
        if (battle_weather(self->battle) == WEATHER_RAIN)
            heal(self, hp_share(self, 16));
        break;
    case ABILITY_TRUANT:
        if (!has_mark(self, MARK_JUST_IN))
            self->fighter->marks ^= MARK_LOAFING;
        break;
    default:
        break;
    }
}

void ability_gain(struct battler *self, int ability) {
    self->fighter->ability = (uint8_t)ability;
    self->fighter->marks &= ~(MARK_FLASH_FIRE | MARK_LOAFING);
    if (ability != ABILITY_NONE)
        tell_of(self, BATTLE_GAINED_ABILITY, ability);
    if (ability_blocks_ailment(ability, self->creature->status))
        ailment_cure_status(self);
    if (ability_blocks_ailment(ability, AILMENT_CONFUSION))
        ailment_cure_confusion(self);
    if (ability == ABILITY_OBLIVIOUS)
        self->fighter->marks &= ~MARK_ATTRACTED;
    weather_follow(self);
}
