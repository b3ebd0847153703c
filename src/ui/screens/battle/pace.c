/* pace.c - a battle's timing: its animation, which any key completes, and the held step key. */
#include "ui/screens/battle/pace.h"

#include "store/clock.h"
#include "ui/screens/battle/battle_screens.h"
#include "ui/session.h"

enum { FRAME_MS = 35 };

/* A keyboard waits up to two thirds of a second before a held key starts to repeat. */
enum { FIRST_REPEAT_MS = 700, NEXT_REPEAT_MS = 250 };

int64_t pace_interval_ns(const struct ui *ui) {
    return battle_log_current(&ui->battle_log) ? FRAME_MS * NS_PER_MS : 0;
}

void pace_tick(struct ui *ui) { battle_log_advance(&ui->battle_log); }

static void ignore_held_step(struct ui *ui) {
    enum action action = keymap_action(&ui->settings->keymap, ui_screen(ui)->context, ui->last_key);
    bool steps = (action >= ACTION_UP && action <= ACTION_RUN_UP_LEFT) || action == ACTION_REST;
    ui->held_key = steps ? ui->last_key : PRESS_NONE;
    ui->held_until_ns = clock_now_ns() + FIRST_REPEAT_MS * NS_PER_MS;
}

/* It is shown without words, since the opening line has said as much. */
static bool is_wild_entrance(const struct game *game, struct event event) {
    return game->adventure.opponent.kind == OPPONENT_WILD && event.kind == BATTLE_SENT_OUT &&
           battle_event_portrait(event).side == SIDE_FOE;
}

void battle_follow(struct ui *ui, const struct events *events) {
    if (!battle_log_has_battle(ui->game)) {
        battle_log_forget(&ui->battle_log);
        return;
    }
    if (battle_log_turn_page(&ui->battle_log, ui->game))
        ignore_held_step(ui);
    bool first = true;
    for (int i = 0; i < events->count; i++) {
        char sentence[SENTENCE_BYTES_MAX];
        if (!session_sentence(ui, events->list[i], sentence))
            continue;
        if (is_wild_entrance(ui->game, events->list[i]))
            sentence[0] = '\0';
        battle_log_add(&ui->battle_log, events->list[i], first, sentence);
        first = false;
    }
    if (ui->settings->screen_reader)
        battle_log_finish(&ui->battle_log);
    ui->message[0] = '\0';
}

bool pace_type(struct ui *ui, int32_t key) {
    int64_t now = clock_now_ns();
    if (key == ui->held_key && now < ui->held_until_ns) {
        /* The first repeats may have been waiting, so they do not shorten the wait for more. */
        int64_t until = now + NEXT_REPEAT_MS * NS_PER_MS;
        if (until > ui->held_until_ns)
            ui->held_until_ns = until;
        return true;
    }
    ui->held_key = PRESS_NONE;
    ui->message[0] = '\0';
    battle_log_finish(&ui->battle_log);
    return false;
}
