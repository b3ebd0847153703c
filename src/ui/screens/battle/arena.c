/* arena.c - the upper half of a battle: both creatures, and how they stand. */
#include "ui/screens/battle/arena.h"

#include "battle/growth.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"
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
    TEXT_BYTES = 512,
};

static const struct climate {
    const char *name;
    enum style style;
    char speck;
} climates[WEATHER_COUNT] = {
    [WEATHER_SUN] = {N_("Harsh sun"), STYLE_TYPE_ELECTRIC, '\\'},
    [WEATHER_RAIN] = {N_("Rain"), STYLE_TYPE_WATER, '/'},
    [WEATHER_SAND] = {N_("Sandstorm"), STYLE_TYPE_GROUND, '~'},
    [WEATHER_HAIL] = {N_("Hail"), STYLE_TYPE_ICE, '*'},
};

static void draw_weather(struct canvas *canvas, const struct battle *battle) {
    if (battle->weather == WEATHER_NONE)
        return;
    const struct climate *climate = &climates[battle->weather];
    struct area sky = ARENA_MIDDLE;
    canvas_centred(canvas, (struct area){sky.x, ART_ROW, sky.columns, 1}, climate->style,
                   _(climate->name));
    for (int x = 2; x < sky.columns - 1; x += 4)
        canvas_fill(canvas, (struct area){sky.x + x, sky.y + (x / 4 + battle->turn) % 2, 1, 1},
                    climate->style, climate->speck);
}

/* A ball for each member that can fight, as far as the beats on show have told. */
static void draw_team(struct canvas *canvas, int x, const struct team *team,
                      struct portrait shown) {
    bool has_discs = display_next(&(const char *){"●"}).characters[0] == L'●';
    canvas_fill(canvas, (struct area){x, 0, 2 * team->count + 1, 1}, STYLE_TEXT, ' ');
    for (int i = 0; i < team->count; i++) {
        bool in_level = shown.species && i == shown.member;
        int hp = in_level ? shown.hp : team->party[i].hp;
        canvas_text(canvas, x + 1 + 2 * i, 0, 1,
                    hp > 0 ? card_hp_style(hp, team->party[i].stats[STAT_HP]) : STYLE_HINT,
                    hp == 0     ? "x"
                    : has_discs ? "●"
                                : "o");
    }
}

static void draw_title(struct ui *ui) {
    const struct adventure *adventure = &ui->game->adventure;
    char name[TEXT_BYTES], title[TEXT_BYTES + 2];
    opponent_name(adventure->opponent, name, sizeof name);
    snprintf(title, sizeof title, " %s ", name);
    canvas_rule(&ui->canvas, 0, 0, SCREEN_COLUMNS);
    canvas_centred(&ui->canvas, (struct area){15, 0, SCREEN_COLUMNS - 30, 1}, STYLE_TITLE, title);
    if (adventure->opponent.kind == OPPONENT_WILD && !adventure->battle.foe_caught_before) {
        /* TRANSLATORS: Marks a wild species that has never been caught; at most 12 columns. */
        snprintf(title, sizeof title, " %s ", _("New!"));
        canvas_text(&ui->canvas, SCREEN_COLUMNS - 1 - display_columns(title), 0, SCREEN_COLUMNS,
                    STYLE_BONUS, title);
    }
}

/* Stages first, then whatever else lasts, by the name of the move that brings it. */
static void list_conditions(const struct team *team, char *out, size_t size) {
    const struct fighter *fighter = &team->fighter;
    const struct {
        int holds, move;
    } effects[] = {
        {fighter->timers[TIMER_PERISH], MOVE_PERISH_SONG},
        {fighter->decoy_hp, MOVE_SUBSTITUTE},
        {fighter->locked_move, fighter->locked_move},
        {fighter->timers[TIMER_BIND], fighter->binding_move},
        {fighter->marks & MARK_SEEDED, MOVE_LEECH_SEED},
        {fighter->marks & MARK_CURSED, MOVE_CURSE},
        {fighter->marks & MARK_ATTRACTED, MOVE_ATTRACT},
        {fighter->marks & MARK_ROOTED, MOVE_INGRAIN},
        {fighter->marks & MARK_FOCUSED, MOVE_FOCUS_ENERGY},
        {fighter->timers[TIMER_YAWN], MOVE_YAWN},
        {fighter->timers[TIMER_ENCORE], MOVE_ENCORE},
        {fighter->timers[TIMER_TAUNT], MOVE_TAUNT},
        {team->shields[SHIELD_REFLECT], MOVE_REFLECT},
        {team->shields[SHIELD_LIGHT_SCREEN], MOVE_LIGHT_SCREEN},
        {team->shields[SHIELD_SAFEGUARD], MOVE_SAFEGUARD},
        {team->shields[SHIELD_MIST], MOVE_MIST},
        {team->spikes, MOVE_SPIKES},
    };
    for (int stat = STAT_ATTACK; stat < STAGED_STAT_COUNT; stat++)
        if (fighter->stages[stat])
            sentence_add(out, size, "%s%+d", card_stat_tag(stat), fighter->stages[stat]);
    if (fighter->confusion_turns)
        sentence_add(out, size, "[%s]", _("confused"));
    for (int i = 0; i < COUNT_OF(effects); i++)
        if (effects[i].holds)
            sentence_add(out, size, "[%s]", dex_name(DEX_MOVE, effects[i].move));
}

static void mark_damage(struct canvas *canvas, int x, struct portrait shown, int damage) {
    int from = card_bar_cells(BAR_COLUMNS, shown.hp - damage, shown.max_hp);
    int to = card_bar_cells(BAR_COLUMNS, shown.hp, shown.max_hp);
    for (int cell = from; cell < to; cell++)
        canvas_text(canvas, x + 1 + cell, HP_ROW, 1, card_hp_style(shown.hp, shown.max_hp), "×");
}

static void draw_experience(struct canvas *canvas, int x, const struct creature *creature) {
    if (creature->level == CREATURE_LEVEL_MAX)
        return;
    int from = growth_experience_at(creature->species, creature->level);
    int to = growth_experience_at(creature->species, creature->level + 1);
    int cells = card_bar_cells(BAR_COLUMNS, creature->experience - from, to - from);
    for (int cell = 0; cell < BAR_COLUMNS - 2; cell++)
        canvas_text(canvas, x + 1 + cell, CONDITIONS_ROW, 1, cell < cells ? STYLE_KEY : STYLE_HINT,
                    cell < cells ? "─" : "·");
    /* TRANSLATORS: Beside the bar of experience points; at most 8 columns. */
    canvas_text(canvas, x + BAR_COLUMNS + 1, CONDITIONS_ROW, 8, STYLE_HINT, _("Exp"));
}

static void draw_card(struct ui *ui, int x, struct portrait shown, int sure_damage) {
    struct canvas *canvas = &ui->canvas;
    const struct team *team = &ui->game->adventure.battle.teams[shown.side];
    const struct creature *creature = battle_log_member(ui->game, shown.side, shown.member);
    bool active = shown.member == team->active;

    int used = canvas_text(canvas, x, NAME_ROW, 20, STYLE_EYE, creature_name(creature)) + 1;
    used += card_level(canvas, x + used, NAME_ROW, STYLE_TEXT, shown.level) + 1;
    const uint8_t *types = active ? team->fighter.types : species_table[shown.species].types;
    /* A wide nickname pushes the types down, to before the conditions. */
    int indent = 0;
    if (card_types_columns(types) <= CARD_COLUMNS - used)
        card_types(canvas, x + used, NAME_ROW, CARD_COLUMNS - used, STYLE_TEXT, types);
    else
        indent = card_types(canvas, x, CONDITIONS_ROW, CARD_COLUMNS, STYLE_TEXT, types) + 1;

    card_hp_bar(canvas, x, HP_ROW, BAR_COLUMNS, shown.hp, shown.max_hp);
    mark_damage(canvas, x, shown, sure_damage);
    used = BAR_COLUMNS + 1;
    used += canvas_format(canvas, x + used, HP_ROW, 8, STYLE_TEXT, "%d/%d", shown.hp, shown.max_hp);
    card_status(canvas, x + used + 1, HP_ROW, STYLE_TEXT, shown.status, shown.hp);

    char conditions[TEXT_BYTES] = "";
    if (active && shown.hp > 0 && ui->game->phase == PHASE_BATTLE)
        list_conditions(team, conditions, sizeof conditions);
    /* A long list runs on over the picture. */
    canvas_wrapped(canvas,
                   (struct area){x + indent, CONDITIONS_ROW, CARD_COLUMNS - indent, 1 + ART_ROWS},
                   STYLE_WARNING, conditions);
    if (!*conditions && indent == 0 && shown.side == SIDE_PLAYER && shown.level == creature->level)
        draw_experience(canvas, x, creature);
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
    const struct battle_log *log = &ui->battle_log;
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
    if (ui->game->adventure.battle.verdict != VERDICT_CAUGHT)
        return false;
    draw_ball(&ui->canvas, area, 0, true);
    return true;
}

static void draw_creature(struct ui *ui, struct portrait shown) {
    bool own = shown.side == SIDE_PLAYER;
    struct area area = {own ? 0 : SCREEN_COLUMNS - ART_COLUMNS, ART_ROW, ART_COLUMNS, ART_ROWS};
    if (!own && draw_throw(ui, area))
        return;
    enum art_pose pose = shown.hp == 0                   ? POSE_FAINTED
                         : shown.status == AILMENT_SLEEP ? POSE_ASLEEP
                                                         : POSE_USUAL;
    const struct beat *beat = battle_log_current(&ui->battle_log);
    if (beat && event_is_of_battle(beat->event) &&
        battle_event_portrait(beat->event).side == shown.side) {
        int frame = ui->battle_log.frame, last = battle_log_frames(beat->event) - 1, ahead = 0;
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
    const struct team *team = &ui->game->adventure.battle.teams[shown.side];
    art_draw_posed(&ui->canvas, area,
                   shown.member == team->active ? team->fighter.species : shown.species, own, pose);
}

void arena_draw(struct ui *ui, int sure_damage) {
    const struct battle *battle = &ui->game->adventure.battle;
    draw_title(ui);
    draw_weather(&ui->canvas, battle);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct team *team = &battle->teams[side];
        struct portrait shown = battle_log_portrait(&ui->battle_log, ui->game, side);
        bool own = side == SIDE_PLAYER;
        if (own || battle->kind == BATTLE_KIND_TRAINER)
            draw_team(&ui->canvas, own ? 1 : SCREEN_COLUMNS - 2 - 2 * team->count, team, shown);
        if (!shown.species || shown.member >= team->count)
            continue;
        draw_creature(ui, shown);
        draw_card(ui, own ? 1 : SCREEN_COLUMNS - CARD_COLUMNS, shown, own ? 0 : sure_damage);
    }
}
