/* growth.c - experience, levels, new moves and evolution. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"

#include "base/arith.h"
#include "battle/perks.h"

#include <stddef.h>

enum { FRIENDSHIP_PER_LEVEL = 5 };

int growth_scale(const struct creature *creature, enum perk_point point, int gain) {
    const struct perk *perk = perks_of_creature(creature, point);
    return perk ? gain * perk->percent / 100 : gain;
}

static int erratic_total(int n, int cube) {
    if (n <= 50)
        return cube * (100 - n) / 50;
    if (n <= 68)
        return cube * (150 - n) / 100;
    if (n <= 98)
        return cube * ((1911 - 10 * n) / 3) / 500;
    return cube * (160 - n) / 100;
}

static int fluctuating_total(int n, int cube) {
    if (n <= 15)
        return cube * ((n + 1) / 3 + 24) / 50;
    if (n <= 36)
        return cube * (n + 14) / 50;
    return cube * (n / 2 + 32) / 50;
}

int growth_experience_at(int species, int level) {
    if (level <= 1)
        return 0;
    int cube = level * level * level;
    switch ((enum growth)species_table[species].growth) {
    case GROWTH_FAST:
        return 4 * cube / 5;
    case GROWTH_MEDIUM_FAST:
        break;
    case GROWTH_MEDIUM_SLOW:
        return 6 * cube / 5 - 15 * level * level + 100 * level - 140;
    case GROWTH_SLOW:
        return 5 * cube / 4;
    case GROWTH_ERRATIC:
        return erratic_total(level, cube);
    case GROWTH_FLUCTUATING:
        return fluctuating_total(level, cube);
    }
    return cube;
}

void growth_set_level(struct creature *creature, int level) {
    creature->level = (uint8_t)level;
    creature->experience = growth_experience_at(creature->species, level);
}

int growth_experience_for(const struct creature *foe, int sharers, bool against_trainer) {
    int whole = species_table[foe->species].base_experience * foe->level / 7;
    int share = int_max(1, whole / int_max(1, sharers));
    return against_trainer ? share * 150 / 100 : share;
}

int growth_gain_experience(struct creature *creature, int amount, int level_cap) {
    int cap = int_min(level_cap, CREATURE_LEVEL_MAX);
    int room = growth_experience_at(creature->species, cap) - creature->experience;
    creature->experience += int_clamp(amount, 0, room);

    int gained = 0;
    while (creature->level < cap &&
           creature->experience >= growth_experience_at(creature->species, creature->level + 1)) {
        creature->level++;
        gained++;
    }
    if (gained > 0) {
        int friendship = creature->friendship +
                         gained * growth_scale(creature, POINT_FRIENDSHIP, FRIENDSHIP_PER_LEVEL);
        creature->friendship = (uint8_t)int_min(friendship, FRIENDSHIP_MAX);
        creature_update_stats(creature);
    }
    return gained;
}

static int sum_of(const uint8_t values[STAT_COUNT]) {
    int sum = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sum += values[stat];
    return sum;
}

void growth_gain_effort(struct creature *creature, int species) {
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int room = int_min(EV_MAX - creature->evs[stat], EV_TOTAL_MAX - sum_of(creature->evs));
        int yield = growth_scale(creature, POINT_EFFORT, species_table[species].effort_yield[stat]);
        int gain = int_clamp(yield, 0, room);
        creature->evs[stat] = (uint8_t)(creature->evs[stat] + gain);
    }
}

int growth_new_moves(const struct creature *creature, int old_level, uint16_t moves[LESSONS_MAX]) {
    int tutor = creature_tutor(creature);
    const struct lesson *lessons = species_lessons(tutor);
    bool listed[MOVE_COUNT] = {false};
    int count = 0;
    for (int i = 0; i < species_table[tutor].lesson_count; i++) {
        struct lesson lesson = lessons[i];
        if (lesson.level > old_level && lesson.level <= creature->level && !listed[lesson.move] &&
            !creature_knows(creature, lesson.move)) {
            listed[lesson.move] = true;
            moves[count++] = lesson.move;
        }
    }
    return count;
}

static bool is_ready(const struct creature *creature, const struct evolution *evolution, int item) {
    bool grown = item == ITEM_NONE && creature->level >= evolution->need;
    int lead = creature->stats[STAT_ATTACK] - creature->stats[STAT_DEFENSE];
    switch ((enum evolution_way)evolution->way) {
    case EVOLVE_BY_LEVEL:
        return grown;
    case EVOLVE_BY_ITEM:
        return item == evolution->need;
    case EVOLVE_BY_HIGHER_ATTACK:
        return grown && lead > 0;
    case EVOLVE_BY_HIGHER_DEFENSE:
        return grown && lead < 0;
    case EVOLVE_BY_EQUAL_STATS:
        return grown && lead == 0;
    case EVOLVE_BY_EVEN_GENES:
        return grown && sum_of(creature->ivs) % 2 == 0;
    case EVOLVE_BY_ODD_GENES:
        return grown && sum_of(creature->ivs) % 2 == 1;
    case EVOLVE_BY_SHEDDING:
        break;
    }
    return false;
}

int growth_evolution(const struct creature *creature, int item) {
    if (perks_of_creature(creature, POINT_BLOCKS_EVOLUTION))
        return SPECIES_NONE;
    const struct evolution *evolution = NULL;
    while ((evolution = species_next_evolution(creature->species, evolution)))
        if (is_ready(creature, evolution, item))
            return evolution->into;
    return SPECIES_NONE;
}

struct due_evolution growth_due_evolution(const struct creature *creature, int first_level) {
    struct creature younger = *creature;
    for (int level = first_level; level <= creature->level; level++) {
        younger.level = (uint8_t)level;
        creature_update_stats(&younger);
        int into = growth_evolution(&younger, ITEM_NONE);
        if (into != SPECIES_NONE)
            return (struct due_evolution){into, creature->level - level};
    }
    return (struct due_evolution){SPECIES_NONE, 0};
}

void growth_evolve(struct creature *creature, int species) {
    const uint8_t *abilities = shuffle_abilities(creature->shuffle, species);
    bool has_second = creature->ability == creature_abilities(creature)[1];
    creature->ability = abilities[has_second && abilities[1] != ABILITY_NONE];
    if (species_table[species].female_eighths < 0)
        creature->gender = GENDER_NONE;
    creature->species = (uint16_t)species;
    creature_update_stats(creature);
}

bool growth_shed(const struct creature *evolved, struct creature *shell) {
    int parent = species_table[evolved->species].evolves_from;
    const struct evolution *evolution = NULL;
    while ((evolution = species_next_evolution(parent, evolution))) {
        if (evolution->way == EVOLVE_BY_SHEDDING && evolution->into != evolved->species) {
            *shell = *evolved;
            shell->item = ITEM_NONE;
            creature_set_nickname(shell, "");
            growth_evolve(shell, evolution->into);
            creature_restore(shell);
            return true;
        }
    }
    return false;
}
