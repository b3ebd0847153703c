/* arena.c - the upper half of a battle: both creatures, and how they stand. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/arena.h"

#include "battle/growth.h"
#include "battle/view.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/acting.h"
#include "ui/screens/battle/benches.h"
#include "ui/screens/battle/conditions.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/scene_view.h"

#include <stdio.h>

enum {
    NAME_ROW = 1,
    HP_ROW,
    CONDITIONS_ROW,
    ART_ROW,
    CARD_COLUMNS = 38,
    BAR_COLUMNS = 22,
    TEAM_COLUMNS = 15,
    TEXT_BYTES = 512,
};

enum { NOTES_COLUMNS = 28, WIDE_NOTES_COLUMNS = 36 };

/* In a wide arena the notes fit between the cards, and above the picture. */
struct area arena_notes(const struct ui *ui) {
    struct area arena = ui->layout.battle.arena;
    bool is_wide = arena.columns >= 2 * CARD_COLUMNS + WIDE_NOTES_COLUMNS;
    struct area notes =
        area_from(area_centred(arena, is_wide ? WIDE_NOTES_COLUMNS : NOTES_COLUMNS, arena.rows), 0,
                  is_wide ? NAME_ROW : ART_ROW);
    const struct session *session = &ui->session;
    return area_from(notes, 0,
                     battle_log_weather(&session->battle_log, &session->battle) != WEATHER_NONE);
}

struct area arena_note(struct ui *ui, struct area *notes) {
    struct area row = area_take_rows(notes, 1);
    canvas_fill(&ui->canvas, row, STYLE_TEXT, ' ');
    return row;
}

void arena_announce(struct ui *ui, struct area *notes, enum style style, const char *text) {
    canvas_centred(&ui->canvas, arena_note(ui, notes), style, text);
}

void arena_proclaim(struct ui *ui, enum style style, const char *text) {
    enum { MARGIN = 3, ROWS = 3 };
    struct area picture = area_from(ui->layout.battle.arena, 0, ART_ROW);
    struct area box = area_centred(picture, display_columns(text) + 2 * MARGIN, ROWS);
    canvas_frame(&ui->canvas, box, NULL);
    canvas_centred(&ui->canvas, area_row(box, 1), style, text);
    ui->canvas.cursor = (struct point){box.x + MARGIN, box.y + 1};
}

static void draw_weather(struct ui *ui, enum weather weather) {
    static const enum style styles[WEATHER_COUNT] = {[WEATHER_SUN] = STYLE_TYPE_ELECTRIC,
                                                     [WEATHER_RAIN] = STYLE_TYPE_WATER,
                                                     [WEATHER_SAND] = STYLE_TYPE_GROUND,
                                                     [WEATHER_HAIL] = STYLE_TYPE_ICE};
    struct area above = area_from(arena_notes(ui), 0, -1);
    if (weather != WEATHER_NONE)
        arena_announce(ui, &above, styles[weather], conditions_weather_name(weather));
}

/* A ball for each member that can fight, as far as the beats on show have told. */
static void draw_team(struct ui *ui, struct area row, int side) {
    const struct battle_view *view = &ui->session.battle;
    int count = view->battle->teams[side].count;
    bool has_discs = display_next(&(const char *){"●"}).characters[0] == L'●';
    canvas_fill(&ui->canvas, area_part(row, 0, 0, 2 * count + 1, 1), STYLE_TEXT, ' ');
    for (int i = 0; i < count; i++) {
        struct portrait shown = battle_log_member(&ui->session.battle_log, view, side, i);
        const struct creature *member = battle_view_member(view, side, i);
        int hp = shown.species ? shown.hp : member->stats[STAT_HP];
        canvas_text(&ui->canvas, row.x + 1 + 2 * i, row.y, 1,
                    hp > 0 ? card_hp_style(hp, member->stats[STAT_HP]) : STYLE_HINT,
                    hp == 0     ? "x"
                    : has_discs ? "●"
                                : "o");
    }
}

static void draw_title(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    struct area arena = ui->layout.battle.arena;
    char title[TEXT_BYTES];
    snprintf(title, sizeof title, " %s ", view->title);
    canvas_rule(&ui->canvas, arena);
    canvas_centred(&ui->canvas,
                   area_part(arena, TEAM_COLUMNS, 0, arena.columns - 2 * TEAM_COLUMNS, 1),
                   STYLE_TITLE, title);
    if (view->battle->kind == BATTLE_KIND_WILD && !view->battle->foe_caught_before) {
        /* TRANSLATORS: Marks a wild species that has never been caught; at most 12 columns. */
        snprintf(title, sizeof title, " %s ", _("New!"));
        canvas_right(&ui->canvas, area_part(arena, 0, 0, arena.columns - 1, 1), STYLE_BONUS, title);
    }
}

static void list_conditions(const struct team *team, char *out, size_t size) {
    for (int stat = STAT_ATTACK; stat < STAGED_STAT_COUNT; stat++)
        if (team->fighter.stages[stat])
            sentence_add(out, size, "%s%+d", card_stat_tag(stat), team->fighter.stages[stat]);
    struct conditions conditions;
    conditions_list(team, false, &conditions);
    for (int i = 0; i < conditions.count; i++)
        sentence_add(out, size, conditions.list[i].layers ? "[%s ×%d]" : "[%s]",
                     conditions.list[i].name, conditions.list[i].layers);
}

/* The item, and the foe's ability, as far as the player knows them. */
static void list_traits(const struct team *team, bool own, char *out, size_t size) {
    if (!own && view_knows_ability(team, team->active))
        sentence_add(out, size, "%s", dex_name(DEX_ABILITY, team->fighter.ability));
    if (team->fighter.item != ITEM_NONE)
        sentence_add(out, size, *out ? "· %s" : "%s",
                     own || view_knows_item(team, team->active)
                         ? dex_name(DEX_ITEM, team->fighter.item)
                         /* TRANSLATORS: What the foe holds; at most 16 columns. */
                         : _("unknown item"));
}

static void mark_damage(struct canvas *canvas, struct area card, struct portrait shown,
                        int damage) {
    int from = card_bar_cells(BAR_COLUMNS, shown.hp - damage, shown.max_hp);
    int to = card_bar_cells(BAR_COLUMNS, shown.hp, shown.max_hp);
    for (int cell = from; cell < to; cell++)
        canvas_text(canvas, card.x + 1 + cell, card.y + HP_ROW, 1,
                    card_hp_style(shown.hp, shown.max_hp), "×");
}

static void draw_experience(struct canvas *canvas, struct area card,
                            const struct creature *creature) {
    int from = growth_experience_at(creature->species, creature->level);
    int to = growth_experience_at(creature->species, creature->level + 1);
    int cells = card_bar_cells(BAR_COLUMNS, creature->experience - from, to - from);
    for (int cell = 0; cell < BAR_COLUMNS - 2; cell++)
        canvas_text(canvas, card.x + 1 + cell, card.y + CONDITIONS_ROW, 1,
                    cell < cells ? STYLE_KEY : STYLE_HINT, cell < cells ? "─" : "·");
}

/* The conditions or else the bar of experience, and then the traits. They may run on over the
 * picture. */
static void draw_remarks(struct ui *ui, struct area card, int indent, struct portrait shown) {
    const struct battle_view *view = &ui->session.battle;
    struct canvas *canvas = &ui->canvas;
    const struct team *team = &view->battle->teams[shown.side];
    const struct creature *creature = battle_view_member(view, shown.side, shown.member);
    bool own = shown.side == view->side;
    char conditions[TEXT_BYTES] = "", traits[TEXT_BYTES] = "";
    if (shown.member == team->active && shown.hp > 0 && !view->is_over) {
        list_conditions(team, conditions, sizeof conditions);
        list_traits(team, own && !view->is_shared, traits, sizeof traits);
    }
    struct area area = area_part(card, indent, CONDITIONS_ROW, CARD_COLUMNS - indent, 1 + ART_ROWS);
    int rows = canvas_wrapped(canvas, area, STYLE_WARNING, conditions);
    int used = *conditions ? display_columns(conditions) + 1 : 0;
    if (!*conditions && indent == 0 && own && view->earns_experience && !canvas->without_art &&
        shown.level == creature->level && creature->level < CREATURE_LEVEL_MAX) {
        draw_experience(canvas, card, creature);
        used = BAR_COLUMNS + 1;
        if (!*traits)
            /* TRANSLATORS: Beside the bar of experience points; at most 8 columns. */
            canvas_line(canvas, area_from(area, used, 0), STYLE_HINT, _("Exp"));
    }
    struct area below = area_part(card, 0, CONDITIONS_ROW + int_max(rows, 1), CARD_COLUMNS, 1);
    if (used + display_columns(traits) <= area.columns)
        canvas_line(canvas, area_from(area, used, 0), STYLE_TEXT, traits);
    else if (own)
        canvas_line(canvas, below, STYLE_TEXT, traits);
    else
        canvas_right(canvas, below, STYLE_TEXT, traits);
}

static void draw_card(struct ui *ui, struct area card, struct portrait shown, int sure_damage) {
    const struct battle_view *view = &ui->session.battle;
    int x = card.x, y = card.y;
    struct canvas *canvas = &ui->canvas;
    const struct team *team = &view->battle->teams[shown.side];
    const struct creature *creature = battle_view_member(view, shown.side, shown.member);
    bool active = shown.member == team->active;

    int used = canvas_text(canvas, x, y + NAME_ROW, 20, STYLE_EYE, creature_name(creature)) + 1;
    used += card_level(canvas, x + used, y + NAME_ROW, STYLE_TEXT, shown.level) + 1;
    const uint8_t *types = active ? team->fighter.types : species_table[shown.species].types;
    /* A wide nickname pushes the types down, to before the conditions. */
    int indent = 0;
    if (card_types_columns(types) <= CARD_COLUMNS - used)
        card_types(canvas, x + used, y + NAME_ROW, CARD_COLUMNS - used, STYLE_TEXT, types);
    else
        indent = card_types(canvas, x, y + CONDITIONS_ROW, CARD_COLUMNS, STYLE_TEXT, types) + 1;

    card_hp_line(canvas, x, y + HP_ROW, BAR_COLUMNS, shown.hp, shown.max_hp, shown.status);
    if (!canvas->without_art)
        mark_damage(canvas, card, shown, sure_damage);
    draw_remarks(ui, card, indent, shown);
}

void arena_draw(struct ui *ui, int sure_damage) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct area arena = ui->layout.battle.arena;
    draw_title(ui);
    struct scene scene = acting_scene(&ui->session.battle_log, view);
    scene_view_draw(&ui->canvas, area_from(arena, 0, ART_ROW), &scene);
    draw_weather(ui, scene.weather);
    benches_draw(ui);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct team *team = &battle->teams[side];
        struct portrait shown = battle_log_portrait(&ui->session.battle_log, view, side);
        bool own = side == view->side;
        if (own || battle->kind == BATTLE_KIND_TRAINER)
            draw_team(ui, area_from(arena, own ? 1 : arena.columns - 2 - 2 * team->count, 0), side);
        if (!shown.species || shown.member >= team->count)
            continue;
        draw_card(ui, area_from(arena, own ? 1 : arena.columns - CARD_COLUMNS, 0), shown,
                  own ? 0 : sure_damage);
    }
}
