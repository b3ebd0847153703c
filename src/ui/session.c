/* session.c - the game that is on the screen: starting it, commanding it, leaving it. */
#include "ui/session.h"

#include "game/level_play.h"
#include "game/walk.h"
#include "play/resume.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/refusals.h"
#include "ui/screens/battle/battle_screens.h"
#include "ui/screens/screens.h"
#include "ui/tips.h"

#include <string.h>

const struct screen *session_screen_for(const struct game *game) {
    bool adventure = game->setup.mode == MODE_ADVENTURE;
    switch ((enum phase)game->phase) {
    case PHASE_WALK:
        return adventure ? &world_screen : &map_screen;
    case PHASE_FACE_OFF:
        return &face_off_screen;
    case PHASE_BUILDING:
        return &building_screen;
    case PHASE_LEVEL:
        return adventure ? &gym_screen : &level_screen;
    case PHASE_CENTER:
    case PHASE_MART:
        return &shop_screen;
    case PHASE_STARTER:
        return &starter_screen;
    case PHASE_BATTLE:
        return game->adventure.battle.teams[SIDE_PLAYER].vacancy ? &member_picker_screen
                                                                 : &fight_screen;
    case PHASE_BATTLE_END:
        return &battle_end_screen;
    case PHASE_NEWCOMER:
        return &newcomer_screen;
    case PHASE_LESSONS:
        return &lessons_screen;
    case PHASE_EVOLUTION:
        return &evolution_screen;
    case PHASE_REWARD:
        return &reward_screen;
    case PHASE_INTERLUDE:
        return &interlude_screen;
    case PHASE_HALL_OF_FAME:
        return &hall_of_fame_screen;
    case PHASE_OVER:
        return game->setup.mode == MODE_ADVENTURE ? &run_summary_screen : &level_end_screen;
    case PHASE_LEVEL_CLEARED:
        break;
    }
    return &level_end_screen;
}

bool session_sentence(const struct ui *ui, struct event event, char out[SENTENCE_BYTES_MAX]) {
    if (event.kind != EVENT_HINT)
        return narrate_event(ui->game, event, out);
    out[0] = '\0';
    tips_add_text(ui, event.what, out, SENTENCE_BYTES_MAX);
    return out[0] != '\0';
}

void session_narrate(struct ui *ui, const struct events *events) {
    bool told = false;
    tips_follow(&ui->tips, ui->game, events);
    for (int i = 0; i < events->count; i++) {
        char sentence[SENTENCE_BYTES_MAX];
        if (!session_sentence(ui, events->list[i], sentence))
            continue;
        journal_add(&ui->journal, sentence);
        if (events->list[i].kind == EVENT_HINT)
            continue;
        if (!told)
            ui->message[0] = '\0';
        told = true;
        sentence_add(ui->message, sizeof ui->message, "%s", sentence);
    }
    if (told)
        ui->message_style = STYLE_MESSAGE;
    battle_follow(ui, events);
}

static void show_new_store_error(struct ui *ui) {
    if (ui->store_errors_shown < ui->store_errors.count) {
        ui->store_errors_shown = ui->store_errors.count;
        ui_say(ui, STYLE_WARNING, "%s", ui->store_errors.entries[ui->store_errors.count - 1].cause);
    }
}

static void follow_game(struct ui *ui) {
    session_narrate(ui, &ui->play->events);
    show_new_store_error(ui);
    if (ui->layers[0].screen != session_screen_for(ui->game))
        ui_reset(ui, session_screen_for(ui->game));
}

void session_begin(struct ui *ui, struct play *play) {
    ui->play = play;
    ui->game = &play->game;
    ui->played = true;
    ui->tips = (struct tips){0};
    ui->journal.count = 0;
    memset(ui->last_moves, 0, sizeof ui->last_moves);
    ui->destination.kind = DESTINATION_NONE;
    ui->launch.record_path = NULL; /* a file holds one game */
    ui->last_seed = play->game.setup.seed;
    ui_reset(ui, session_screen_for(ui->game));
    ui_say(ui, STYLE_MESSAGE, "%s",
           !play->resumed && ui->game->phase == PHASE_WALK &&
                   game_result(ui->game) == RESULT_UNDECIDED
               ? _("You are the @. Walk into a trainer to battle, and beat them all.")
               : "");
    follow_game(ui);
    if (play->resumed)
        level_pause_real_time(ui);
}

static void begin_or_explain(struct ui *ui, struct play *play, struct launch_error *error) {
    if (play)
        session_begin(ui, play);
    else
        faults_open(ui, error->path, &error->faults);
    launch_error_free(error);
}

void session_launch(struct ui *ui, const struct launch_plan *launch) {
    struct launch_error error = {0};
    begin_or_explain(ui, play_start(launch, &ui->store_errors, &error), &error);
}

void session_resume(struct ui *ui, const char *path) {
    struct launch_error error = {0};
    begin_or_explain(ui, resume_run(path, &ui->store_errors, &error), &error);
}

void session_leave(struct ui *ui) {
    ui->done = !ui->from_title;
    ui_reset(ui, &title_screen);
    ui->lost_play |= !play_end(ui->play);
    ui->play = NULL;
    ui->game = NULL;
    ui->message[0] = '\0';
    show_new_store_error(ui);
}

static bool is_plain_step(struct command command, const struct events *events) {
    return (command.kind == COMMAND_STEP || command.kind == COMMAND_REST) && events->count == 0;
}

enum refusal session_command(struct ui *ui, struct command command) {
    /* A level's messages are its log, and stay until the next one; in real time a bump is
     * plain to see. */
    if (ui->game->phase != PHASE_LEVEL || ui->message_is_passing)
        ui->message[0] = '\0';
    bool real_time = game_is_in_real_time(ui->game);
    enum refusal refusal = play_apply(ui->play, command);
    ui->message_is_passing = refusal != REFUSAL_NONE && !real_time;
    if (ui->game->phase == PHASE_WALK && !is_plain_step(command, &ui->play->events))
        ui->stale = true;
    if (refusal == REFUSAL_NONE)
        follow_game(ui);
    else if (!real_time)
        refusal_explain(ui, command, refusal);
    return refusal;
}

bool session_direction(enum action action, enum direction *direction, bool *run) {
    if (action < ACTION_UP || action > ACTION_RUN_UP_LEFT)
        return false;
    *run = action >= ACTION_RUN_UP;
    *direction = (enum direction)(action - (*run ? ACTION_RUN_UP : ACTION_UP));
    return true;
}

static bool should_run_on(const struct game *game, struct point from, enum direction direction) {
    const struct field *field = &game->field;
    if (!point_equal(field->player.at, point_step(from, direction)))
        return false;
    return game->phase == PHASE_WALK
               ? !walk_is_worth_a_look(field, from)
               : game->phase == PHASE_LEVEL && !level_play_is_worth_a_look(game);
}

bool session_walk(struct ui *ui, enum action action) {
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (!session_direction(action, &direction, &run))
        return false;
    struct point from;
    do
        from = ui->game->field.player.at;
    while (session_command(ui, command_step(direction)) == REFUSAL_NONE && run &&
           ui->play->events.count == 0 && should_run_on(ui->game, from, direction));
    return true;
}
