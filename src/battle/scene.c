/* scene.c - one hit, set up by hand, as a damage calculator asks for it. */
#include "battle/scene.h"

#include "battle/odds.h"
#include "battle/turn/abilities.h"
#include "battle/turn/switching.h"

struct battle scene_battle(const struct scene *scene) {
    struct battle battle = {.kind = BATTLE_KIND_TRAINER};
    struct battler pair[SIDE_COUNT];
    battler_pair(&battle, NULL, pair);
    for (int side = 0; side < SIDE_COUNT; side++) {
        battle.teams[side].party[0] = scene->creatures[side];
        battle.teams[side].count = 1;
        switch_lead(&pair[side], 0);
    }
    weather_begin(pair, scene->weather, 0);
    for (int shield = 0; shield < SHIELD_COUNT; shield++)
        battle.teams[SIDE_FOE].shields[shield] = scene->shields[shield] ? SHIELD_TURNS : 0;

    bool special = strike_of(&battle, SIDE_PLAYER, scene->move).special;
    pair[SIDE_PLAYER].fighter->stages[special ? STAT_SP_ATTACK : STAT_ATTACK] =
        (int8_t)scene->stages[SIDE_PLAYER];
    pair[SIDE_FOE].fighter->stages[special ? STAT_SP_DEFENSE : STAT_DEFENSE] =
        (int8_t)scene->stages[SIDE_FOE];
    return battle;
}

void scene_rolls(const struct scene *scene, int rolls[ROLL_COUNT]) {
    struct battle battle = scene_battle(scene);
    struct strike strike = strike_of(&battle, SIDE_PLAYER, scene->move);
    strike_take_variant(&strike, strike_variant_count(&strike) / 2);
    strike_begin_hit(&strike, 0);
    bool has_damage = strike_is_fixed(&strike) ? !strike_fails(&strike) : strike.power > 0;
    bool lands = has_damage && strike_effectiveness(&strike) > 0 && !strike_is_absorbed(&strike);
    bool critical = scene->critical && odds_critical_one_in(&strike) > 0;
    for (int roll = 0; roll < ROLL_COUNT; roll++)
        rolls[roll] = lands ? strike_hit_damage(&strike, critical, ROLL_LOWEST + roll) : 0;
}
