/* title.c - the title menu. */
#include "ui/screens/title.h"

#include "base/memory.h"
#include "base/number.h"
#include "field/trainers.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/screens/continue.h"
#include "ui/screens/help.h"
#include "ui/screens/levels.h"
#include "ui/screens/popup.h"
#include "ui/screens/question.h"
#include "ui/screens/reader.h"
#include "ui/screens/save_list.h"
#include "ui/screens/versus/lobby.h"
#include "ui/widgets/page.h"
#include "ui/widgets/title_scene.h"

#include <inttypes.h>
#include <stdio.h>

enum { MENU_ROW = 11, MENU_X = 3, NAME_COLUMNS = 16 };
enum { DIGITS_BYTES = sizeof "18446744073709551615", VALUE_BYTES = PHRASE_BYTES };

struct title {
    bool knows_saves; /* which a screen over the title may change */
    bool can_continue;
    struct phrase_text last_save;
    struct title_scene scene;
};

static struct title *title_of(struct ui *ui) {
    struct title *title = ui_state(ui);
    if (!title->knows_saves)
        title->can_continue = continue_describe(&title->last_save);
    title->knows_saves = true;
    return title;
}

static void forget_saves(void *state) { ((struct title *)state)->knows_saves = false; }

static void begin(struct ui *ui) {
    struct title *title = title_of(ui);
    ui_scroll(ui)->selected = title->can_continue ? 0 : 1;
}

static void start(struct ui *ui, enum mode mode) {
    struct launch_plan launch = ui->launch;
    launch.mode = mode;
    launcher_start(ui, &launch);
}

static void start_adventure(struct ui *ui) { start(ui, MODE_ADVENTURE); }

static void start_classic(struct ui *ui) { start(ui, MODE_CLASSIC); }

static void show_difficulty(const struct launch_plan *launch, char out[VALUE_BYTES]) {
    snprintf(out, VALUE_BYTES, "%s", difficulty_text(launch->difficulty).text);
}

static void accept_difficulty(struct ui *ui, struct focus focus, int difficulty) {
    (void)focus;
    ui->launch.difficulty = (enum difficulty)difficulty;
}

static void ask_difficulty(struct ui *ui) {
    struct popup popup = {.chosen = accept_difficulty, .stands_alone = true};
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        popup_add(&popup, i, difficulty_text((enum difficulty)i).text);
    popup_open(ui, &popup, _("Difficulty"));
    ui_scroll(ui)->selected = (int)ui->launch.difficulty;
}

static void change_difficulty(struct launch_plan *launch, int way) {
    launch->difficulty =
        (enum difficulty)(((int)launch->difficulty + DIFFICULTY_COUNT + way) % DIFFICULTY_COUNT);
}

/* A random one comes before 0. */
static void change_seed(struct launch_plan *launch, int way) {
    if (!launch->seeded && way > 0)
        launch->seed = 0;
    else if (launch->seeded && launch->seed != (way > 0 ? UINT64_MAX : 0))
        launch->seed = way > 0 ? launch->seed + 1 : launch->seed - 1;
    else if (way < 0)
        launch->seeded = false;
    launch->seeded |= way > 0;
}

static void show_seed(const struct launch_plan *launch, char out[VALUE_BYTES]) {
    if (launch->seeded)
        snprintf(out, VALUE_BYTES, "%" PRIu64, launch->seed);
}

static const char *accept_seed(struct ui *ui, const char *answer) {
    if (*answer && !number_parse_u64(answer, &ui->launch.seed))
        return _("It must be a whole number from 0 to 18446744073709551615.");
    ui->launch.seeded = *answer != '\0';
    return NULL;
}

static void ask_seed(struct ui *ui) {
    question_open(ui, (struct question){_("Seed"),
                                        _("The same seed gives the same world. Leave it empty for "
                                          "a random one."),
                                        "", DIGITS_BYTES - 1, accept_seed});
}

static void show_trainers(const struct launch_plan *launch, char out[VALUE_BYTES]) {
    if (launch->trainer_count != LAUNCH_DEFAULT)
        snprintf(out, VALUE_BYTES, "%d", launch->trainer_count);
}

static const char *accept_trainers(struct ui *ui, const char *answer) {
    if (!*answer)
        ui->launch.trainer_count = LAUNCH_DEFAULT;
    else if (!number_parse_int(answer, 0, TRAINERS_MAX, &ui->launch.trainer_count))
        return _("It must be a whole number from 0 to 200.");
    return NULL;
}

static void ask_trainers(struct ui *ui) {
    question_open(ui, (struct question){_("Trainers"),
                                        _("How many trainers on a map, from 0 to 200? Leave it "
                                          "empty for the usual number."),
                                        "", 3, accept_trainers});
}

/* The usual number comes before 0. */
static void change_trainers(struct launch_plan *launch, int way) {
    int count = launch->trainer_count == LAUNCH_DEFAULT ? -1 : launch->trainer_count;
    count = int_min(count + way, TRAINERS_MAX);
    launch->trainer_count = count < 0 ? LAUNCH_DEFAULT : count;
}

static void quit(struct ui *ui) { ui->done = true; }

static const struct {
    const char *name, *description;
    void (*choose)(struct ui *ui);
    /* A setting that has been set shows its value instead of the description. */
    void (*show)(const struct launch_plan *launch, char out[VALUE_BYTES]);
    /* `way` is -1 or 1. */
    void (*change)(struct launch_plan *launch, int way);
} entries[] = {
    {N_("Continue"), N_("No adventure is under way"), .choose = continue_adventure},
    {N_("Adventure"), N_("Catch a team, win badges, beat the League"), .choose = start_adventure},
    {N_("Classic"), N_("One map and its trainers, turn by turn"), .choose = start_classic},
    {N_("Arcade"), N_("Dots, enemies and puzzles, in real time"), .choose = levels_open},
    {N_("Versus"), N_("One team against another, or two players"), .choose = lobby_open},
    {N_("Saves"), N_("Continue, watch or delete any run"), .choose = save_list_open},
    {N_("Scores"), N_("Your best games"), .choose = scores_open},
    {N_("Help"), N_("The keys and the legend"), .choose = help_toggle},
    {N_("Quit"), "", .choose = quit},
    {N_("Seed"), N_("random"), ask_seed, show_seed, change_seed},
    {N_("Difficulty"), "", ask_difficulty, show_difficulty, change_difficulty},
    {N_("Trainers"), N_("the usual number"), ask_trainers, show_trainers, change_trainers},
};

static struct list layout(const struct ui *ui) {
    struct area sheet = title_scene_sheet(&ui->layout);
    return (struct list){
        area_part(sheet, MENU_X, MENU_ROW, sheet.columns - 2 * MENU_X, COUNT_OF(entries)),
        COUNT_OF(entries), true};
}

static void draw(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui);
    struct title *title = title_of(ui);
    struct area sheet = title_scene_sheet(&ui->layout);
    message_line_draw(&ui->message, &ui->canvas, ui->layout.page.title);
    title_scene_draw(&title->scene, canvas, &ui->layout, MENU_ROW, ui->launch.seed);
    struct area foot =
        area_part(sheet, MENU_X + 1, sheet.rows - 1, sheet.columns - 2 * (MENU_X + 1), 1);
    canvas_line(canvas, foot, STYLE_HINT, PACKAGE_STRING);
    const struct hint *hints = HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_QUIT, _("quit")});
    page_hints(ui, area_from(foot, foot.columns - page_hints_columns(ui, hints), 0), hints);

    list_begin(canvas, list, scroll);
    for (int i = 0; i < list.count; i++) {
        enum style style = list_line(canvas, list, scroll, i, STYLE_HINT);
        enum style name_style = entries[i].show ? STYLE_TEXT : STYLE_KEY;
        char value[VALUE_BYTES] = "";
        if (entries[i].show)
            entries[i].show(&ui->launch, value);
        else if (entries[i].choose == continue_adventure && title->can_continue)
            snprintf(value, sizeof value, "%s", title->last_save.text);
        else if (entries[i].choose == continue_adventure)
            name_style = STYLE_HINT;
        canvas_text(canvas, 1, i, NAME_COLUMNS, style == STYLE_SELECTION ? style : name_style,
                    _(entries[i].name));
        canvas_text(canvas, NAME_COLUMNS + 2, i, list.area.columns - NAME_COLUMNS - 2, style,
                    *value ? value : translate(entries[i].description));
    }
    canvas_end_pad(canvas);
}

static void act(struct ui *ui, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    if (action == ACTION_CONFIRM)
        entries[scroll->selected].choose(ui);
    else if ((action == ACTION_LEFT || action == ACTION_RIGHT) && entries[scroll->selected].change)
        entries[scroll->selected].change(&ui->launch, action == ACTION_RIGHT ? 1 : -1);
    else
        list_act(layout(ui), scroll, action);
}

const struct screen title_screen = {.context = CONTEXT_MENU,
                                    .state_size = sizeof(struct title),
                                    .open = begin,
                                    .cover = forget_saves,
                                    .draw = draw,
                                    .act = act};
