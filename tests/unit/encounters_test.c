/* encounters_test.c - every row of the encounters, tried on many teams. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"
#include "bot/adventure/encounter_choice.h"
#include "game/adventure/encounters.h"
#include "game/adventure/wildlife.h"
#include "tests/support/expedition.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "text/encounter_text.h"
#include "text/narration.h"

#include <string.h>

enum { TEAMS = 250, ROLLS = 600, TOLERANCE_PERCENT = 8, LEAST_ENCOUNTERS = 24 };

static struct events events;

static struct creature draw_member(int cap, struct rng *rng) {
    int level = cap - rng_below(rng, 9), species;
    do
        species = rng_between(rng, 1, SPECIES_COUNT - 1);
    while (species_table[species].legendary || !wildlife_suits_level(species, level));
    struct creature member = creature_make(species, level, rng);
    member.item = rng_chance(rng, 1, 3) ? ITEM_SCOPE_LENS : ITEM_NONE;
    return member;
}

/* A run of any sort, rich or poor, fresh or battered, that is at the encounter. */
static void arrange(struct game *game, int encounter, struct rng *rng) {
    struct adventure *adventure = &game->adventure;
    struct traveller *player = &adventure->player;
    player->badges = (uint8_t)((1 << rng_between(rng, encounter_table[encounter].badges, 4)) - 1);
    adventure->rival.self.badges = (uint8_t)((1 << rng_below(rng, 5)) - 1);
    adventure->rival.time = -RIVAL_TIME_MAX / 2; /* idle, with room to be held up */
    player->money = rng_below(rng, 3000) << rng_below(rng, 4);
    player->bag[ITEM_POTION] = (uint8_t)rng_below(rng, 8);
    player->bag[ITEM_POKE_BALL] = (uint8_t)rng_below(rng, 12);
    player->party_count = rng_between(rng, 1, PARTY_MAX);
    int wear = rng_below(rng, 2) * 100;
    for (int i = 0; i < player->party_count; i++) {
        struct creature *member = &player->party[i];
        *member = draw_member(adventure_level_cap(adventure), rng);
        member->hp =
            (uint16_t)int_max(member->hp - member->hp * rng_below(rng, wear + 20) / 100, i == 0);
    }
    player->charms.count = 0;
    for (int tries = rng_below(rng, 12); tries > 0 && player->charms.count < CHARMS_MAX; tries--) {
        int charm = rng_between(rng, 1, CHARM_COUNT - 1);
        if (!charms_include(&player->charms, charm))
            charms_add(&player->charms, charm);
    }
    adventure->pending = (struct pending){.encounter = (uint8_t)encounter,
                                          .encounter_seed = (uint32_t)rng_next(rng),
                                          .resume_phase = PHASE_WALK};
    game->phase = PHASE_ENCOUNTER;
}

static bool has_lesson(const struct pending *pending, int member, int move) {
    for (int i = 0; i < pending->lesson_count; i++)
        if (pending->lessons[i].member == member && pending->lessons[i].move == move)
            return true;
    return false;
}

static bool everyone_bears(struct stake stake, const struct traveller *before,
                           const struct traveller *after) {
    for (int i = 0; i < before->party_count; i++) {
        const struct creature *was = &before->party[i], *is = &after->party[i];
        int left = was->hp - was->stats[STAT_HP] * stake.amount / 100;
        if (stake.kind == STAKE_HURT_ALL   ? is->hp != (left > 0 ? left : was->hp > 0)
            : stake.kind == STAKE_TIRE_ALL ? is->pp[0] != (was->pp[0] + 1) / 2
                                           : is->hp != is->stats[STAT_HP] || is->status)
            return false;
    }
    return true;
}

/* What each sentence of the screen promises. */
static bool is_kept(struct stake stake, int member, const struct adventure *before,
                    const struct adventure *after) {
    const struct traveller *had = &before->player, *has = &after->player;
    const struct creature *was = &had->party[member], *is = &has->party[member];
    const struct pending *pending = &after->pending;
    const struct creature *gift =
        pending->has_newcomer ? &pending->newcomer : &has->party[has->party_count - 1];
    int what = stake.what, change = stake_is_cost(stake) ? -stake.amount : stake.amount;
    switch (stake.kind) {
    case STAKE_PAY:
    case STAKE_MONEY:
        return has->money == had->money + change && has->money >= 0;
    case STAKE_HAND_OVER:
    case STAKE_ITEM:
        return has->bag[what] == had->bag[what] + change;
    case STAKE_LOSE_HELD:
        return was->item == what && is->item == ITEM_NONE && has->bag[what] == had->bag[what];
    case STAKE_LOSE_CHARM:
        return !charms_include(&has->charms, what) && has->charms.count == had->charms.count - 1;
    case STAKE_CHARM:
        return !charms_include(&had->charms, what) &&
               (had->charms.count == CHARMS_MAX ? pending->draft.charm == what
                                                : charms_include(&has->charms, what));
    case STAKE_TIME:
    case STAKE_DELAY_RIVAL:
        return after->rival.time == before->rival.time - change;
    case STAKE_HURT:
        return is->hp == was->hp + change && is->hp > 0;
    case STAKE_HURT_ALL:
    case STAKE_TIRE_ALL:
    case STAKE_HEAL:
        return everyone_bears(stake, had, has);
    case STAKE_AFFLICT:
        return is->status == what;
    case STAKE_LOSE_LEVELS:
    case STAKE_LEVELS:
        return is->level == was->level + change && is->level <= adventure_level_cap(after) &&
               is->experience == growth_experience_at(is->species, is->level);
    case STAKE_SAP:
    case STAKE_TRAIN:
        return is->stats[what] == was->stats[what] + change;
    case STAKE_PART:
        return has->party_count == had->party_count - 1;
    case STAKE_DRAFT:
        return pending->draft.is_open && (pending->draft.grade == DRAFT_RARE) == stake.amount;
    case STAKE_CREATURE:
        return gift->species == what && gift->level == stake.amount;
    case STAKE_NATURE:
        return was->nature != what && is->nature == what;
    case STAKE_ABILITY:
        return was->ability != what && is->ability == what;
    case STAKE_TEACH:
        return creature_knows(is, what) || has_lesson(pending, member, what);
    case STAKE_EVOLVE:
        return pending->evolves_into[member] == what &&
               species_table[what].evolves_from == is->species;
    default:
        return false;
    }
}

static void follow_branch(struct game *game, const struct terms *terms, enum branch branch,
                          int member) {
    for (int i = 0; i < terms->counts[branch]; i++) {
        struct stake stake = terms->stakes[branch][i];
        struct adventure before = game->adventure;
        char words[SENTENCE_BYTES_MAX] = "";
        encounter_add_stake(game, stake, &before.player.party[member], words, sizeof words);
        must(*words && !strchr(words, '?'), "stake %d reads \"%s\"", stake.kind, words);
        stake_settle(game, stake, member, NULL);
        must(is_kept(stake, member, &before, &game->adventure), "%s: not so: %s",
             encounter_table[before.pending.encounter].title, words);
    }
}

static enum branch branch_told(void) {
    for (int i = 0; i < events.count; i++)
        if (events.list[i].kind == EVENT_LUCK)
            return events.list[i].what ? BRANCH_WON : BRANCH_LOST;
    return BRANCH_SURE;
}

static bool have_alike(const struct traveller *one, const struct traveller *other) {
    bool alike = one->money == other->money && one->party_count == other->party_count &&
                 one->charms.count == other->charms.count &&
                 !memcmp(one->bag, other->bag, sizeof one->bag);
    for (int i = 0; alike && i < one->party_count; i++)
        alike = one->party[i].species == other->party[i].species &&
                one->party[i].level == other->party[i].level &&
                one->party[i].status == other->party[i].status;
    return alike;
}

/* The command must come to the same as its stakes, settled one by one and each found true. */
static void assert_does_what_it_says(const struct game *game, int option, int member) {
    static struct game played, followed;
    played = followed = *game;
    struct terms terms = encounter_terms(game, option, member);
    must(game_apply(&played, (struct command){COMMAND_PICK, {option, member}}, &events) ==
             REFUSAL_NONE,
         "an open option is refused");
    must((branch_told() == BRANCH_SURE) == (terms.percent == 0), "luck is not told");
    follow_branch(&followed, &terms, BRANCH_SURE, member);
    if (terms.percent > 0)
        follow_branch(&followed, &terms, branch_told(), member);
    must(played.phase != PHASE_ENCOUNTER &&
             have_alike(&played.adventure.player, &followed.adventure.player),
         "%s: not the terms shown", encounter_option(game, option)->label);
}

static void assert_as_often_as_it_says(const struct game *game, int option, int member) {
    static struct game played;
    int wins = 0;
    for (int roll = 0; roll < ROLLS; roll++) {
        played = *game;
        played.adventure.rng = rng_stream(1, RNG_BATTLES, roll, option);
        /* So that no draft is dealt. */
        played.adventure.pending.lesson_count = 1;
        game_apply(&played, (struct command){COMMAND_PICK, {option, member}}, &events);
        wins += branch_told() == BRANCH_WON;
    }
    int said = encounter_terms(game, option, member).percent;
    must(abs(100 * wins / ROLLS - said) <= (said ? TOLERANCE_PERCENT : 0), "%s: %d of %d, at %d%%",
         encounter_option(game, option)->label, wins, ROLLS, said);
}

START_TEST(each_option_opens_to_some_team_and_does_what_it_says_as_often_as_it_says) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct rng rng = {1};
    ck_assert_int_ge(ENCOUNTER_COUNT - 1, LEAST_ENCOUNTERS);
    for (int encounter = 1; encounter < ENCOUNTER_COUNT; encounter++) {
        for (int option = 0; option < encounter_option_count(encounter); option++) {
            int open = 0;
            for (int team = 0; team < TEAMS && open < 12; team++) {
                arrange(game, encounter, &rng);
                int member = encounter_first_taker(game, option);
                must(game_allows(game, (struct command){COMMAND_PICK, {option, member}}) ==
                         (member >= 0),
                     "the rules and the terms disagree");
                if (member < 0)
                    continue;
                assert_does_what_it_says(game, option, member);
                if (open++ == 0)
                    assert_as_often_as_it_says(game, option, member);
            }
            const struct option *row = encounter_option(game, option);
            must(open > 0, "%s is never open", row->label);
        }
    }
    expedition_free(game);
}
END_TEST

START_TEST(each_option_is_best_for_some_run_and_none_for_every_run) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct rng rng = {2};
    static struct bot bot;
    bot_start(&bot, 1);
    for (int encounter = 1; encounter < ENCOUNTER_COUNT; encounter++) {
        int taken[OPTIONS_MAX] = {0}, passed_over[OPTIONS_MAX] = {0};
        for (int team = 0; team < TEAMS; team++) {
            arrange(game, encounter, &rng);
            struct command choice = encounter_choose(&bot, game);
            must(game_allows(game, choice), "the bot's choice is refused");
            for (int option = 0; option < encounter_option_count(encounter); option++) {
                bool is_taken = choice.kind == COMMAND_PICK && choice.arguments[0] == option;
                taken[option] += is_taken;
                passed_over[option] += !is_taken && encounter_first_taker(game, option) >= 0;
            }
        }
        for (int option = 0; option < encounter_option_count(encounter); option++)
            must(taken[option] > 0 && passed_over[option] > 0, "%s: taken %d times, passed over %d",
                 encounter_option(game, option)->label, taken[option], passed_over[option]);
    }
    expedition_free(game);
}
END_TEST

START_TEST(the_bot_heals_only_the_hurt_but_a_careless_one_takes_anything) {
    enum { SOAK, BOTTLE };
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    static struct bot bot;
    bot_start(&bot, 1);
    expedition_set_party(game, expedition_creature(SPECIES_RATTATA, 10, MOVE_TACKLE), PARTY_MAX);
    game->adventure.pending.encounter = ENCOUNTER_HOT_SPRING;
    game->phase = PHASE_ENCOUNTER;
    ck_assert_int_eq(encounter_choose(&bot, game).arguments[0], BOTTLE);
    for (int member = 0; member < PARTY_MAX; member++)
        game->adventure.player.party[member].hp = 1;
    struct command choice = encounter_choose(&bot, game);
    ck_assert(choice.kind == COMMAND_PICK && choice.arguments[0] == SOAK);

    bot.skill = BOT_CARELESS;
    int soaks = 0;
    for (int roll = 0; roll < ROLLS; roll++) {
        choice = encounter_choose(&bot, game);
        must(game_allows(game, choice), "the careless choice is refused");
        soaks += choice.kind == COMMAND_PICK && choice.arguments[0] == SOAK;
    }
    ck_assert_int_le(abs(100 * soaks / ROLLS - 100 / 3), TOLERANCE_PERCENT);
    expedition_free(game);
}
END_TEST

START_TEST(none_comes_twice_or_before_its_badges_and_walking_away_is_free) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct adventure *adventure = &game->adventure;
    struct rng rng = {3};
    bool met[ENCOUNTER_COUNT] = {false};
    for (int i = 0; i < TEAMS; i++) {
        arrange(game, ENCOUNTER_TRADER, &rng);
        game->phase = PHASE_WALK;
        struct traveller before = adventure->player;
        encounter_meet(game, NULL);
        int encounter = adventure->pending.encounter;
        ck_assert_int_eq(game->phase, encounter ? PHASE_ENCOUNTER : PHASE_WALK);
        if (encounter == ENCOUNTER_NONE)
            continue;
        ck_assert(!met[encounter]);
        ck_assert_int_ge(adventure_badge_count(adventure), encounter_table[encounter].badges);
        met[encounter] = true;
        MUST(game, COMMAND_LEAVE, 0);
        ck_assert(game->phase == PHASE_WALK && have_alike(&before, &adventure->player));
    }
    ck_assert_int_eq(encounter_count_met(adventure), ENCOUNTER_COUNT - 1);
    expedition_free(game);
}
END_TEST

START_TEST(a_need_lets_only_the_right_member_step_forward) {
    static const struct {
        int encounter, option, species, level, move;
    } cases[] = {
        {ENCOUNTER_EGG, 1, SPECIES_VULPIX, 5, MOVE_TACKLE},
        {ENCOUNTER_HIVE, 1, SPECIES_RATTATA, 5, MOVE_SING},
        {ENCOUNTER_SMITH, 0, SPECIES_RATTATA, 5, MOVE_EMBER},
        {ENCOUNTER_ROCKFALL, 1, SPECIES_MACHOP, 15, MOVE_TACKLE},
        {ENCOUNTER_GHOST, 0, SPECIES_RATTATA, 15, MOVE_TACKLE},
    };
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expedition_set_party(game, expedition_creature(SPECIES_RATTATA, 5, MOVE_TACKLE), 2);
        game->adventure.player.party[1] =
            expedition_creature(cases[i].species, cases[i].level, cases[i].move);
        game->adventure.pending = (struct pending){.encounter = (uint8_t)cases[i].encounter};
        game->phase = PHASE_ENCOUNTER;
        ck_assert_int_eq(APPLY(game, COMMAND_PICK, cases[i].option, 0), REFUSAL_NOT_OPEN);
        MUST(game, COMMAND_PICK, cases[i].option, 1);
    }
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("encounters",
                 each_option_opens_to_some_team_and_does_what_it_says_as_often_as_it_says,
                 each_option_is_best_for_some_run_and_none_for_every_run,
                 the_bot_heals_only_the_hurt_but_a_careless_one_takes_anything,
                 none_comes_twice_or_before_its_badges_and_walking_away_is_free,
                 a_need_lets_only_the_right_member_step_forward);
}
