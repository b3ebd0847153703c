/* damage.c - the damage formula. Every division rounds down, so the order of the steps matters. */
#include "base/arith.h"
#include "battle/strike.h"

enum { CONFUSION_POWER = 40 };

/* In halves. Foresight takes away a Ghost's immunities. */
static int halves_against(const struct fighter *foe, int attack, int type) {
    int halves = type_chart[attack][type];
    return foe->marks & MARK_IDENTIFIED && type == TYPE_GHOST && halves == 0 ? 2 : halves;
}

int strike_effectiveness(const struct strike *strike) {
    const struct fighter *foe = battle_fighter(strike->battle, other_side(strike->side));
    return halves_against(foe, strike->type, foe->types[0]) *
           halves_against(foe, strike->type, foe->types[1]);
}

static bool flash_fire_absorbs(const struct strike *strike) {
    const struct creature *foe = battle_active(strike->battle, other_side(strike->side));
    const struct fighter *fighter = battle_fighter(strike->battle, other_side(strike->side));
    if (strike->type != TYPE_FIRE || foe->status == AILMENT_FREEZE)
        return false;
    /* Will-O-Wisp is absorbed only where it would otherwise have burned. */
    return strike->move->traits & TRAIT_DAMAGING ||
           !(foe->status || fighter->decoy_hp || fighter_has_type(fighter, TYPE_FIRE));
}

bool strike_is_absorbed(const struct strike *strike) {
    bool damaging = strike->move->traits & TRAIT_DAMAGING;
    switch (battle_fighter(strike->battle, other_side(strike->side))->ability) {
    case ABILITY_LEVITATE:
        return damaging && strike->type == TYPE_GROUND;
    case ABILITY_WATER_ABSORB:
        return damaging && strike->type == TYPE_WATER;
    case ABILITY_VOLT_ABSORB:
        return damaging && strike->type == TYPE_ELECTRIC;
    case ABILITY_FLASH_FIRE:
        return flash_fire_absorbs(strike);
    case ABILITY_SOUNDPROOF:
        return strike->move->traits & TRAIT_SOUND;
    case ABILITY_STURDY:
        return strike->move->effect == EFFECT_ONE_HIT_KO;
    case ABILITY_WONDER_GUARD:
        return damaging && strike->type != TYPE_NONE &&
               strike_effectiveness(strike) <= EFFECTIVENESS_NORMAL;
    default:
        return false;
    }
}

static int attack_of(const struct strike *strike, const struct fighter *foe, bool critical) {
    const struct fighter *user = battle_fighter(strike->battle, strike->side);
    int stat = strike->special ? STAT_SP_ATTACK : STAT_ATTACK;
    int attack = user->stats[stat];
    int ability = user->ability;
    if ((ability == ABILITY_HUGE_POWER || ability == ABILITY_PURE_POWER) && !strike->special)
        attack *= 2;
    bool gutsy = ability == ABILITY_GUTS && battle_active(strike->battle, strike->side)->status;
    if ((ability == ABILITY_HUSTLE || gutsy) && !strike->special)
        attack = attack * 150 / 100;
    if (foe->ability == ABILITY_THICK_FAT &&
        (strike->type == TYPE_FIRE || strike->type == TYPE_ICE))
        attack /= 2;
    return stat_at_stage(attack, critical ? int_max(0, user->stages[stat]) : user->stages[stat]);
}

static int defense_of(const struct strike *strike, int side, bool critical) {
    const struct fighter *foe = battle_fighter(strike->battle, side);
    int stat = strike->special ? STAT_SP_DEFENSE : STAT_DEFENSE;
    int defense = foe->stats[stat];
    if (foe->ability == ABILITY_MARVEL_SCALE && !strike->special &&
        battle_active(strike->battle, side)->status)
        defense = defense * 150 / 100;
    if (strike->move->effect == EFFECT_EXPLODE)
        defense /= 2;
    int stage = critical ? int_min(0, foe->stages[stat]) : foe->stages[stat];
    return int_max(1, stat_at_stage(defense, stage));
}

static bool is_boosted_in_a_pinch(int ability, int type) {
    return (ability == ABILITY_OVERGROW && type == TYPE_GRASS) ||
           (ability == ABILITY_BLAZE && type == TYPE_FIRE) ||
           (ability == ABILITY_TORRENT && type == TYPE_WATER) ||
           (ability == ABILITY_SWARM && type == TYPE_BUG);
}

static int power_of(const struct strike *strike) {
    const struct battle *battle = strike->battle;
    const struct creature *user = battle_active(battle, strike->side);
    int marks = battle->teams[0].fighter.marks | battle->teams[1].fighter.marks;
    int power = strike->power;
    if ((marks & MARK_MUD_SPORT && strike->type == TYPE_ELECTRIC) ||
        (marks & MARK_WATER_SPORT && strike->type == TYPE_FIRE))
        power /= 2;
    if (is_boosted_in_a_pinch(battle_fighter(battle, strike->side)->ability, strike->type) &&
        user->hp <= user->stats[STAT_HP] / 3)
        power = power * 150 / 100;
    return power;
}

static int after_weather(const struct strike *strike, int damage) {
    int weather = battle_weather(strike->battle);
    if (weather == WEATHER_NONE)
        return damage;
    if (weather == WEATHER_RAIN || weather == WEATHER_SUN) {
        bool rain = weather == WEATHER_RAIN;
        if (strike->type == (rain ? TYPE_WATER : TYPE_FIRE))
            damage = damage * 15 / 10;
        if (strike->type == (rain ? TYPE_FIRE : TYPE_WATER))
            damage /= 2;
    }
    return strike->move->effect == EFFECT_SOLAR_BEAM && weather != WEATHER_SUN ? damage / 2
                                                                               : damage;
}

/* Up to the point where a critical hit doubles it. */
static int base_damage(const struct strike *strike, int target, bool critical, bool screened) {
    const struct creature *user = battle_active(strike->battle, strike->side);
    const struct fighter *fighter = battle_fighter(strike->battle, strike->side);
    const struct fighter *foe = battle_fighter(strike->battle, target);
    int attack = attack_of(strike, foe, critical);
    int defense = defense_of(strike, target, critical);
    if (strike->helper) {
        attack = species_table[strike->helper->species].base_stats[STAT_ATTACK];
        defense = species_table[foe->species].base_stats[STAT_DEFENSE];
    }
    int damage = attack * power_of(strike) * (2 * user->level / 5 + 2) / defense / 50;

    if (user->status == AILMENT_BURN && !strike->special && fighter->ability != ABILITY_GUTS)
        damage /= 2;
    if (screened)
        damage /= 2;
    damage = after_weather(strike, damage);
    if (fighter->marks & MARK_FLASH_FIRE && strike->type == TYPE_FIRE)
        damage = damage * 15 / 10;
    /* Far above any HP, and low enough that what follows fits an int. */
    enum { DAMAGE_CEILING = 200000 };
    return int_clamp(damage, !strike->special, DAMAGE_CEILING) + 2;
}

/* Where a weakness and a resistance meet, the order decides the rounding. */
static int rank_of(int attack, int type) {
    bool last =
        (attack == TYPE_ICE && type == TYPE_FIRE) || (attack == TYPE_GHOST && type == TYPE_GHOST);
    return last ? TYPE_COUNT : type;
}

static int after_types(int damage, int attack, const struct fighter *foe) {
    bool swap = rank_of(attack, foe->types[0]) > rank_of(attack, foe->types[1]);
    damage = int_max(1, damage * halves_against(foe, attack, foe->types[swap]) / 2);
    return int_max(1, damage * halves_against(foe, attack, foe->types[!swap]) / 2);
}

int strike_damage(const struct strike *strike, bool critical) {
    int target = other_side(strike->side);
    const struct team *foes = &strike->battle->teams[target];
    bool screened = foes->shields[strike->special ? SHIELD_LIGHT_SCREEN : SHIELD_REFLECT] &&
                    !critical && strike->move->effect != EFFECT_BRICK_BREAK;
    int damage = base_damage(strike, target, critical, screened) << (critical + strike->doublings);
    if (strike->type == TYPE_NONE)
        return damage;
    bool same_type = fighter_has_type(battle_fighter(strike->battle, strike->side), strike->type);
    return after_types(damage * (same_type ? 15 : 10) / 10, strike->type, &foes->fighter);
}

int strike_confusion_damage(const struct battle *battle, int side) {
    struct strike strike = strike_of(battle, side, MOVE_NONE);
    strike.power = CONFUSION_POWER;
    return base_damage(&strike, side, false, battle->teams[side].shields[SHIELD_REFLECT]);
}
