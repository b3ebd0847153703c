/* ending.c - the Hall of Fame, and the summary of a run that is won or lost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/ending.h"

#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "play/crediting.h"
#include "play/profile_text.h"
#include "team/code.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/ending_text.h"
#include "text/run_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/launcher.h"
#include "ui/screens/reader.h"
#include "ui/screens/review/review.h"
#include "ui/send.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/group_photo.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/party_lines.h"

#include <stdio.h>

enum { PER_ROW = 3, TOP_ROW = 2, FACTS_X = 30, NUMBERS_X = 52 };
enum { STORY_ROWS = 2, FACTS_ROW = TOP_ROW + STORY_ROWS, BADGES_ROW = 12, PARTY_ROW = 15 };
enum { LABEL_BYTES = 256, CODE_ROWS = 3, NAME_ROWS = 2 };

/* Returns the area for its value. */
static struct area draw_label(struct ui *ui, int line, enum style style, const char *label) {
    struct area sheet = ui->layout.sheet;
    canvas_line(&ui->canvas,
                area_part(sheet, FACTS_X, FACTS_ROW + line, NUMBERS_X - FACTS_X - 1, 1), style,
                label);
    return area_from(sheet, NUMBERS_X, FACTS_ROW + line);
}

static void draw_facts(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    const struct {
        const char *label;
        int value;
    } facts[] = {
        {_("Score"), game_score(ui_game(ui))},
        {_("Battles"), adventure->battles},
        {_("Species caught"), adventure_dex_count(adventure, DEX_CAUGHT)},
        {_("Species seen"), adventure_dex_count(adventure, DEX_SEEN)},
        {_("Maps visited"), adventure->archive->map_count},
        {_("Steps"), adventure->steps},
    };
    int line = 0;
    for (; line < COUNT_OF(facts); line++)
        canvas_line_format(
            &ui->canvas,
            draw_label(ui, line, line == 0 ? STYLE_TITLE : STYLE_HINT, facts[line].label),
            line == 0 ? STYLE_TITLE : STYLE_TEXT, "%d", facts[line].value);
    const struct setup *setup = &ui_game(ui)->setup;
    canvas_line_format(&ui->canvas, draw_label(ui, line, STYLE_HINT, _("Seed")), STYLE_TEXT, "%llu",
                       (unsigned long long)setup->seed);
    struct setup ranked = {.difficulty = setup->difficulty, .variant.rank = setup->variant.rank};
    canvas_line(&ui->canvas, draw_label(ui, line + 1, STYLE_HINT, _("Difficulty")), STYLE_TEXT,
                run_text_title(&ranked).text);
}

static void draw_badges(struct canvas *canvas, struct area area,
                        const struct adventure *adventure) {
    enum { BADGES_PER_ROW = GYM_COUNT / 2, COLUMNS = 18 };
    for (int gym = 0; gym < GYM_COUNT; gym++) {
        bool held = adventure_has_badge(adventure, gym);
        canvas_format(canvas, area.x + gym % BADGES_PER_ROW * COLUMNS,
                      area.y + gym / BADGES_PER_ROW, COLUMNS - 1,
                      held ? card_type_style(gym_types[gym]) : STYLE_BEATEN, "<%c> %s",
                      held ? '*' : ' ', dex_name(DEX_TYPE, gym_types[gym]));
    }
}

static bool has_earnings_page(const struct ui *ui) {
    const struct play *play = ui->session.play;
    return play && (crediting_has_earned(play) || (play->run > 0 && play->game.setup.daily));
}

static void draw_why_nothing_is_earned(struct ui *ui) {
    const struct play *play = ui->session.play;
    if (!play || play->run == 0 || crediting_has_earned(play))
        return;
    canvas_right(&ui->canvas, ui->layout.page.title, STYLE_HINT,
                 /* TRANSLATORS: This and the next have at most 45 columns. */
                 adventure_is_custom(&play->game.setup) ? _("A custom run earns nothing.")
                                                        : _("Auto-drive earns nothing."));
}

static void draw_summary(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct area sheet = ui->layout.sheet;
    bool over = ui_game(ui)->phase == PHASE_OVER;
    /* A nuzlocke may end with nobody left. */
    int mascot = adventure->player.party_count > 0 ? adventure->player.party[0].species
                                                   : adventure->starters[adventure->starter];
    art_draw_posed(canvas, area_part(sheet, 1, FACTS_ROW, ART_COLUMNS, ART_ROWS), mascot, true,
                   over ? POSE_ASLEEP : POSE_USUAL);
    draw_facts(ui);
    draw_badges(canvas, area_from(sheet, MENU_INDENT, BADGES_ROW), adventure);
    party_lines_draw(ui, PARTY_ROW);
    char story[DESCRIPTION_BYTES];
    ending_text(ui_game(ui), story, sizeof story);
    canvas_wrapped(canvas, area_part(sheet, 0, TOP_ROW, sheet.columns, STORY_ROWS), STYLE_KEY,
                   story);
    menu_page(ui, adventure->champion ? _("You are the Champion!") : _("Your run is over"),
              HINTS({ACTION_CONFIRM, over && !has_earnings_page(ui) ? _("leave") : _("go on")},
                    {ACTION_CHARMS, _("charms")}, {ACTION_STORY, _("summary")}, review_hint(ui)));
    draw_why_nothing_is_earned(ui);
    if (ui->session.play && ui->session.play->final_place > 0 &&
        message_line_is_empty(&ui->message))
        canvas_line_format(canvas, page_footer(ui, 1), STYLE_GOOD,
                           _("Your total is number %d in the high scores."),
                           ui->session.play->final_place);
}

static void go_on(struct ui *ui) {
    if (ui_game(ui)->phase == PHASE_OVER)
        launcher_leave(ui);
    else
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
}

/* The lines to share are also printed on leaving, where they are easy to copy. */
static void open_earnings(struct ui *ui) {
    const struct play *play = ui->session.play;
    struct article *page =
        reader_open_before(ui, _("What this run earned"),
                           play->game.phase == PHASE_OVER ? _("leave") : _("go on"), go_on);
    if (play->game.setup.daily) {
        struct article *share = &ui->session.daily_share;
        article_free(share);
        *share = ARTICLE_FOR_SHELL;
        page_announce_par(ui);
        profile_text_add_share(share, play);
        article_add_all(page, share);
    }
    profile_text_add_earned(page, play);
}

static void act_summary(struct ui *ui, enum action action) {
    if (action == ACTION_REVIEW)
        review_open_current(ui);
    else if (action == ACTION_BACK && ui_game(ui)->phase != PHASE_OVER)
        ui_close(ui);
    else if (action == ACTION_CONFIRM && has_earnings_page(ui))
        open_earnings(ui);
    else if (action == ACTION_CONFIRM || action == ACTION_BACK)
        go_on(ui);
}

const struct screen run_summary_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw_summary, .act = act_summary};

/* Below the area. */
static void draw_name(struct canvas *canvas, struct area area, const struct creature *member) {
    char label[LABEL_BYTES] = "";
    sentence_add(label, sizeof label, "%s", creature_name(member));
    sentence_add(label, sizeof label, _("Lv %d"), member->level);
    if (display_columns(label) >= area.columns)
        snprintf(label, sizeof label, "%s %d", creature_name(member), member->level);
    area.y += area.rows;
    /* The last names may stand in the page's rule. */
    canvas_line_format(canvas, area_centred(area_row(area, 0), display_columns(label) + 2, 1),
                       STYLE_TITLE, " %s ", label);
}

static void draw_code(struct ui *ui) {
    struct team_sheet sheet = team_sheet_of_party(game_team(ui_game(ui), 0));
    struct team_code code = team_code_write(&sheet);
    /* TRANSLATORS: At most 56 columns. */
    canvas_right(&ui->canvas, ui->layout.page.hints, STYLE_HINT,
                 _("Give a friend this code, to battle the team in Versus."));
    canvas_wrapped(&ui->canvas, page_footer(ui, CODE_ROWS), STYLE_KEY, code.text);
}

static void draw_one_by_one(struct canvas *canvas, struct area sheet, struct party_view party) {
    int count = party.count;
    int top = TOP_ROW + (count > PER_ROW ? 0 : ART_ROWS / 2);
    for (int i = 0; i < count; i++) {
        int row = i / PER_ROW, in_row = int_min(count - row * PER_ROW, PER_ROW);
        int x = (sheet.columns - in_row * ART_COLUMNS) / 2 + i % PER_ROW * ART_COLUMNS;
        struct area area = area_part(sheet, x, top + row * (ART_ROWS + 1), ART_COLUMNS, ART_ROWS);
        art_draw(canvas, area, party.members[i].species, x < sheet.columns / 3);
        draw_name(canvas, area, &party.members[i]);
    }
}

static void draw_together(struct canvas *canvas, struct area area, struct party_view party) {
    struct group_photo photo = group_photo_of(party);
    group_photo_draw(canvas, area, &photo);
    for (int i = 0; i < party.count; i++) {
        struct area place = group_photo_place(area, party.count, i);
        place.rows += i % NAME_ROWS;
        draw_name(canvas, place, &party.members[i]);
    }
}

static void draw_hall(struct ui *ui) {
    struct party_view party = game_team(ui_game(ui), 0);
    struct area photo = page_body(ui, CODE_ROWS);
    photo.rows -= NAME_ROWS;
    page_draw(ui, _("Hall of Fame"), CODE_ROWS, HINTS({ACTION_CONFIRM, _("go on")}));
    if (ui->layout.size > LAYOUT_SMALL && group_photo_fits(&ui->canvas, photo))
        draw_together(&ui->canvas, photo, party);
    else
        draw_one_by_one(&ui->canvas, ui->layout.sheet, party);
    /* A message would cover the end of the code, so it waits for the summary. */
    draw_code(ui);
}

static void act_hall(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM)
        ui_open(ui, &run_summary_screen);
}

const struct screen hall_of_fame_screen = {
    .context = CONTEXT_CHOICE, .draw = draw_hall, .act = act_hall};
