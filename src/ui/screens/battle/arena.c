/* arena.c - the upper half of a battle: both creatures, and how they stand. */
#include "ui/screens/battle/arena.h"

#include "battle/growth.h"
#include "battle/view.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/conditions.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"

#include <stdio.h>

enum {
    NAME_ROW = 1,
    HP_ROW,
    CONDITIONS_ROW,
    ART_ROW,
    CARD_COLUMNS = 38,
    BAR_COLUMNS = 22,
    LUNGE_COLUMNS = 3,
    TEAM_COLUMNS = 15,
    TEXT_BYTES = 512,
};

static const struct climate {
    enum style style;
    char speck;
} climates[WEATHER_COUNT] = {
    [WEATHER_SUN] = {STYLE_TYPE_ELECTRIC, '\\'},
    [WEATHER_RAIN] = {STYLE_TYPE_WATER, '/'},
    [WEATHER_SAND] = {STYLE_TYPE_GROUND, '~'},
    [WEATHER_HAIL] = {STYLE_TYPE_ICE, '*'},
};

struct area arena_middle(const struct ui *ui) {
    struct area middle = area_from(ui->layout.battle.arena, ART_COLUMNS, ART_ROW + 1);
    middle.columns -= ART_COLUMNS;
    return middle;
}

static void draw_weather(struct canvas *canvas, struct area sky, const struct battle *battle) {
    if (battle->weather == WEATHER_NONE)
        return;
    const struct climate *climate = &climates[battle->weather];
    canvas_centred(canvas, area_row(sky, -1), climate->style, conditions_weather(battle).name);
    for (int x = 2; x < sky.columns - 1 && !canvas->without_art; x += 4)
        canvas_fill(canvas, (struct area){sky.x + x, sky.y + (x / 4 + battle->turn) % 2, 1, 1},
                    climate->style, climate->speck);
}

/* A ball for each member that can fight, as far as the beats on show have told. */
static void draw_team(struct canvas *canvas, struct area row, const struct team *team,
                      struct portrait shown) {
    bool has_discs = display_next(&(const char *){"●"}).characters[0] == L'●';
    canvas_fill(canvas, area_part(row, 0, 0, 2 * team->count + 1, 1), STYLE_TEXT, ' ');
    for (int i = 0; i < team->count; i++) {
        bool is_shown = shown.species && i == shown.member;
        int hp = is_shown ? shown.hp : team->party[i].hp;
        canvas_text(canvas, row.x + 1 + 2 * i, row.y, 1,
                    hp > 0 ? card_hp_style(hp, team->party[i].stats[STAT_HP]) : STYLE_HINT,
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
        sentence_add(out, size, "[%s]", conditions.list[i].name);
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
    if (!*conditions && indent == 0 && own && view->earns_experience &&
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
    mark_damage(canvas, card, shown, sure_damage);
    draw_remarks(ui, card, indent, shown);
}

/* `tilt` is -1, 0 or 1. */
static void draw_ball(struct canvas *canvas, struct area area, int tilt, bool shut_for_good) {
    static const char *const bands[] = {"(_.-O-')", "(--(O)-)", "(`-O-._)"};
    area.x += tilt;
    area.y += area.rows - 4;
    const char *const rows[] = {shut_for_good ? "*   .   *" : "", " .----. ", bands[tilt + 1],
                                " `----' "};
    const enum style styles[] = {STYLE_BONUS, STYLE_DANGER, STYLE_EYE, STYLE_TEXT};
    for (int i = 0; i < COUNT_OF(rows); i++, area.y++)
        canvas_centred(canvas, area, styles[i], rows[i]);
}

/* A ball holds the foe from the throw until it breaks free. */
static bool draw_throw(struct ui *ui, struct area area) {
    const struct battle_log *log = &ui->session.battle_log;
    const struct beat *beat = battle_log_current(log);
    if (beat && beat->event.kind == BATTLE_BALL_THROWN) {
        static const int tilts[FRAMES_PER_SHAKE] = {-1, 1, 0};
        bool settling = log->frame < FRAMES_PER_SHAKE;
        draw_ball(&ui->canvas, area, settling ? 0 : tilts[log->frame % FRAMES_PER_SHAKE], false);
        return true;
    }
    for (int i = log->played; i < log->count; i++)
        if (log->beats[i].event.kind == BATTLE_BALL_THROWN)
            return false;
    if (ui->session.battle.battle->verdict != VERDICT_CAUGHT)
        return false;
    draw_ball(&ui->canvas, area, 0, true);
    return true;
}

static void draw_creature(struct ui *ui, struct portrait shown) {
    const struct battle_view *view = &ui->session.battle;
    struct area arena = ui->layout.battle.arena;
    bool own = shown.side == view->side;
    struct area area =
        area_part(arena, own ? 0 : arena.columns - ART_COLUMNS, ART_ROW, ART_COLUMNS, ART_ROWS);
    if (!own && draw_throw(ui, area))
        return;
    enum art_pose pose = shown.hp == 0                   ? POSE_FAINTED
                         : shown.status == AILMENT_SLEEP ? POSE_ASLEEP
                                                         : POSE_USUAL;
    const struct beat *beat = battle_log_current(&ui->session.battle_log);
    if (beat && event_is_of_battle(beat->event) &&
        battle_event_portrait(beat->event).side == shown.side) {
        int frame = ui->session.battle_log.frame, last = battle_log_frames(beat->event) - 1,
            ahead = 0;
        if (beat->event.kind == BATTLE_USED_MOVE)
            ahead = LUNGE_COLUMNS * int_min(frame + 1, last - frame);
        else if (beat->event.kind == BATTLE_SENT_OUT)
            ahead = -ART_COLUMNS * (last - frame) / (last + 1);
        else if (beat->event.kind == BATTLE_WITHDRAWN)
            ahead = -ART_COLUMNS * (frame + 1) / (last + 1);
        else if (beat->event.kind == BATTLE_HIT && frame < last - 1)
            pose = POSE_HURT;
        area.x += own ? ahead : -ahead;
    }
    const struct team *team = &view->battle->teams[shown.side];
    art_draw_posed(&ui->canvas, area,
                   shown.member == team->active ? team->fighter.species : shown.species, own, pose);
}

void arena_draw(struct ui *ui, int sure_damage) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct area arena = ui->layout.battle.arena;
    draw_title(ui);
    draw_weather(&ui->canvas, arena_middle(ui), battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct team *team = &battle->teams[side];
        struct portrait shown = battle_log_portrait(&ui->session.battle_log, view, side);
        bool own = side == view->side;
        if (own || battle->kind == BATTLE_KIND_TRAINER)
            draw_team(&ui->canvas,
                      area_from(arena, own ? 1 : arena.columns - 2 - 2 * team->count, 0), team,
                      shown);
        if (!shown.species || shown.member >= team->count)
            continue;
        draw_creature(ui, shown);
        draw_card(ui, area_from(arena, own ? 1 : arena.columns - CARD_COLUMNS, 0), shown,
                  own ? 0 : sure_damage);
    }
}
