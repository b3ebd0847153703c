/* battle_log.h - the events of the battle on show, as its log and as a short animation. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_BATTLE_LOG_H
#define POKEROGUEC_UI_BATTLE_LOG_H
#include "battle/events.h"
#include "ui/battle_view.h"

enum { BATTLE_LOG_BEATS_MAX = 96, BEAT_BYTES = 512 };

/* An event that is shown, with its words if it needs any. */
struct beat {
    struct event event;
    bool opens_command; /* the first to come of a command */
    char text[BEAT_BYTES];
};

/* All zeros is a log with nothing told, on which any battle can be drawn. */
struct battle_log {
    int battle_number, turn;
    int count;
    struct beat beats[BATTLE_LOG_BEATS_MAX];
    int played; /* the beats that are over; the next is under way */
    int frame;  /* of that one */
    int clock;  /* all the frames so far */
    enum weather weather_now, ending_weather;
    /* As the beats that are over have left them. One that has not come in has no species. */
    struct portrait shown_now[SIDE_COUNT];
    struct portrait ending[SIDE_COUNT]; /* as they will be after the last */
    /* The same for every member, as that side's view has them. */
    struct portrait members_now[SIDE_COUNT][PARTY_MAX], members_ending[SIDE_COUNT][PARTY_MAX];
};

/* The next page will be that of a new battle. */
void battle_log_forget(struct battle_log *log);
/* Call once for each command, before battle_log_add. Returns whether this is another battle, or an
 * earlier point of it, for which the log starts afresh. */
bool battle_log_turn_page(struct battle_log *log, const struct battle_view *view);
void battle_log_add(struct battle_log *log, struct event event, bool opens_command,
                    const char *text);

/* NULL when all have been played. */
const struct beat *battle_log_current(const struct battle_log *log);
void battle_log_advance(struct battle_log *log);
void battle_log_finish(struct battle_log *log);
/* With HP on its way to where the current beat takes it. */
struct portrait battle_log_portrait(const struct battle_log *log, const struct battle_view *view,
                                    int side);
/* The same for any member. One that is still a secret has no species. */
struct portrait battle_log_member(const struct battle_log *log, const struct battle_view *view,
                                  int side, int member);
enum weather battle_log_weather(const struct battle_log *log, const struct battle_view *view);

#endif
