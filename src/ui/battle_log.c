/* battle_log.c - the events of the battle on show, as its log and as a short animation. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/battle_log.h"

#include "text/sentence.h"
#include "ui/battle_cue.h"

#include <string.h>

static struct portrait portrait_of(const struct battle_view *view, int side, int member) {
    return battle_event_portrait(
        battle_event(BATTLE_SENT_OUT, side, member, battle_view_member(view, side, member), 0, 0));
}

static struct portrait active_portrait(const struct battle_view *view, int side) {
    return portrait_of(view, side, view->battle->teams[side].active);
}

static struct portrait known_portrait(const struct battle_view *view, int side, int member) {
    const struct team *team = &view->battle->teams[side];
    if ((side == view->side && !view->is_shared) || team->seen_members >> member & 1 ||
        member == team->active)
        return portrait_of(view, side, member);
    return (struct portrait){.side = side, .member = member};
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
        for (int member = 0; member < battle->teams[side].count; member++)
            log->members_ending[side][member] = known_portrait(view, side, member);
    }
    log->ending_weather = (enum weather)battle->weather;
    if (fresh)
        battle_log_finish(log);
    if (fresh && battle->turn == 0)
        log->shown_now[SIDE_PLAYER].species = log->shown_now[SIDE_FOE].species = SPECIES_NONE;
    return fresh;
}

static enum weather weather_after(struct event event, enum weather before) {
    return event.kind == BATTLE_SUN_BEGAN       ? WEATHER_SUN
           : event.kind == BATTLE_RAIN_BEGAN    ? WEATHER_RAIN
           : event.kind == BATTLE_SAND_BEGAN    ? WEATHER_SAND
           : event.kind == BATTLE_HAIL_BEGAN    ? WEATHER_HAIL
           : event.kind == BATTLE_WEATHER_ENDED ? WEATHER_NONE
                                                : before;
}

static void end_beat(struct battle_log *log) {
    struct event event = log->beats[log->played++].event;
    log->frame = 0;
    if (!event_is_of_battle(event))
        return;
    struct portrait portrait = battle_event_portrait(event);
    log->weather_now = weather_after(event, log->weather_now);
    log->members_now[portrait.side][portrait.member] = portrait;
    if (event.kind == BATTLE_SENT_OUT || portrait.member == log->shown_now[portrait.side].member)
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

void battle_log_advance(struct battle_log *log) {
    const struct beat *beat = battle_log_current(log);
    if (!beat)
        return;
    log->clock++;
    if (++log->frame >= battle_cue(beat->event).frames)
        end_beat(log);
}

void battle_log_finish(struct battle_log *log) {
    log->played = log->count;
    log->frame = 0;
    memcpy(log->shown_now, log->ending, sizeof log->shown_now);
    memcpy(log->members_now, log->members_ending, sizeof log->members_now);
    log->weather_now = log->ending_weather;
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
        shown.hp += (next.hp - shown.hp) * (log->frame + 1) / battle_cue(beat->event).frames;
    return shown;
}

struct portrait battle_log_member(const struct battle_log *log, const struct battle_view *view,
                                  int side, int member) {
    if (!battle_log_current(log))
        return known_portrait(view, side, member);
    struct portrait out = battle_log_portrait(log, view, side);
    return out.species && out.member == member ? out : log->members_now[side][member];
}

enum weather battle_log_weather(const struct battle_log *log, const struct battle_view *view) {
    return battle_log_current(log) ? log->weather_now : (enum weather)view->battle->weather;
}
