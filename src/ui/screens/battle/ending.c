/* ending.c - the Hall of Fame, and the summary of a run that is won or lost. */
#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/battle/battle_screens.h"
#include "ui/screens/battle/menu.h"
#include "ui/session.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"

#include <stdio.h>

enum { PER_ROW = 3, TOP_ROW = 2, FACTS_X = 30, NUMBERS_X = 52, BADGES_ROW = 11, PARTY_ROW = 15 };
enum { LABEL_BYTES = 256 };

static void draw_facts(struct ui *ui) {
    const struct adventure *adventure = &ui->game->adventure;
    const struct {
        const char *label;
        int value;
    } facts[] = {
        {_("Score"), game_score(ui->game)},
        {_("Battles"), adventure->battles},
        {_("Species caught"), adventure_dex_count(adventure, DEX_CAUGHT)},
        {_("Species seen"), adventure_dex_count(adventure, DEX_SEEN)},
        {_("Maps visited"), adventure->archive->map_count},
        {_("Steps"), adventure->steps},
    };
    int y = TOP_ROW;
    for (int i = 0; i < COUNT_OF(facts); i++, y++) {
        canvas_text(&ui->canvas, FACTS_X, y, NUMBERS_X - FACTS_X - 1,
                    i == 0 ? STYLE_TITLE : STYLE_HINT, facts[i].label);
        canvas_format(&ui->canvas, NUMBERS_X, y, SCREEN_COLUMNS - NUMBERS_X,
                      i == 0 ? STYLE_TITLE : STYLE_TEXT, "%d", facts[i].value);
    }
    canvas_text(&ui->canvas, FACTS_X, y, NUMBERS_X - FACTS_X - 1, STYLE_HINT, _("Seed"));
    canvas_format(&ui->canvas, NUMBERS_X, y, SCREEN_COLUMNS - NUMBERS_X, STYLE_TEXT, "%llu",
                  (unsigned long long)ui->game->setup.seed);
    canvas_text(&ui->canvas, FACTS_X, ++y, NUMBERS_X - FACTS_X - 1, STYLE_HINT, _("Difficulty"));
    canvas_text(&ui->canvas, NUMBERS_X, y, SCREEN_COLUMNS - NUMBERS_X, STYLE_TEXT,
                difficulty_title(ui->game->setup.difficulty));
}

static void draw_badges(struct canvas *canvas, const struct adventure *adventure) {
    enum { BADGES_PER_ROW = GYM_COUNT / 2, COLUMNS = 18 };
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        bool held = adventure_has_badge(adventure, gym);
        canvas_format(canvas, MENU_INDENT + gym % BADGES_PER_ROW * COLUMNS,
                      BADGES_ROW + gym / BADGES_PER_ROW, COLUMNS - 1,
                      held ? card_type_style(gym_types[gym]) : STYLE_BEATEN, "<%c> %s",
                      held ? '*' : ' ', dex_name(DEX_TYPE, gym_types[gym]));
    }
}

static void draw_summary(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    const struct adventure *adventure = &ui->game->adventure;
    bool over = ui->game->phase == PHASE_OVER;
    /* A nuzlocke may end with nobody left. */
    int mascot = adventure->party_count > 0 ? adventure->party[0].species
                                            : adventure->starters[adventure->starter];
    art_draw_posed(canvas, (struct area){1, TOP_ROW, ART_COLUMNS, ART_ROWS}, mascot, true,
                   over ? POSE_ASLEEP : POSE_USUAL);
    draw_facts(ui);
    draw_badges(canvas, adventure);
    if (ui->play && ui->play->final_place > 0)
        canvas_format(canvas, MENU_INDENT, PARTY_ROW - 2, COLS - MENU_INDENT, STYLE_GOOD,
                      _("Your total is number %d in the high scores."), ui->play->final_place);
    canvas_rule(canvas, 0, PARTY_ROW - 1, COLS);
    for (int i = 0; i < adventure->party_count; i++)
        card_member_line(canvas, MENU_INDENT, PARTY_ROW + i, SCREEN_COLUMNS - MENU_INDENT,
                         STYLE_TEXT, &adventure->party[i]);
    menu_page(ui, adventure->champion ? _("You are the Champion!") : _("Your run is over"),
              HINTS({ACTION_CONFIRM, over ? _("leave") : _("go on")}));
}

static void act_summary(struct ui *ui, enum action action) {
    if (action != ACTION_CONFIRM && action != ACTION_BACK)
        return;
    if (ui->game->phase == PHASE_OVER)
        session_leave(ui);
    else if (action == ACTION_BACK)
        ui_close(ui);
    else
        session_command(ui, (struct command){.kind = COMMAND_GO_ON});
}

const struct screen run_summary_screen = {
    .context = CONTEXT_MENU, .draw = draw_summary, .act = act_summary};

static void draw_famous(struct canvas *canvas, struct area area, const struct creature *member) {
    art_draw(canvas, area, member->species, area.x < SCREEN_COLUMNS / 3);
    char label[LABEL_BYTES] = "";
    sentence_add(label, sizeof label, "%s", creature_name(member));
    sentence_add(label, sizeof label, _("Lv %d"), member->level);
    if (display_columns(label) >= area.columns)
        snprintf(label, sizeof label, "%s %d", creature_name(member), member->level);
    area.y += area.rows;
    canvas_centred(canvas, area, STYLE_TITLE, label);
}

static void draw_hall(struct ui *ui) {
    const struct adventure *adventure = &ui->game->adventure;
    int count = adventure->party_count;
    int top = TOP_ROW + (count > PER_ROW ? 0 : ART_ROWS / 2);
    for (int i = 0; i < count; i++) {
        int row = i / PER_ROW, in_row = int_min(count - row * PER_ROW, PER_ROW);
        int x = (SCREEN_COLUMNS - in_row * ART_COLUMNS) / 2 + i % PER_ROW * ART_COLUMNS;
        draw_famous(&ui->canvas,
                    (struct area){x, top + row * (ART_ROWS + 2), ART_COLUMNS, ART_ROWS},
                    &adventure->party[i]);
    }
    menu_page(ui, _("Hall of Fame"), HINTS({ACTION_CONFIRM, _("go on")}));
}

static void act_hall(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM)
        ui_open(ui, &run_summary_screen, NULL);
}

const struct screen hall_of_fame_screen = {
    .context = CONTEXT_CHOICE, .draw = draw_hall, .act = act_hall};
