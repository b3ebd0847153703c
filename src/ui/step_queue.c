/* step_queue.c - turning key presses into steps in real time. */
#include "ui/step_queue.h"

#include "ui/session.h"

enum { TICKS_PER_RUNNING_STEP = 2 };

static bool can_step(const struct game *game, enum direction direction) {
    return place_can_step(&game->field.place, MOVER_PLAYER, game->field.player.at, direction);
}

/* Whoever loses a life starts again standing still. */
static bool send(struct ui *ui, struct command command) {
    int lives = ui->game->level_state.lives;
    bool accepted = session_command(ui, command) == REFUSAL_NONE;
    if (ui->game->level_state.lives < lives)
        ui->step_queue = (struct step_queue){0};
    return accepted;
}

static void step_if_ready(struct ui *ui) {
    struct step_queue *queue = &ui->step_queue;
    const struct game *game = ui->game;
    if (!game_is_in_real_time(game) || !level_state_awaits_step(&game->level_state, &game->field))
        return;
    while (queue->waiting_count > 0) {
        enum direction direction = queue->waiting[0];
        queue->waiting[0] = queue->waiting[1];
        queue->waiting_count--;
        queue->ticks_since_step = 0;
        if (send(ui, command_step(direction)))
            return;
    }
    if (queue->running && queue->ticks_since_step >= TICKS_PER_RUNNING_STEP) {
        if (can_step(game, queue->wanted_heading))
            queue->heading = queue->wanted_heading;
        queue->ticks_since_step = 0;
        if (!send(ui, command_step(queue->heading)))
            queue->running = false;
    }
}

void step_queue_press(struct ui *ui, enum direction direction, bool run) {
    struct step_queue *queue = &ui->step_queue;
    bool glide = ui->settings->glide;
    queue->wanted_heading = direction;
    /* A held key adds no speed to a run, and a glider takes a turn at the next opening. */
    if (queue->running && (run || glide) &&
        (direction == queue->heading || (glide && !can_step(ui->game, direction))))
        return;
    queue->running = run || glide;
    queue->heading = direction;
    if (queue->waiting_count < COUNT_OF(queue->waiting))
        queue->waiting[queue->waiting_count++] = direction;
    step_if_ready(ui);
}

void step_queue_tick(struct ui *ui) {
    uint32_t looks = level_state_looks(&ui->game->level_state, &ui->game->field);
    ui->step_queue.ticks_since_step =
        int_min(ui->step_queue.ticks_since_step + 1, TICKS_PER_RUNNING_STEP);
    send(ui, (struct command){.kind = COMMAND_TICK});
    bool quiet = ui->play->events.count == 0;
    step_if_ready(ui);
    ui->picture_holds = quiet && ui->play->events.count == 0 &&
                        level_state_looks(&ui->game->level_state, &ui->game->field) == looks;
}
