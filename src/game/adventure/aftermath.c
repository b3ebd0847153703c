/* aftermath.c - what follows from a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/aftermath.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/charms.h"
#include "game/adventure/combat.h"
#include "game/adventure/draft.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/encounters.h"
#include "game/adventure/held_items.h"
#include "game/adventure/hints.h"
#include "game/adventure/journey.h"
#include "game/adventure/opponents.h"
#include "game/adventure/party.h"
#include "game/adventure/progress.h"
#include "game/adventure/ranks.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"

#include <string.h>

/* The rival leaves the map, however it ended. A trainer stays, and is beaten
 * unless the player was: a battle that is called off must not start again at once. */
static void dismiss_contact(struct game *game, bool lost) {
    struct adventure *adventure = &game->adventure;
    struct field *field = &game->field;
    int index = field->contacts[0];
    int trainers = adventure_map(adventure)->trainer_count;
    field_drop_first_contact(field);
    if (things_of_actor(game, index)) {
        things_part(game, index);
    } else if (index >= trainers) {
        field_remove_actor(field, index);
    } else if (!lost) {
        field->actors[index].motion = MOTION_GIVE_WAY;
        field->actors[index].sight = 0;
    }
}

static void win_badge(struct adventure *adventure, int gym, struct events *events) {
    adventure->player.badges |= (uint8_t)(1U << gym);
    events_push(events, (struct event){.kind = EVENT_BADGE_WON,
                                       .what = gym,
                                       .after = adventure_level_cap(adventure)});
    if (adventure_badge_count(adventure) == adventure_badges_for_league(adventure))
        events_push(events, (struct event){.kind = EVENT_LEAGUE_OPEN});
}

static int prize_money(const struct adventure *adventure) {
    struct opponent opponent = adventure->opponent;
    const struct battle *battle = &adventure->battle;
    bool has_paid = opponent.kind == OPPONENT_ELITE && opponent.which < adventure->league_prizes;
    int prize =
        (has_paid ? 0 : opponents_prize(opponent, &battle->teams[SIDE_FOE])) + battle->pay_day;
    prize -= prize * ranks_amount(&adventure->player.variant, RANK_SMALLER_PRIZES) / 100;
    /* Two members that raise it do no more than one. */
    const struct team *own = &battle->teams[SIDE_PLAYER];
    int most = prize;
    for (int member = 0; member < own->count; member++)
        if (own->seen_members >> member & 1)
            most = int_max(most, growth_scale(&own->party[member], POINT_PRIZE, prize));
    return most;
}

void aftermath_begin(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct battle *battle = &adventure->battle;
    struct opponent opponent = adventure->opponent;
    struct creature before[PARTY_MAX];
    memcpy(before, adventure->player.party, sizeof before);
    memcpy(adventure->player.party, battle->teams[SIDE_PLAYER].party,
           sizeof adventure->player.party);
    game->phase = PHASE_BATTLE_END;
    if (game->field.contact_count > 0 && opponent.kind <= OPPONENT_RIVAL)
        dismiss_contact(game, party_able_count(adventure) == 0);
    progress_share_experience(adventure, events);
    if (battle->verdict != VERDICT_WON)
        return;

    opponents_keep_up(adventure);
    bag_receive_money(adventure, charms_prize(adventure, prize_money(adventure), events), events);
    charms_after_win(adventure, before, events);
    held_items_pick_up(adventure, events);
    if (opponent.kind == OPPONENT_LEADER)
        win_badge(adventure, opponent.which, events);
}

static void bear_loss(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (game->setup.difficulty != DIFFICULTY_CASUAL || adventure_is_past_the_end(adventure)) {
        game->phase = PHASE_OVER;
        return;
    }
    int lost = adventure->player.money / 2;
    adventure->player.money -= lost;
    party_heal(adventure);
    /* Whoever is behind has something to catch up on. */
    stock_bring_back_wildlife(game);
    journey_to_center(game, adventure->center_map_index, NULL);
    events_push(events, (struct event){.kind = EVENT_BLACKED_OUT, .amount = lost});
    events_push(events, (struct event){.kind = EVENT_WILDLIFE_RETURNED});
}

/* The battle's copy of the party still has the levels from before it. */
static void take_stock(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    const struct team *before = &adventure->battle.teams[SIDE_PLAYER];
    for (int fought = 0, member = 0; fought < before->count; fought++) {
        struct creature *creature = &adventure->player.party[member];
        if (creature->hp == 0 && adventure_fainting_is_final(game)) {
            events_push(events,
                        (struct event){.kind = EVENT_LOST_FOR_GOOD, .what = creature->species});
            held_items_take(adventure, creature, events);
            party_remove(adventure, member);
        } else {
            progress_note_levels(adventure, member++, before->party[fought].level, events);
        }
    }
}

static void keep_catch(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct creature caught = *battle_active(&adventure->battle, SIDE_FOE);
    charms_improve_catch(adventure, &caught, events);
    party_welcome(game, &caught, events);
    held_items_tell(&caught, events);
    hint_on_item(adventure, caught.item, events);
    adventure->catches += adventure->catches < TALLY_MAX;
    adventure->archive->maps[adventure->map_index].catch_made = true;
    game->archive_revision++;
}

static enum phase phase_after_win(struct adventure *adventure) {
    struct opponent opponent = adventure->opponent;
    if (opponent.kind != OPPONENT_ELITE)
        return PHASE_WALK;
    adventure->league_prizes = (uint8_t)int_max(adventure->league_prizes, opponent.which + 1);
    bool is_last = opponent.which + 1 == LEAGUE_BATTLES;
    if (!is_last)
        adventure->league_wins = (uint8_t)(opponent.which + 1);
    else if (adventure_has(adventure, CHALLENGE_ENDLESS))
        adventure->league_wins = 0;
    if (!adventure_is_past_the_end(adventure))
        return is_last ? PHASE_HALL_OF_FAME : PHASE_INTERLUDE;
    adventure->endless_wins = (uint8_t)int_min(adventure->endless_wins + 1, UINT8_MAX);
    return PHASE_INTERLUDE;
}

/* Where no Center is to be had, a great win does its work. */
static bool win_heals(const struct adventure *adventure) {
    return adventure_is_past_the_end(adventure) || (adventure->opponent.kind == OPPONENT_LEADER &&
                                                    adventure_has(adventure, CHALLENGE_NO_CENTERS));
}

void aftermath_go_on(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (party_able_count(adventure) == 0) {
        bear_loss(game, events);
        return;
    }
    take_stock(game, events);
    if (adventure->battle.verdict == VERDICT_CAUGHT)
        keep_catch(game, events);
    bool won = adventure->battle.verdict == VERDICT_WON;
    if (won && win_heals(adventure)) {
        party_heal(adventure);
        events_push(events, (struct event){.kind = EVENT_HEALED});
    }
    if (won || adventure->battle.verdict == VERDICT_CAUGHT)
        draft_after_win(game, events);
    /* A battle of the League that is called off is fought again, and costs no earlier win. */
    enum phase otherwise =
        adventure->opponent.kind == OPPONENT_ELITE ? PHASE_INTERLUDE : PHASE_WALK;
    adventure->pending.resume_phase = (uint8_t)(won ? phase_after_win(adventure) : otherwise);
    if (dungeon_is_inside(adventure))
        dungeon_end_battle(game, events);

    const struct creature *lead = &adventure->player.party[0];
    if (lead->hp * 2 > lead->stats[STAT_HP] || !hint_give(adventure, HINT_HEALING, events))
        hint_give(adventure, HINT_GATES, events);
    aftermath_settle(game, events);
}

/* In the order of asking. */
static const enum phase questions[] = {PHASE_ENCOUNTER, PHASE_NEWCOMER, PHASE_LESSONS,
                                       PHASE_EVOLUTION, PHASE_REWARD};

bool aftermath_is_question(enum phase phase) {
    for (int i = 0; i < COUNT_OF(questions); i++)
        if (questions[i] == phase)
            return true;
    return false;
}

bool aftermath_has_to_ask(const struct pending *pending, enum phase question) {
    if (question == PHASE_ENCOUNTER)
        return pending->encounter != ENCOUNTER_NONE;
    if (question == PHASE_NEWCOMER)
        return pending->has_newcomer;
    if (question == PHASE_LESSONS)
        return pending->lesson_count > 0;
    if (question == PHASE_EVOLUTION)
        return progress_evolving_member(pending) < PARTY_MAX;
    return question == PHASE_REWARD && pending->draft.is_open;
}

enum phase aftermath_next_phase(const struct pending *pending) {
    for (int i = 0; i < COUNT_OF(questions); i++)
        if (aftermath_has_to_ask(pending, questions[i]))
            return questions[i];
    return pending->resume_phase;
}

void aftermath_settle(struct game *game, struct events *events) {
    game->phase = (uint8_t)aftermath_next_phase(&game->adventure.pending);
    if (game->phase == PHASE_REWARD)
        draft_deal(&game->adventure);
    if (game->phase == PHASE_HALL_OF_FAME)
        game->adventure.champion = true;
    if (game->phase == PHASE_WALK && game->field.contact_count > 0)
        things_meet(game, events);
}
