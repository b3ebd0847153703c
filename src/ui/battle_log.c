/* battle_log.c - the events of the battle on show, as its log and as a short animation. */
#include "ui/battle_log.h"

#include "text/sentence.h"

#include <string.h>

static struct portrait active_portrait(const struct battle_view *view, int side) {
    int member = view->battle->teams[side].active;
    return battle_event_portrait(
        battle_event(BATTLE_SENT_OUT, side, member, battle_view_member(view, side, member), 0, 0));
}

void battle_log_forget(struct battle_log *log) {
    log->count = log->played = 0;
    log->ending[SIDE_PLAYER].species = SPECIES_NONE;
}

bool battle_log_turn_page(struct battle_log *log, const struct battle_view *view) {
    const struct battle *battle = view->battle;
    bool fresh = !log->ending[SIDE_PLAYER].species || log->battle_number != view->number ||
                 battle->turn < log->turn;
    if (fresh)
        memset(log, 0, sizeof *log);
    battle_log_finish(log);
    log->battle_number = view->number;
    log->turn = battle->turn;
    for (int side = 0; side < SIDE_COUNT; side++) {
        log->ending[side] = active_portrait(view, side);
        if (fresh)
            log->shown_now[side] = log->ending[side];
    }
    if (fresh && battle->turn == 0)
        log->shown_now[SIDE_PLAYER].species = log->shown_now[SIDE_FOE].species = SPECIES_NONE;
    return fresh;
}

static void end_beat(struct battle_log *log) {
    struct event event = log->beats[log->played++].event;
    log->frame = 0;
    struct portrait portrait = battle_event_portrait(event);
    if (event.kind == BATTLE_SENT_OUT ||
        (event_is_of_battle(event) && portrait.member == log->shown_now[portrait.side].member))
        log->shown_now[portrait.side] = portrait;
}

void battle_log_add(struct battle_log *log, struct event event, bool opens_command,
                    const char *text) {
    if (log->count == BATTLE_LOG_BEATS_MAX) {
        if (log->played == 0)
            end_beat(log);
        memmove(log->beats, log->beats + 1, sizeof log->beats - sizeof log->beats[0]);
        log->count--;
        log->played--;
    }
    struct beat *beat = &log->beats[log->count++];
    *beat = (struct beat){.event = event, .opens_command = opens_command};
    sentence_add(beat->text, sizeof beat->text, "%s", text);
}

const struct beat *battle_log_current(const struct battle_log *log) {
    return log->played < log->count ? &log->beats[log->played] : NULL;
}

int battle_log_frames(struct event event) {
    switch (event.kind) {
    case BATTLE_BALL_THROWN:
        return FRAMES_PER_SHAKE * (1 + int_clamp(event.amount, 0, 3));
    case BATTLE_HIT:
    case BATTLE_HEALED:
    case BATTLE_FAINTED:
        return 6;
    case BATTLE_SENT_OUT:
    case BATTLE_WITHDRAWN:
    case BATTLE_USED_MOVE:
        return 4;
    default:
        return 2;
    }
}

void battle_log_advance(struct battle_log *log) {
    const struct beat *beat = battle_log_current(log);
    if (beat && ++log->frame >= battle_log_frames(beat->event))
        end_beat(log);
}

void battle_log_finish(struct battle_log *log) {
    log->played = log->count;
    log->frame = 0;
    memcpy(log->shown_now, log->ending, sizeof log->shown_now);
}

struct portrait battle_log_portrait(const struct battle_log *log, const struct battle_view *view,
                                    int side) {
    const struct beat *beat = battle_log_current(log);
    if (!beat)
        return active_portrait(view, side);
    struct portrait shown = log->shown_now[side];
    struct portrait next = battle_event_portrait(beat->event);
    if (!event_is_of_battle(beat->event) || next.side != side)
        return shown;
    if (beat->event.kind == BATTLE_SENT_OUT)
        return next;
    if (next.member == shown.member)
        shown.hp += (next.hp - shown.hp) * (log->frame + 1) / battle_log_frames(beat->event);
    return shown;
}
