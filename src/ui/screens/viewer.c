/* viewer.c - watching a replay on the game's own screens. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/viewer.h"

#include "base/memory.h"
#include "play/replay.h"
#include "store/clock.h"
#include "text/translate.h"
#include "ui/auto_drive.h"
#include "ui/launcher.h"
#include "ui/narrator.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/reader.h"
#include "ui/session.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { USUAL_SPEED = 2, JUMPS_PER_RUN = 20, COUNT_BYTES = 48, BAR_FEWEST_COLUMNS = 10 };
#define PICTURE_NS (NS_PER_SECOND / FIELD_TICKS_PER_SECOND)

/* Each is twice the one before. */
static const char *const speeds[] = {"x1/4", "x1/2", "x1", "x2", "x4", "x8", "x16", "x32", "x64"};

struct viewer {
    struct replay *replay;
    bool paused;
    int speed;
    int64_t waited_ns; /* of the run's own time, since the frame on show */
    /* Only if it was opened from a list, and so owns the replay: */
    void (*reopen)(struct ui *ui);
    struct scroll list_scroll;
};

static struct viewer *viewer_of(const struct ui *ui) { return ui_state(ui); }

static bool is_playing(const struct viewer *viewer) {
    return !viewer->paused && replay_next(viewer->replay);
}

static void draw_bar(struct canvas *canvas, struct area bar, const struct replay *replay) {
    canvas_fill(canvas, bar, STYLE_HINT, '-');
    if (replay->length > 0)
        bar.columns = (int)(bar.columns * replay->position / replay->length);
    canvas_fill(canvas, bar, STYLE_GOOD, '=');
}

/* On the smallest terminal these take the place of the game's own hints. */
static void draw_controls(struct ui *ui, const struct viewer *viewer) {
    const struct replay *replay = viewer->replay;
    struct canvas *canvas = &ui->canvas;
    struct area row = ui->layout.banner;
    canvas_clear_rows(canvas, row);
    const char *pace = !replay_next(viewer->replay) ? _("The end")
                       : viewer->paused             ? _("Paused")
                                                    : _("Replay");
    int x = canvas_line_format(canvas, row, STYLE_TITLE, "%s %s ", pace, speeds[viewer->speed]);

    char count[COUNT_BYTES];
    int digits = snprintf(count, sizeof count, "%lld", (long long)replay->length);
    int count_columns = snprintf(count, sizeof count, " %*lld/%lld  ", digits,
                                 (long long)replay->position, (long long)replay->length);
    struct hint way_out = viewer->reopen ? (struct hint){ACTION_BACK, _("back")}
                                         : (struct hint){ACTION_QUIT, _("quit")};
    const struct hint *hints = HINTS({ACTION_PAUSE, viewer->paused ? _("go on") : _("pause")},
                                     {ACTION_HELP, _("help")}, way_out);
    int room = row.columns - x - count_columns - page_hints_columns(ui, hints);
    struct area bar = area_part(row, x, 0, int_max(room, BAR_FEWEST_COLUMNS), 1);
    draw_bar(canvas, bar, replay);
    x += bar.columns;
    x += canvas_line(canvas, area_from(row, x, 0), STYLE_STATUS, count);
    page_hints(ui, area_from(row, x, 0), hints);
}

static void draw(struct ui *ui) {
    ui_draw_below(ui);
    draw_controls(ui, viewer_of(ui));
}

static void warn_at_damage(struct ui *ui, struct replay *replay) {
    if (replay->faults->count > 0 && !replay_next(replay))
        ui_say(ui, STYLE_WARNING, "%s", _("The rest of the file is damaged."));
}

static void follow_replay(struct ui *ui, bool keep_message) {
    struct replay *replay = viewer_of(ui)->replay;
    if (replay->lost)
        return;
    if (!keep_message)
        message_line_clear(&ui->message);
    narrator_tell(ui, replay_events(replay));
    warn_at_damage(ui, replay);
}

static void step(struct ui *ui) {
    /* A level's messages are its log, and stay until the next one. */
    bool in_level = ui_game(ui)->phase == PHASE_LEVEL;
    if (!replay_next(viewer_of(ui)->replay))
        return;
    replay_step(viewer_of(ui)->replay);
    follow_replay(ui, in_level);
}

static void jump(struct ui *ui, int64_t commands) {
    struct viewer *viewer = viewer_of(ui);
    int64_t from = viewer->replay->position;
    replay_seek(viewer->replay, from + commands);
    /* A short jump may end among ticks that share one frame. */
    if (commands > 0 && viewer->replay->position == from)
        replay_step(viewer->replay);
    viewer->waited_ns = 0;
    battle_log_forget(&ui->session.battle_log);
    ui->session.tips = (struct tips){0};
    follow_replay(ui, false);
}

static void leave(struct ui *ui) {
    struct viewer viewer = *viewer_of(ui);
    if (!viewer.reopen) {
        ui->done = true;
        return;
    }
    ui->input.driver = DRIVER_PLAYER;
    launcher_leave(ui);
    screen_stack_vacate(&ui->stack);
    viewer.reopen(ui);
    *ui_scroll(ui) = viewer.list_scroll;
}

/* Real time passes as it did. All else goes at the pace of auto-drive. */
static int64_t wait_before(const struct ui *ui, const struct run_entry *next) {
    if (!game_is_in_real_time(ui_game(ui)))
        return auto_drive_interval_ns(ui);
    return (next->idle_ticks + (next->command.kind == COMMAND_TICK)) * PICTURE_NS;
}

static void tick(struct ui *ui) {
    struct viewer *viewer = viewer_of(ui);
    /* A battle's animation plays out before the wait for the next command begins. */
    for (int i = 0; i < 1 << int_max(viewer->speed - USUAL_SPEED, 0); i++)
        pace_tick(ui);
    if (battle_log_current(&ui->session.battle_log) || viewer->paused)
        return;
    viewer->waited_ns += (PICTURE_NS << viewer->speed) >> USUAL_SPEED;
    for (const struct run_entry *next;
         (next = replay_next(viewer->replay)) && wait_before(ui, next) <= viewer->waited_ns;) {
        viewer->waited_ns -= wait_before(ui, next);
        step(ui);
    }
    if (viewer->replay->lost)
        leave(ui);
}

static int64_t interval_ns(const struct ui *ui) {
    return is_playing(viewer_of(ui)) || battle_log_current(&ui->session.battle_log) ? PICTURE_NS
                                                                                    : 0;
}

static void act(struct ui *ui, enum action action) {
    struct viewer *viewer = viewer_of(ui);
    int64_t length = viewer->replay->length;
    int64_t leap = length / JUMPS_PER_RUN + 1;
    viewer->paused |= action == ACTION_REPLAY_STEP || action == ACTION_REPLAY_STEP_BACK;
    if (action == ACTION_PAUSE)
        viewer->paused = !viewer->paused;
    else if (action == ACTION_REPLAY_FASTER || action == ACTION_REPLAY_SLOWER)
        viewer->speed = int_clamp(viewer->speed + (action == ACTION_REPLAY_FASTER ? 1 : -1), 0,
                                  COUNT_OF(speeds) - 1);
    else if (action == ACTION_REPLAY_STEP)
        step(ui);
    else if (action == ACTION_REPLAY_STEP_BACK)
        jump(ui, -1);
    else if (action == ACTION_REPLAY_FORWARD || action == ACTION_REPLAY_REWIND)
        jump(ui, action == ACTION_REPLAY_FORWARD ? leap : -leap);
    else if (action == ACTION_SCROLL_BOTTOM || action == ACTION_SCROLL_TOP)
        jump(ui, action == ACTION_SCROLL_BOTTOM ? length : -length);
    /* As in play, any key completes an animation. */
    battle_log_finish(&ui->session.battle_log);
    if (action == ACTION_BACK || viewer->replay->lost)
        leave(ui);
}

static void close_replay(struct replay *replay, struct diag *faults) {
    replay_close(replay);
    diag_free(faults);
    free(faults);
}

static void release(void *state) {
    struct viewer *viewer = state;
    if (viewer->reopen)
        close_replay(viewer->replay, viewer->replay->faults);
}

static const struct screen viewer_screen = {.context = CONTEXT_REPLAY,
                                            .room = ROOM_BELOW,
                                            .state_size = sizeof(struct viewer),
                                            .draw = draw,
                                            .act = act,
                                            .interval_ns = interval_ns,
                                            .tick = tick,
                                            .close = release};

void viewer_open(struct ui *ui, struct replay *replay) {
    screen_stack_vacate(&ui->stack);
    session_watch(&ui->session, &replay->game);
    ui->input.driver = DRIVER_REPLAY;
    message_line_clear(&ui->message);
    narrator_tell(ui, replay_events(replay));
    struct viewer *viewer = ui_open(ui, &viewer_screen);
    *viewer = (struct viewer){.replay = replay, .speed = USUAL_SPEED};
    warn_at_damage(ui, replay);
}

void viewer_open_file(struct ui *ui, const char *path, void (*reopen)(struct ui *ui)) {
    struct diag *faults = memory_zeroed(1, sizeof *faults);
    faults->translate = translate;
    struct replay *replay = replay_open(path, faults);
    if (!replay) {
        faults_open(ui, path, faults);
        close_replay(NULL, faults);
        return;
    }
    struct scroll list_scroll = *ui_scroll(ui);
    viewer_open(ui, replay);
    viewer_of(ui)->reopen = reopen;
    viewer_of(ui)->list_scroll = list_scroll;
}
