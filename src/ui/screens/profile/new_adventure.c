/* new_adventure.c - the next run's difficulty, rank, starters and challenges, on one screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/new_adventure.h"

#include "game/adventure/adventure.h"
#include "game/adventure/ranks.h"
#include "game/adventure/starters.h"
#include "play/daily_text.h"
#include "text/run_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/screens/launch_rows.h"
#include "ui/screens/profile/rank_list.h"
#include "ui/screens/profile/starter_team.h"
#include "ui/screens/reader.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 3, NAME_COLUMNS = 20, TEXT_BYTES = 1024 };

/* The challenges follow these. */
enum row { ROW_START, ROW_DAILY, ROW_DIFFICULTY, ROW_SEED, ROW_RANK, ROW_STARTERS, ROW_CHALLENGES };
enum { ROW_COUNT = ROW_CHALLENGES + CHALLENGE_COUNT };

/* Nothing, or why the challenges do not allow the starters. */
static struct variant_text first_fault(const struct variant *variant) {
    for (int place = 0; place < variant_starter_count(variant); place++)
        if (starters_check(variant, place) != STARTER_FINE)
            return variant_starter_fault(variant, place);
    return (struct variant_text){""};
}

static struct launch_plan daily_plan(const struct ui *ui) {
    struct launch_plan plan = ui->launch;
    plan.mode = MODE_ADVENTURE;
    plan.daily = plan.seeded = true;
    plan.seed = launch_daily_seed(time(NULL));
    plan.trainer_count = LAUNCH_DEFAULT;
    return plan;
}

static struct setup daily_setup(const struct ui *ui) {
    struct launch_plan plan = daily_plan(ui);
    struct setup setup;
    launch_prepare(&plan, &setup, &(struct launch_error){0});
    return setup;
}

static struct variant_text daily_title(const struct ui *ui) {
    struct setup setup = daily_setup(ui);
    return run_text_title(&setup);
}

static void start_daily(struct ui *ui) {
    struct launch_plan plan = daily_plan(ui);
    launcher_start(ui, &plan);
}

static void open_daily(struct ui *ui, const struct profile *profile) {
    struct setup setup = daily_setup(ui);
    page_announce_par(ui);
    daily_text_add_preview(reader_open_before(ui, _("Daily run"), _("start"), start_daily), &setup,
                           profile);
}

static void start(struct ui *ui, const struct profile *profile) {
    struct launch_plan plan = ui->launch;
    plan.mode = MODE_ADVENTURE;
    plan.variant = profile->choice.variant;
    if (!variant_has(&plan.variant, CHALLENGE_MONOTYPE))
        plan.variant.monotype = 0;
    if (*first_fault(&plan.variant).text) {
        ui_scroll(ui)->selected = ROW_STARTERS;
        return;
    }
    plan.custom = !profile_allows(profile, &plan.variant, plan.charm);
    profile_remember((struct run_choice){(uint8_t)plan.difficulty, plan.variant});
    launcher_start(ui, &plan);
}

static void describe_setting(const struct ui *ui, const struct variant *variant, enum row row,
                             char value[TEXT_BYTES]) {
    if (row == ROW_DAILY)
        sentence_add(value, TEXT_BYTES, "%s", daily_title(ui).text);
    else if (row == ROW_DIFFICULTY)
        sentence_add(value, TEXT_BYTES, "%s", difficulty_title(ui->launch.difficulty));
    else if (row == ROW_SEED && ui->launch.seeded)
        launch_rows_show_seed(&ui->launch, value);
    else if (row == ROW_SEED)
        sentence_add(value, TEXT_BYTES, "%s", _("random"));
    else if (row == ROW_RANK)
        sentence_add(value, TEXT_BYTES, "%d", variant->rank);
    else if (row == ROW_STARTERS)
        sentence_add(value, TEXT_BYTES, "%s",
                     variant_starter_count(variant) > 0 ? run_text_starters(variant).text
                                                        : _("one of three that are offered"));
}

static void draw_setting(struct ui *ui, struct area line, enum style style, enum row row) {
    /* TRANSLATORS: The rows of the screen New Adventure; at most 20 columns. */
    static const char *const names[ROW_CHALLENGES] = {
        N_("Start"), N_("Daily run"), N_("Difficulty"), N_("Seed"), N_("Rank"), N_("Starters")};
    const struct profile *profile = ui_state(ui);
    char value[TEXT_BYTES] = "";
    describe_setting(ui, &profile->choice.variant, row, value);
    canvas_line(&ui->canvas, line, card_part_style(style, row <= ROW_DAILY ? STYLE_KEY : style),
                _(names[row]));
    canvas_line(&ui->canvas, area_from(line, NAME_COLUMNS + 1, 0), style, value);
}

static void draw_challenge(struct canvas *canvas, struct area line, enum style style,
                           const struct variant *variant, int challenge) {
    bool is_on = variant_has(variant, challenge);
    style = card_part_style(style, is_on ? STYLE_GOOD : STYLE_HINT);
    if (challenge == 0)
        canvas_line(canvas, line, style == STYLE_SELECTION ? style : STYLE_TEXT, _("Challenges"));
    canvas_line_format(canvas, area_from(line, NAME_COLUMNS + 1, 0), style, "[%c] %3d%%  %s",
                       is_on ? 'x' : ' ', challenge_table[challenge].score_percent,
                       variant_challenge_name(variant, challenge).text);
}

static void explain_rank(const struct profile *profile, char out[TEXT_BYTES]) {
    int rank = profile->choice.variant.rank;
    if (rank > 0)
        sentence_add(out, TEXT_BYTES, "%s", _(rank_table[rank].rule));
    if (rank > 1)
        sentence_add(out, TEXT_BYTES, "%s", _("The rules of the lower ranks hold too."));
    if (rank == profile_rank(profile) && rank < RANK_MAX)
        sentence_add(out, TEXT_BYTES, _("A win at this rank in Rogue or Nuzlocke opens rank %d."),
                     rank + 1);
}

static void explain(const struct ui *ui, int row, char out[TEXT_BYTES]) {
    if (row == ROW_DAILY)
        sentence_add(out, TEXT_BYTES, "%s",
                     _("The same world and rule for everyone today, with a par to beat."));
    else if (row == ROW_DIFFICULTY)
        sentence_add(out, TEXT_BYTES, "%s", difficulty_text(ui->launch.difficulty).text);
    else if (row == ROW_RANK)
        explain_rank(ui_state(ui), out);
    else if (row == ROW_STARTERS)
        sentence_add(out, TEXT_BYTES,
                     _("Set out with up to three from the families that you have caught, within "
                       "%d points."),
                     STARTER_BUDGET);
    else if (row >= ROW_CHALLENGES)
        sentence_add(out, TEXT_BYTES, "%s", _(challenge_table[row - ROW_CHALLENGES].rule));
    else if (row == ROW_START && ui->launch.trainer_count != LAUNCH_DEFAULT &&
             ui->launch.trainer_count != ADVENTURE_DEFAULT_TRAINERS)
        sentence_add(out, TEXT_BYTES, "%s",
                     _("With another number of trainers the run is custom, and earns nothing."));
}

static struct list layout(const struct ui *ui) {
    return (struct list){page_body(ui, FOOTER_ROWS), ROW_COUNT, true};
}

static void draw_footer(struct ui *ui, const struct variant *variant) {
    struct area footer = page_footer(ui, FOOTER_ROWS);
    char text[TEXT_BYTES] = "";
    explain(ui, ui_scroll(ui)->selected, text);
    int used = canvas_wrapped(&ui->canvas, footer, STYLE_WARNING, first_fault(variant).text);
    canvas_wrapped(&ui->canvas, area_from(footer, 0, used), STYLE_HINT, text);
}

static void draw(struct ui *ui) {
    const struct variant *variant = &((const struct profile *)ui_state(ui))->choice.variant;
    struct list list = layout(ui);
    page_draw(ui, _("New Adventure"), FOOTER_ROWS,
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")},
                    {ACTION_LEFT, _("previous")}, {ACTION_RIGHT, _("next")}));
    canvas_right(&ui->canvas, ui->layout.page.title, STYLE_TITLE,
                 run_text_multiplier(variant).text);
    draw_footer(ui, variant);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int row = 0; row < ROW_COUNT; row++) {
        enum style style = list_line(&ui->canvas, list, ui_scroll(ui), row, STYLE_TEXT);
        struct area line = {1, row, list.area.columns - 1, 1};
        if (row < ROW_CHALLENGES)
            draw_setting(ui, line, style, (enum row)row);
        else
            draw_challenge(&ui->canvas, line, style, variant, row - ROW_CHALLENGES);
    }
    canvas_end_pad(&ui->canvas);
}

static void toggle(struct variant *variant, int challenge) {
    variant->challenges ^= (uint16_t)(1U << challenge);
}

/* The types go round, with "off" between the last and the first. */
static void change_monotype(struct variant *variant, int way) {
    bool was_on = variant_has(variant, CHALLENGE_MONOTYPE);
    int type =
        ((was_on ? variant->monotype : TYPE_COUNT) + way + TYPE_COUNT + 1) % (TYPE_COUNT + 1);
    variant->monotype = (uint8_t)(type % TYPE_COUNT);
    if (was_on != (type < TYPE_COUNT))
        toggle(variant, CHALLENGE_MONOTYPE);
}

static void change(struct ui *ui, struct profile *profile, int row, int way) {
    struct variant *variant = &profile->choice.variant;
    if (row == ROW_DIFFICULTY)
        launch_rows_change_difficulty(&ui->launch, way);
    else if (row == ROW_SEED)
        launch_rows_change_seed(&ui->launch, way);
    else if (row == ROW_RANK)
        variant->rank = (uint8_t)int_clamp(variant->rank + way, 0, profile_rank(profile));
    else if (row == ROW_CHALLENGES + CHALLENGE_MONOTYPE)
        change_monotype(variant, way);
    else if (row >= ROW_CHALLENGES)
        toggle(variant, row - ROW_CHALLENGES);
}

static void choose(struct ui *ui, struct profile *profile, int row) {
    if (row == ROW_START)
        start(ui, profile);
    else if (row == ROW_DAILY)
        open_daily(ui, profile);
    else if (row == ROW_DIFFICULTY)
        launch_rows_ask_difficulty(ui);
    else if (row == ROW_SEED)
        launch_rows_ask_seed(ui);
    else if (row == ROW_RANK)
        rank_list_open(ui, profile);
    else if (row == ROW_STARTERS)
        starter_team_open(ui, profile);
    else
        toggle(&profile->choice.variant, row - ROW_CHALLENGES);
}

static void act(struct ui *ui, enum action action) {
    int row = ui_scroll(ui)->selected;
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM)
        choose(ui, ui_state(ui), row);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        change(ui, ui_state(ui), row, action == ACTION_RIGHT ? 1 : -1);
    else
        list_act(layout(ui), ui_scroll(ui), action);
}

static void release(void *profile) { profile_free(profile); }

void new_adventure_open(struct ui *ui) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_SHEET,
                                         .state_size = sizeof(struct profile),
                                         .draw = draw,
                                         .act = act,
                                         .close = release};
    profile_load(ui_open(ui, &screen), NULL);
}
