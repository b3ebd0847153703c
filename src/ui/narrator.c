/* narrator.c - telling what a command has brought about, in the logs and on the message line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/narrator.h"

#include "play/resume.h"
#include "text/sentence.h"
#include "text/translate.h"

/* False for an event that needs no words. */
static bool put_into_words(const struct ui *ui, const struct game *game, struct event event,
                           char out[SENTENCE_BYTES_MAX]) {
    if (event.kind != EVENT_HINT)
        return narrate_event(game, event, out);
    out[0] = '\0';
    tips_add_text(&ui->settings->keymap, &ui->canvas, event.what, out, SENTENCE_BYTES_MAX);
    return out[0] != '\0';
}

/* The step that led into a battle may still be held down. */
static void ignore_held_step(struct ui *ui) {
    int32_t key = ui->input.last_key;
    if (ui->stack.count == 0)
        return;
    enum action action = keymap_action(&ui->settings->keymap, ui_screen(ui)->context, key);
    bool steps = (action >= ACTION_UP && action <= ACTION_RUN_UP_LEFT) || action == ACTION_REST;
    input_source_hold(&ui->input, steps ? key : PRESS_NONE);
}

/* It is shown without words, since the opening line has said as much. */
static bool is_wild_entrance(const struct battle_view *view, struct event event) {
    return view->battle->kind == BATTLE_KIND_WILD && event.kind == BATTLE_SENT_OUT &&
           battle_event_portrait(event).side != view->side;
}

static void tell_in_battle(struct ui *ui, const struct events *events) {
    struct session *session = &ui->session;
    if (battle_log_turn_page(&session->battle_log, &session->battle))
        ignore_held_step(ui);
    bool first = true;
    for (int i = 0; i < events->count; i++) {
        char sentence[SENTENCE_BYTES_MAX];
        if (!put_into_words(ui, ui_game(ui), events->list[i], sentence))
            continue;
        journal_add(&session->journal, sentence);
        battle_log_add(&session->battle_log, events->list[i], first,
                       is_wild_entrance(&session->battle, events->list[i]) ? "" : sentence);
        first = false;
    }
    if (ui->settings->screen_reader || ui->settings->animation == ANIMATION_OFF)
        battle_log_finish(&session->battle_log);
    message_line_clear(&ui->message);
}

/* The line keeps what it has unless there is something new to say. Hints have a place of their own.
 */
static void tell_on_message_line(struct ui *ui, const struct events *events) {
    bool first = true;
    for (int i = 0; i < events->count; i++) {
        char sentence[SENTENCE_BYTES_MAX];
        if (!put_into_words(ui, ui_game(ui), events->list[i], sentence))
            continue;
        journal_add(&ui->session.journal, sentence);
        if (events->list[i].kind == EVENT_HINT)
            continue;
        if (first)
            ui_say(ui, STYLE_MESSAGE, "%s", sentence);
        else
            sentence_add(ui->message.text, sizeof ui->message.text, "%s", sentence);
        first = false;
    }
}

static void title_as_practice(struct battle_view *view) {
    char title[sizeof view->title] = "";
    /* TRANSLATORS: %s is a foe's title, such as "Hiker". */
    sentence_add(title, sizeof title, _("Practice: %s"), view->title);
    memcpy(view->title, title, sizeof title);
}

void narrator_tell(struct ui *ui, const struct events *events) {
    struct session *session = &ui->session;
    tips_follow(&session->tips, session->game, events);
    battle_view_update(&session->battle, session->game);
    if (session->battle.battle) {
        if (ui_is_practising(ui))
            title_as_practice(&session->battle);
        tell_in_battle(ui, events);
    } else {
        battle_log_forget(&session->battle_log);
        tell_on_message_line(ui, events);
    }
}

static void log_earlier_events(const struct game *game_then, const struct events *events,
                               void *context) {
    struct ui *ui = context;
    char sentence[SENTENCE_BYTES_MAX];
    for (int i = 0; i < events->count; i++)
        if (put_into_words(ui, game_then, events->list[i], sentence))
            journal_add(&ui->session.journal, sentence);
}

void narrator_recall(struct ui *ui) { resume_recall(ui->session.play, log_earlier_events, ui); }

void narrator_tell_store_news(struct ui *ui) {
    struct session *session = &ui->session;
    if (session->store_errors_shown == session->store_errors.count)
        return;
    ui_say(ui, STYLE_WARNING, "%s", "");
    while (session->store_errors_shown < session->store_errors.count) {
        const char *cause = session->store_errors.entries[session->store_errors_shown++].cause;
        sentence_add_item(ui->message.text, sizeof ui->message.text, ";", cause);
        char notice[sizeof ui->message.text] = "";
        sentence_add(notice, sizeof notice, "%s", cause);
        sentence_capitalise(notice);
        journal_add(&session->journal, notice);
    }
    sentence_capitalise(ui->message.text);
}
