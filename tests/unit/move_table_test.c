/* move_table_test.c - walks every move, so that none quietly does less than it should. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "battle/strike.h"
#include "battle/turn/moves.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"

#include <string.h>

static bool is_among(int move, const uint16_t *moves) {
    while (*moves != MOVE_NONE && *moves != move)
        moves++;
    return *moves == move;
}

static bool is_plain_hit(const struct move *move) {
    return move->effect == EFFECT_HIT && !move->ailment && !move->stats;
}

static const uint16_t left_out[] = {MOVE_HELPING_HAND, MOVE_FOLLOW_ME, MOVE_NONE};

START_TEST(just_the_44_plain_hits_have_nothing_but_power) {
    static const uint16_t plain[] = {
        MOVE_POUND,       MOVE_KARATE_CHOP,  MOVE_MEGA_PUNCH,    MOVE_SCRATCH,
        MOVE_VISE_GRIP,   MOVE_CUT,          MOVE_GUST,          MOVE_WING_ATTACK,
        MOVE_SLAM,        MOVE_VINE_WHIP,    MOVE_MEGA_KICK,     MOVE_HORN_ATTACK,
        MOVE_TACKLE,      MOVE_WATER_GUN,    MOVE_HYDRO_PUMP,    MOVE_SURF,
        MOVE_PECK,        MOVE_DRILL_PECK,   MOVE_STRENGTH,      MOVE_RAZOR_LEAF,
        MOVE_ROCK_THROW,  MOVE_EARTHQUAKE,   MOVE_QUICK_ATTACK,  MOVE_EGG_BOMB,
        MOVE_WATERFALL,   MOVE_SWIFT,        MOVE_CRABHAMMER,    MOVE_SLASH,
        MOVE_AEROBLAST,   MOVE_MACH_PUNCH,   MOVE_FEINT_ATTACK,  MOVE_MEGAHORN,
        MOVE_VITAL_THROW, MOVE_CROSS_CHOP,   MOVE_EXTREME_SPEED, MOVE_HYPER_VOICE,
        MOVE_AIR_CUTTER,  MOVE_SHADOW_PUNCH, MOVE_SKY_UPPERCUT,  MOVE_AERIAL_ACE,
        MOVE_DRAGON_CLAW, MOVE_MAGICAL_LEAF, MOVE_LEAF_BLADE,    MOVE_SHOCK_WAVE,
        MOVE_NONE};
    ck_assert_int_eq(MOVE_COUNT - 1, 354);
    for (int move = 1; move < MOVE_COUNT; move++)
        ck_assert_msg(is_plain_hit(&move_table[move]) == is_among(move, plain), "%s",
                      dex_name(DEX_MOVE, move));
}
END_TEST

enum { SITUATIONS = 3000 };

/* Battles at a prompt for orders, in every sort of state. */
static const struct battle *situations(void) {
    static struct battle battles[SITUATIONS];
    struct rng rng = {1};
    for (int count = 0; count < SITUATIONS;) {
        struct battle battle = arena_draw_battle(&rng, NULL);
        while (count < SITUATIONS && battle_prompt(&battle) != BATTLE_IS_OVER) {
            if (battle_prompt(&battle) == BATTLE_WANTS_ORDERS &&
                !battle_fighter(&battle, SIDE_PLAYER)->locked_move)
                battles[count++] = battle;
            arena_step(&battle, &rng, NULL);
        }
    }
    return battles;
}

/* Gives the player the move, with the foe yet to act, and perhaps about to switch. */
static void ready(struct battle *battle, int move, int index) {
    struct team *team = &battle->teams[SIDE_PLAYER];
    team->fighter.moves[0] = (uint16_t)move;
    team->fighter.stockpile = (uint8_t)(index % 2);
    team->used_item = ITEM_ORAN_BERRY;
    /* A charm could make any move do something. */
    team->charms = (struct charms){0};
    team->fighter.charm_points = 0;
    fighter_equip(&team->fighter, team->fighter.ability, team->fighter.item);
    battle->teams[SIDE_FOE].pending = index % 3 ? order_move(0) : order_switch(0);
}

static void use(struct battle *battle, int move) {
    struct battler pair[SIDE_COUNT];
    battler_pair(battle, NULL, pair);
    move_use(pair, move);
}

/* Apart from the random numbers drawn, what has been given away, and the memory of having been
 * aimed at. */
static bool differ(struct battle a, struct battle b) {
    a.rng = b.rng;
    a.teams[SIDE_PLAYER].seen_abilities = b.teams[SIDE_PLAYER].seen_abilities;
    a.teams[SIDE_PLAYER].seen_items = b.teams[SIDE_PLAYER].seen_items;
    a.teams[SIDE_FOE].fighter.last_move_taken = b.teams[SIDE_FOE].fighter.last_move_taken;
    struct bytes saves[2] = {{0}, {0}};
    struct codec codecs[2] = {codec_writer(&saves[0]), codec_writer(&saves[1])};
    battle_codec(&codecs[0], &a);
    battle_codec(&codecs[1], &b);
    bool differs = memcmp(saves[0].data, saves[1].data, saves[0].length) != 0;
    bytes_free(&saves[0]);
    bytes_free(&saves[1]);
    return differs;
}

/* What a bare hit with the move's numbers would leave, drawing the same random numbers. */
static void use_as_plain_hit(struct battle *battle, int move) {
    struct move bare = move_table[move];
    bare.effect = EFFECT_HIT;
    bare.chance = 0;
    bare.traits &= ~(uint32_t)TRAIT_SET_DAMAGE;
    struct battler pair[SIDE_COUNT];
    battler_pair(battle, NULL, pair);
    struct strike strike = strike_of_row(battle, SIDE_PLAYER, &bare);
    move_strike(pair, &strike, move);
}

static bool ever_stands_out(const struct battle *battles, int move) {
    for (int i = 0; i < SITUATIONS; i++) {
        struct battle used = battles[i];
        ready(&used, move, i);
        struct battle plain = used;
        use(&used, move);
        if (move_is_damaging(move))
            use_as_plain_hit(&plain, move);
        if (differ(used, plain))
            return true;
    }
    return false;
}

START_TEST(every_other_move_does_what_a_plain_hit_or_doing_nothing_would_not) {
    const struct battle *battles = situations();
    for (int move = 1; move < MOVE_COUNT; move++) {
        /* Pound shows that the comparison finds no difference where there is none. */
        if (is_plain_hit(&move_table[move]) && move != MOVE_POUND)
            continue;
        bool expected = move != MOVE_POUND && move != MOVE_SPLASH && !is_among(move, left_out);
        ck_assert_msg(ever_stands_out(battles, move) == expected, "%s", dex_name(DEX_MOVE, move));
    }
}
END_TEST

START_TEST(no_species_learns_a_move_that_needs_a_partner) {
    for (int species = 1; species < SPECIES_COUNT; species++) {
        int count = species_table[species].lesson_count;
        ck_assert(count > 0 && count <= LESSONS_MAX && species_lessons(species)->level == 1);
        for (int i = 0; i < count; i++)
            ck_assert(!is_among(species_lessons(species)[i].move, left_out));
    }
    for (int item = ITEM_TM01; item <= ITEM_HM08; item++)
        ck_assert(!is_among(item_table[item].amount, left_out));
}
END_TEST

START_TEST(only_a_plain_hit_is_described_as_one) {
    for (int move = 1; move < MOVE_COUNT; move++) {
        char text[DESCRIPTION_BYTES];
        describe_move(move, text, sizeof text);
        ck_assert_msg(strcmp(text, "A plain hit.") != 0 || is_plain_hit(&move_table[move]), "%s",
                      dex_name(DEX_MOVE, move));
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("move_table", just_the_44_plain_hits_have_nothing_but_power,
                 every_other_move_does_what_a_plain_hit_or_doing_nothing_would_not,
                 no_species_learns_a_move_that_needs_a_partner,
                 only_a_plain_hit_is_described_as_one);
}
