/* run_tally.c - what `simulate` counts in an adventure, beyond what the game itself keeps. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/run_tally.h"

#include "battle/events.h"
#include "game/adventure/adventure.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/encounters.h"
#include "text/dex_names.h"

#include <stdio.h>

enum { SHORT_BATTLE_TURNS = 2 };

/* The first move is the one that was chosen: Metronome and the like go on to use another. */
static bool used_status_move(const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        struct event event = events->list[i];
        if (event.kind == BATTLE_USED_MOVE && battle_event_portrait(event).side == SIDE_PLAYER)
            return !move_is_damaging(event.what);
    }
    return false;
}

void run_tally_add(struct run_tally *tally, enum phase before, struct command command,
                   const struct game *game, const struct events *events) {
    const struct battle *battle = &game->adventure.battle;
    if (before == PHASE_BATTLE && game->phase != PHASE_BATTLE) {
        tally->turns += battle->turn;
        tally->short_battles += battle->turn <= SHORT_BATTLE_TURNS;
    }
    tally->status_turns += command.kind == COMMAND_FIGHT && used_status_move(events);
    tally->drafts += before == PHASE_REWARD && command.kind != COMMAND_REROLL;
}

void run_tally_print_header(void) {
    printf("\tbattles\tbadges\tcaught\tstarter\tturns\tshort_battles\tstatus_turns\tdrafts"
           "\tcharms\tencounters\tlandmarks\trival_badges\tstage\tendless_wins");
}

static void print_charms(const struct charms *charms) {
    putchar('\t');
    for (int i = 0; i < charms->count; i++)
        printf("%s%s", i > 0 ? "," : "", dex_name_in("en", DEX_CHARM, charms->list[i]));
}

void run_tally_print(const struct run_tally *tally, const struct adventure *adventure) {
    int badges = adventure_badge_count(adventure);
    printf("\t%d\t%d\t%d\t%s", adventure->battles, badges, adventure->catches,
           dex_name_in("en", DEX_SPECIES, adventure->starters[adventure->starter]));
    printf("\t%d\t%d\t%d\t%d", tally->turns, tally->short_battles, tally->status_turns,
           tally->drafts);
    print_charms(&adventure->player.charms);
    printf("\t%d", encounter_count_met(adventure));
    printf("\t%d", dungeon_landmarks_finished(adventure));
    printf("\t%d", traveller_badge_count(&adventure->rival.self));
    if (adventure->opponent.kind == OPPONENT_ELITE)
        printf("\tleague");
    else
        printf("\t%d", badges);
    printf("\t%d", adventure->endless_wins);
}
