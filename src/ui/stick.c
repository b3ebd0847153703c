/* stick.c - turning key presses into steps in real time. */
#include "ui/stick.h"

#include "ui/sitting.h"

enum { TICKS_PER_RUNNING_STEP = 2 };

static bool can_step(const struct game *game, enum direction direction) {
    return place_can_step(&game->field.place, MOVER_PLAYER, game->field.player.at, direction);
}

/* Whoever loses a life starts again standing still. */
static bool send(struct ui *ui, struct command command) {
    int lives = ui->game->stage.lives;
    bool accepted = sitting_command(ui, command) == REFUSAL_NONE;
    if (ui->game->stage.lives < lives)
        ui->stick = (struct stick){0};
    return accepted;
}

static void step_if_ready(struct ui *ui) {
    struct stick *stick = &ui->stick;
    const struct game *game = ui->game;
    if (!game_is_in_real_time(game) || !stage_awaits_step(&game->stage, &game->field))
        return;
    while (stick->waiting_count > 0) {
        enum direction direction = stick->waiting[0];
        stick->waiting[0] = stick->waiting[1];
        stick->waiting_count--;
        stick->ticks_since_step = 0;
        if (send(ui, command_step(direction)))
            return;
    }
    if (stick->running && stick->ticks_since_step >= TICKS_PER_RUNNING_STEP) {
        if (can_step(game, stick->wanted_heading))
            stick->heading = stick->wanted_heading;
        stick->ticks_since_step = 0;
        if (!send(ui, command_step(stick->heading)))
            stick->running = false;
    }
}

void stick_press(struct ui *ui, enum direction direction, bool run) {
    struct stick *stick = &ui->stick;
    bool glide = ui->settings->glide;
    stick->wanted_heading = direction;
    /* A held key adds no speed to a run, and a glider takes a turn at the next opening. */
    if (stick->running && (run || glide) &&
        (direction == stick->heading || (glide && !can_step(ui->game, direction))))
        return;
    stick->running = run || glide;
    stick->heading = direction;
    if (stick->waiting_count < COUNT_OF(stick->waiting))
        stick->waiting[stick->waiting_count++] = direction;
    step_if_ready(ui);
}

void stick_tick(struct ui *ui) {
    uint32_t looks = stage_looks(&ui->game->stage, &ui->game->field);
    ui->stick.ticks_since_step = int_min(ui->stick.ticks_since_step + 1, TICKS_PER_RUNNING_STEP);
    send(ui, (struct command){.kind = COMMAND_TICK});
    bool quiet = ui->play->events.count == 0;
    step_if_ready(ui);
    ui->picture_holds = quiet && ui->play->events.count == 0 &&
                        stage_looks(&ui->game->stage, &ui->game->field) == looks;
}
