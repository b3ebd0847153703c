/* step_queue.c - turning key presses into steps in real time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/step_queue.h"

#include "game/level_play.h"
#include "ui/send.h"

enum { TICKS_PER_RUNNING_STEP = 2 };

static bool can_step(const struct game *game, enum direction direction) {
    return level_play_check(game, command_step(direction)) == REFUSAL_NONE;
}

/* Whoever loses a life starts again standing still. */
static bool send(struct step_queue *queue, struct ui *ui, struct command command) {
    int lives = ui_game(ui)->level_state.lives;
    bool accepted = send_command(ui, command) == REFUSAL_NONE;
    if (ui_game(ui)->level_state.lives < lives)
        *queue = (struct step_queue){0};
    return accepted;
}

static void step_if_ready(struct step_queue *queue, struct ui *ui) {
    const struct game *game = ui_game(ui);
    if (!game_is_in_real_time(game) || !level_state_awaits_step(&game->level_state, &game->field))
        return;
    while (queue->waiting_count > 0) {
        enum direction direction = queue->waiting[0];
        queue->waiting[0] = queue->waiting[1];
        queue->waiting_count--;
        queue->ticks_since_step = 0;
        if (send(queue, ui, command_step(direction)))
            return;
    }
    if (queue->running && queue->ticks_since_step >= TICKS_PER_RUNNING_STEP) {
        if (can_step(game, queue->wanted_heading))
            queue->heading = queue->wanted_heading;
        queue->ticks_since_step = 0;
        if (!send(queue, ui, command_step(queue->heading)))
            queue->running = false;
    }
}

void step_queue_press(struct step_queue *queue, struct ui *ui, enum direction direction, bool run) {
    bool glide = ui->settings->glide;
    queue->wanted_heading = direction;
    /* A held key adds no speed to a run, and a glider takes a turn at the next opening. */
    if (queue->running && (run || glide) &&
        (direction == queue->heading || (glide && !can_step(ui_game(ui), direction))))
        return;
    queue->running = run || glide;
    queue->heading = direction;
    if (queue->waiting_count < COUNT_OF(queue->waiting))
        queue->waiting[queue->waiting_count++] = direction;
    step_if_ready(queue, ui);
}

void step_queue_tick(struct step_queue *queue, struct ui *ui) {
    uint32_t looks = level_state_looks(&ui_game(ui)->level_state, &ui_game(ui)->field);
    queue->ticks_since_step = int_min(queue->ticks_since_step + 1, TICKS_PER_RUNNING_STEP);
    send(queue, ui, (struct command){.kind = COMMAND_TICK});
    bool quiet = ui->session.play->events.count == 0;
    step_if_ready(queue, ui);
    ui->canvas.holds = quiet && ui->session.play->events.count == 0 &&
                       level_state_looks(&ui_game(ui)->level_state, &ui_game(ui)->field) == looks;
}
