/* acting.c - the moment that a battle's log has reached, as a scene to draw. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/acting.h"

#include "ui/battle_cue.h"

/* Each is of the room that a creature has. */
enum { LUNGE_PERCENT = 18, CHARGE_PERCENT = 100, REEL_PERCENT = 5 };

static enum stand stand_of(const struct battle_view *view, int side) {
    return side == view->side ? STAND_LEFT : STAND_RIGHT;
}

/* Whether a beat of that kind about that creature has yet to end. */
static bool is_to_come(const struct battle_log *log, int kind, struct portrait shown) {
    for (int i = log->played; i < log->count; i++) {
        struct portrait portrait = battle_event_portrait(log->beats[i].event);
        if (log->beats[i].event.kind == kind && portrait.side == shown.side &&
            portrait.member == shown.member)
            return true;
    }
    return false;
}

static struct performer performer_of(const struct battle_log *log, const struct battle_view *view,
                                     int side) {
    const struct team *team = &view->battle->teams[side];
    struct portrait shown = battle_log_portrait(log, view, side);
    if (!shown.species || shown.member >= team->count)
        return (struct performer){0};
    bool is_down = shown.hp == 0 && !is_to_come(log, BATTLE_FAINTED, shown);
    return (struct performer){.species = shown.member == team->active ? team->fighter.species
                                                                      : shown.species,
                              .pose = shown.hp == 0                   ? POSE_FAINTED
                                      : shown.status == AILMENT_SLEEP ? POSE_ASLEEP
                                                                      : POSE_USUAL,
                              .sunk_percent = is_down ? 100 : 0};
}

static void gesture(struct performer *performer, struct cue cue, int frame) {
    int done = 100 * (frame + 1) / cue.frames, out_and_back = 2 * int_min(done, 100 - done);
    switch (cue.gesture) {
    case GESTURE_ENTER:
        performer->ahead_percent = done - 100;
        break;
    case GESTURE_LEAVE:
        performer->ahead_percent = -done;
        break;
    case GESTURE_LUNGE:
        performer->ahead_percent = LUNGE_PERCENT * out_and_back / 100;
        break;
    case GESTURE_CHARGE:
        performer->ahead_percent = CHARGE_PERCENT * out_and_back * out_and_back / (100 * 100);
        break;
    case GESTURE_REEL:
        performer->pose = POSE_HURT;
        performer->flashes = frame == 0;
        performer->ahead_percent = frame % 2 == 0 ? -REEL_PERCENT : 0;
        break;
    case GESTURE_SINK:
        performer->sunk_percent = done;
        break;
    case GESTURE_NONE:
        break;
    }
}

/* The log of a battle that has been taken up again does not go back so far. */
static int ball_thrown(const struct battle_log *log) {
    for (int i = log->played - 1; i >= 0; i--)
        if (log->beats[i].event.kind == BATTLE_BALL_THROWN)
            return log->beats[i].event.what;
    return ITEM_POKE_BALL;
}

/* A ball holds the foe from when it lands until that breaks free. */
static struct thrown_ball ball_of(const struct battle_log *log, const struct battle_view *view) {
    static const int tilts[FRAMES_PER_SHAKE] = {0, 0, 0, -1, -1, 0, 1, 1};
    const struct beat *beat = battle_log_current(log);
    if (beat && beat->event.kind == BATTLE_BALL_THROWN) {
        if (log->frame < FRAMES_PER_SHAKE)
            return (struct thrown_ball){beat->event.what,
                                        .flown_percent = 100 * (log->frame + 1) / FRAMES_PER_SHAKE};
        return (struct thrown_ball){beat->event.what, 100,
                                    .tilt = tilts[log->frame % FRAMES_PER_SHAKE]};
    }
    struct portrait foe = battle_log_portrait(log, view, other_side(view->side));
    if (view->battle->verdict != VERDICT_CAUGHT || is_to_come(log, BATTLE_BALL_THROWN, foe))
        return (struct thrown_ball){.item = ITEM_NONE};
    return (struct thrown_ball){ball_thrown(log), 100, .has_caught = true};
}

static void act_out(struct scene *scene, const struct battle_log *log,
                    const struct battle_view *view, struct event event) {
    struct portrait about = battle_event_portrait(event);
    if (about.member != battle_log_portrait(log, view, about.side).member)
        return;
    struct cue cue = battle_cue(event);
    enum stand stand = stand_of(view, about.side);
    gesture(&scene->performers[stand], cue, log->frame);
    scene->flourish.id = cue.flourish;
    scene->flourish.from = stand;
    scene->flourish.to = cue.is_aimed ? stand_of(view, other_side(about.side)) : stand;
    scene->flourish.permille = 1000 * (log->frame + 1) / (cue.frames + 1);
}

struct scene acting_scene(const struct battle_log *log, const struct battle_view *view) {
    struct scene scene = {.backdrop = view->backdrop,
                          .variation = view->number,
                          .weather = battle_log_weather(log, view),
                          .clock = log->clock,
                          .ball = ball_of(log, view)};
    for (int side = 0; side < SIDE_COUNT; side++)
        scene.performers[stand_of(view, side)] = performer_of(log, view, side);
    const struct beat *beat = battle_log_current(log);
    if (beat && event_is_of_battle(beat->event))
        act_out(&scene, log, view, beat->event);
    if (scene.ball.flown_percent == 100)
        scene.performers[STAND_RIGHT].species = SPECIES_NONE;
    return scene;
}
