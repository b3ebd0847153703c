/* ui.h - what the screens share, and how they call on each other. */
#ifndef POKEROGUEC_UI_UI_H
#define POKEROGUEC_UI_UI_H
#include "config/settings.h"
#include "play/play.h"
#include "text/narration.h"
#include "ui/journal.h"
#include "ui/screens/battle/battle_log.h"
#include "ui/widgets/list.h"

struct ui;

/* A screen draws from the state and answers actions. Help and quitting are handled for it. Only
 * `draw` and `act` are required. */
struct screen {
    enum context context;
    /* It draws over its own last picture, which is quicker than starting from a clear one. */
    bool overdraws;
    void (*draw)(struct ui *ui);
    void (*act)(struct ui *ui, enum action action);
    /* Sees each key before the keymap, and returns whether it has used it. */
    bool (*type)(struct ui *ui, int32_t key);
    /* `tick` is called that often, for as long as the interval is above 0. */
    int64_t (*interval_ns)(const struct ui *ui);
    void (*tick)(struct ui *ui);
    /* Releases what the screen's `state` owns; the state itself is freed after. */
    void (*close)(void *state);
};

/* A screen that is open. */
struct layer {
    const struct screen *screen;
    struct scroll scroll;
    void *state;
};

/* The player's steps in real time. */
struct step_queue {
    int waiting_count;
    enum direction waiting[2];
    bool running;
    enum direction heading, wanted_heading;
    int ticks_since_step;
};

/* The adventure's hint that is on show, and for how long. */
struct tips {
    int topic, steps_left;
};

/* Where the player last set out for, until they get there. */
struct destination {
    enum {
        DESTINATION_NONE,
        DESTINATION_MAP,
        DESTINATION_CELL,
        DESTINATION_BUILDING,
        DESTINATION_ACTOR
    } kind;
    struct point map, cell;
    enum terrain building;
    int actor; /* which holds only until the next battle or gate */
};

enum { UI_LAYERS_MAX = 12 };

struct ui {
    const struct settings *settings;
    struct canvas canvas;
    bool stale; /* the next picture starts from a clear screen */
    uint8_t terrain_in_status;
    bool picture_holds; /* set by a tick that has changed nothing to be seen */
    bool done;

    /* The first follows the game's phase, or is the title menu; the rest are opened over it. */
    struct layer layers[UI_LAYERS_MAX];
    int depth; /* the index of the top one */

    struct launch_plan launch;
    bool from_title;
    struct play *play;       /* NULL on the title menu */
    const struct game *game; /* what the screens show */
    bool played;
    uint64_t last_seed;
    struct diag store_errors; /* what could not be stored */
    int store_errors_shown;
    bool unsaved;   /* the player has been told that saving fails */
    bool lost_play; /* a game has been left unsaved */

    char message[SENTENCE_BYTES_MAX];
    enum style message_style;
    bool message_is_passing; /* it goes with the next command, even in a level */
    struct tips tips;
    struct journal journal;
    struct destination destination;
    bool driving;
    struct step_queue step_queue;

    int32_t last_key;
    /* Battles: */
    struct battle_log battle_log;
    uint16_t last_moves[PARTY_MAX]; /* where each member's highlight rests */
    int32_t held_key;               /* the step that led in, while it may still be repeating */
    int64_t held_until_ns;
};

static inline const struct screen *ui_screen(const struct ui *ui) {
    return ui->layers[ui->depth].screen;
}

static inline struct layer *ui_layer(struct ui *ui) { return &ui->layers[ui->depth]; }

/* `state` is NULL, or memory that the layer takes over. */
void ui_open(struct ui *ui, const struct screen *screen, void *state);
void ui_close(struct ui *ui);
/* Closes every layer, and makes this the first. */
void ui_reset(struct ui *ui, const struct screen *screen);

/* For a screen that covers only part of the one below. */
void ui_draw_below(struct ui *ui);

/* As if the action's key had been pressed. */
void ui_act(struct ui *ui, enum action action);
void ui_press(struct ui *ui, int32_t key);

/* Replaces the message line. */
void ui_say(struct ui *ui, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void ui_draw_message(struct ui *ui);

#endif
