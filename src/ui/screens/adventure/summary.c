/* summary.c - one creature's summary: all that there is to know about it. */
#include "base/memory.h"
#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/roster.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum {
    FACTS_X = ART_COLUMNS + 3,
    FACTS_COLUMNS = SCREEN_COLUMNS - FACTS_X,
    EXPERIENCE_BAR_COLUMNS = 14,
    STATS_ROW = 5,
    NATURE_ROW = 11,
    ABILITY_ROW = 12,
    MOVES_ROW = 15,
    DESCRIPTION_ROW = 20,
};

static struct list move_list(const struct creature *creature) {
    int free_slot = slot_of_move(creature->moves, MOVE_NONE);
    return (struct list){{0, MOVES_ROW + 1, CARD_MOVE_COLUMNS + 2, MOVE_SLOTS},
                         free_slot < 0 ? MOVE_SLOTS : int_max(free_slot, 1),
                         true};
}

static void draw_experience(struct canvas *canvas, int y, const struct creature *creature,
                            int cap) {
    int start = growth_experience_at(creature->species, creature->level);
    int x = FACTS_X + EXPERIENCE_BAR_COLUMNS + 1;
    if (creature->level >= cap) {
        canvas_format(canvas, FACTS_X, y, FACTS_COLUMNS, STYLE_WARNING, _("At the level cap of %d"),
                      cap);
        return;
    }
    int next = growth_experience_at(creature->species, creature->level + 1);
    card_bar(canvas, FACTS_X, y, EXPERIENCE_BAR_COLUMNS, STYLE_FRAME, creature->experience - start,
             next - start);
    canvas_format(canvas, x, y, SCREEN_COLUMNS - x, STYLE_HINT, _("%d Exp. to the next level"),
                  next - creature->experience);
}

static void draw_facts(struct canvas *canvas, const struct creature *creature, int cap) {
    int top = page_body(0).y, best = 1;
    card_member_line(canvas, FACTS_X, top, FACTS_COLUMNS, STYLE_TEXT, creature);
    draw_experience(canvas, top + 1, creature, cap);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        best = int_max(best, creature->stats[stat]);
    roster_draw_stats(canvas, (struct area){FACTS_X, STATS_ROW, FACTS_COLUMNS, STAT_COUNT},
                      creature, best);
    canvas_format(canvas, FACTS_X, NATURE_ROW, FACTS_COLUMNS, STYLE_TEXT, _("Nature: %s"),
                  dex_name(DEX_NATURE, creature->nature));
    canvas_format(canvas, FACTS_X, ABILITY_ROW, FACTS_COLUMNS, STYLE_TEXT, _("Ability: %s"),
                  dex_name(DEX_ABILITY, creature->ability));
    canvas_wrapped(canvas, (struct area){FACTS_X, ABILITY_ROW + 1, FACTS_COLUMNS, 2}, STYLE_HINT,
                   describe_ability(creature->ability));
}

static void draw_moves(struct canvas *canvas, const struct creature *creature, int selected) {
    struct area area = move_list(creature).area;
    card_move_heading(canvas, 1, MOVES_ROW, CARD_MOVE_COLUMNS);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        enum style style = slot == selected ? STYLE_SELECTION : STYLE_TEXT;
        canvas_fill(canvas, (struct area){0, area.y + slot, area.columns, 1}, style, ' ');
        card_move_line(canvas, 1, area.y + slot, CARD_MOVE_COLUMNS, style, creature->moves[slot],
                       creature->pp[slot]);
    }
    char description[DESCRIPTION_BYTES];
    describe_move(creature->moves[selected], description, sizeof description);
    canvas_wrapped(canvas, (struct area){1, DESCRIPTION_ROW, SCREEN_COLUMNS - 1, 2}, STYLE_HINT,
                   description);
    canvas->cursor = (struct point){0, area.y + selected};
}

static void draw(struct ui *ui) {
    const struct focus *focus = ui_layer(ui)->state;
    const struct creature *creature = focus_creature(ui->game, *focus);
    page_draw(
        ui, _("Summary"), 0,
        HINTS({ACTION_BACK, _("back")}, {ACTION_LEFT, _("previous")}, {ACTION_RIGHT, _("next")}));
    roster_draw_portrait(&ui->canvas, (struct area){1, page_body(0).y, ART_COLUMNS, ART_ROWS},
                         creature->species);
    draw_facts(&ui->canvas, creature, adventure_level_cap(&ui->game->adventure));
    draw_moves(&ui->canvas, creature, ui_layer(ui)->scroll.selected);
}

static void act(struct ui *ui, enum action action) {
    struct focus *focus = ui_layer(ui)->state;
    if (action == ACTION_BACK || action == ACTION_CONFIRM) {
        ui_close(ui);
        return;
    }
    int ids[BROWSER_LINES_MAX];
    int count = roster_collect(ui->game, *focus, ids);
    focus->member =
        (focus->member + count + (action == ACTION_RIGHT) - (action == ACTION_LEFT)) % count;
    list_act(move_list(focus_creature(ui->game, *focus)), &ui_layer(ui)->scroll, action);
}

static const struct screen summary_screen = {.context = CONTEXT_MENU, .draw = draw, .act = act};

void summary_open(struct ui *ui, struct focus focus) {
    struct focus *shown = memory_zeroed(1, sizeof *shown);
    *shown = focus;
    ui_open(ui, &summary_screen, shown);
}
