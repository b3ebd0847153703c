/* creature_card.c - a creature's facts and moves, a line at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/creature_card.h"

#include "base/arith.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"

/* Each with the gap that follows it. */
enum {
    NAME_COLUMNS = 21,
    LEVEL_COLUMNS = 7,
    HP_COLUMNS = 9,
    STATUS_COLUMNS = 6,
    BAR_SQUEEZED_COLUMNS = 4,
    BAR_FEWEST_COLUMNS = 7,
    BAR_MOST_COLUMNS = 22,
    TYPE_COLUMNS = 11,
    NUMBER_COLUMNS = 7,
};

enum style card_type_style(int type) {
    static const enum style styles[TYPE_COUNT] = {
#define TYPE(id, ...) [TYPE_##id] = STYLE_TYPE_##id,
#include "data/dex/types.def"
#undef TYPE
    };
    return type >= 0 && type < TYPE_COUNT ? styles[type] : STYLE_TEXT;
}

enum style card_hp_style(int hp, int max_hp) {
    return hp * 2 > max_hp ? STYLE_GOOD : hp * 5 > max_hp ? STYLE_WARNING : STYLE_DANGER;
}

const char *card_stat_tag(int stat) {
    static const char *const tags[STAGED_STAT_COUNT] = {
        [STAT_HP] = N_("HP"),
        /* TRANSLATORS: This and the next six are stats, cut to about 3 columns. Attack. */
        [STAT_ATTACK] = N_("Atk"),
        /* TRANSLATORS: Defense. */
        [STAT_DEFENSE] = N_("Def"),
        /* TRANSLATORS: Special Attack. */
        [STAT_SP_ATTACK] = N_("SpA"),
        /* TRANSLATORS: Special Defense. */
        [STAT_SP_DEFENSE] = N_("SpD"),
        /* TRANSLATORS: Speed. */
        [STAT_SPEED] = N_("Spe"),
        /* TRANSLATORS: Accuracy. */
        [STAT_ACCURACY] = N_("Acc"),
        /* TRANSLATORS: Evasion. */
        [STAT_EVASION] = N_("Eva"),
    };
    return _(tags[stat]);
}

int card_types(struct canvas *canvas, int x, int y, int columns, enum style style,
               const uint8_t types[2]) {
    int used = 0;
    for (int i = 0; i < 2 && types[i] != TYPE_NONE; i++) {
        if (i > 0)
            used += canvas_text(canvas, x + used, y, columns - used,
                                card_part_style(style, STYLE_HINT), "/");
        used += canvas_text(canvas, x + used, y, columns - used,
                            card_part_style(style, card_type_style(types[i])),
                            dex_name(DEX_TYPE, types[i]));
    }
    return used;
}

int card_types_columns(const uint8_t types[2]) {
    int columns = display_columns(dex_name(DEX_TYPE, types[0]));
    if (types[1] != TYPE_NONE)
        columns += 1 + display_columns(dex_name(DEX_TYPE, types[1]));
    return columns;
}

int card_level(struct canvas *canvas, int x, int y, enum style style, int level) {
    /* TRANSLATORS: A creature's level; at most 3 columns beside the number. */
    return canvas_format(canvas, x, y, LEVEL_COLUMNS - 1, style, _("Lv %d"), level);
}

int card_status(struct canvas *canvas, int x, int y, enum style style, int status, int hp) {
    static const struct {
        const char *text;
        enum style style;
    } tags[LAST_STATUS + 1] = {
        /* TRANSLATORS: Fainted. This tag and the next six have at most 6 columns each. */
        [AILMENT_NONE] = {N_("FNT"), STYLE_DANGER},
        /* TRANSLATORS: Asleep. */
        [AILMENT_SLEEP] = {N_("SLP"), STYLE_TYPE_FLYING},
        /* TRANSLATORS: Frozen. */
        [AILMENT_FREEZE] = {N_("FRZ"), STYLE_TYPE_ICE},
        /* TRANSLATORS: Paralysed. */
        [AILMENT_PARALYSIS] = {N_("PAR"), STYLE_TYPE_ELECTRIC},
        /* TRANSLATORS: Burned. */
        [AILMENT_BURN] = {N_("BRN"), STYLE_TYPE_FIRE},
        /* TRANSLATORS: Poisoned. */
        [AILMENT_POISON] = {N_("PSN"), STYLE_TYPE_POISON},
        /* TRANSLATORS: Badly poisoned. */
        [AILMENT_TOXIC] = {N_("TOX"), STYLE_TYPE_POISON},
    };
    if (hp > 0 && (status <= AILMENT_NONE || status > LAST_STATUS))
        return 0;
    int tag = hp > 0 ? status : AILMENT_NONE;
    return canvas_text(canvas, x, y, STATUS_COLUMNS, card_part_style(style, tags[tag].style),
                       _(tags[tag].text));
}

int card_bar_cells(int columns, int value, int most) {
    int cells = columns - 2;
    return value <= 0      ? 0
           : value >= most ? cells
                           : int_clamp((int)((int64_t)value * cells / most), 1, cells - 1);
}

void card_bar(struct canvas *canvas, int x, int y, int columns, enum style style, int value,
              int most) {
    int cells = columns - 2;
    if (cells < 2 || canvas->without_art)
        return;
    int filled = card_bar_cells(columns, value, most);
    enum style edge = style == STYLE_SELECTION ? style : STYLE_HINT;
    bool has_blocks = display_next(&(const char *){"■"}).characters[0] == L'■';
    canvas_text(canvas, x, y, 1, edge, "[");
    for (int i = 0; i < cells; i++)
        canvas_text(canvas, x + 1 + i, y, 1, i < filled ? style : edge,
                    i >= filled  ? "·"
                    : has_blocks ? "■"
                                 : "#");
    canvas_text(canvas, x + columns - 1, y, 1, edge, "]");
}

void card_hp_bar(struct canvas *canvas, int x, int y, int columns, int hp, int max_hp) {
    card_bar(canvas, x, y, columns, card_hp_style(hp, max_hp), hp, max_hp);
}

void card_hp_line(struct canvas *canvas, int x, int y, int bar_columns, int hp, int max_hp,
                  int status) {
    card_hp_bar(canvas, x, y, bar_columns, hp, max_hp);
    x += bar_columns + 1;
    x += canvas_format(canvas, x, y, HP_COLUMNS, STYLE_TEXT, "%d/%d", hp, max_hp) + 1;
    card_status(canvas, x, y, STYLE_TEXT, status, hp);
}

void card_member_line(struct canvas *canvas, int x, int y, int columns, enum style style,
                      const struct creature *creature) {
    int hp = creature->hp, max_hp = creature->stats[STAT_HP];
    int room = columns - LEVEL_COLUMNS - HP_COLUMNS - STATUS_COLUMNS;
    int bar = int_clamp(room - NAME_COLUMNS, BAR_FEWEST_COLUMNS, BAR_MOST_COLUMNS);
    /* The bar gives way to a wide nickname. */
    int spare = room - display_columns(creature_name(creature)) - 1;
    bar = int_clamp(spare, BAR_SQUEEZED_COLUMNS, bar);
    int name = int_clamp(room - bar, 1, NAME_COLUMNS);
    enum style own =
        hp > 0 ? card_type_style(species_table[creature->species].types[0]) : STYLE_HINT;

    canvas_text(canvas, x, y, name - 1, card_part_style(style, own), creature_name(creature));
    x += name;
    card_level(canvas, x, y, style, creature->level);
    x += LEVEL_COLUMNS;
    card_bar(canvas, x, y, bar, card_part_style(style, card_hp_style(hp, max_hp)), hp, max_hp);
    x += bar;
    canvas_format(canvas, x, y, HP_COLUMNS, style, " %3d/%d", hp, max_hp);
    card_status(canvas, x + HP_COLUMNS, y, style, creature->status, hp);
}

static int move_name_columns(int columns) {
    return int_clamp(columns - TYPE_COLUMNS - 3 * NUMBER_COLUMNS, 1, NAME_COLUMNS);
}

void card_move_line(struct canvas *canvas, int x, int y, int columns, enum style style, int move,
                    int pp) {
    if (move == MOVE_NONE) {
        canvas_text(canvas, x, y, columns, card_part_style(style, STYLE_HINT), "-");
        return;
    }
    const struct move *row = &move_table[move];
    canvas_text(canvas, x, y, move_name_columns(columns) - 1, style, dex_name(DEX_MOVE, move));
    x += move_name_columns(columns);
    card_types(canvas, x, y, TYPE_COLUMNS - 1, style, (const uint8_t[]){row->type, TYPE_NONE});
    x += TYPE_COLUMNS;
    canvas_format(canvas, x, y, NUMBER_COLUMNS, style, row->power ? "%3d" : "  -", row->power);
    x += NUMBER_COLUMNS;
    canvas_format(canvas, x, y, NUMBER_COLUMNS, style, row->accuracy ? "%3d%%" : "  -",
                  row->accuracy);
    x += NUMBER_COLUMNS;
    if (pp < 0)
        canvas_format(canvas, x, y, NUMBER_COLUMNS, style, "%2d", row->pp);
    else
        canvas_format(canvas, x, y, NUMBER_COLUMNS,
                      card_part_style(style, pp > 0 ? STYLE_TEXT : STYLE_DANGER), "%2d/%d", pp,
                      row->pp);
}

void card_move_heading(struct canvas *canvas, int x, int y, int columns) {
    canvas_text(canvas, x, y, move_name_columns(columns) - 1, STYLE_HINT, _("Move"));
    x += move_name_columns(columns);
    canvas_text(canvas, x, y, TYPE_COLUMNS - 1, STYLE_HINT, _("Type"));
    x += TYPE_COLUMNS;
    /* TRANSLATORS: Above a move's power; at most 6 columns. */
    canvas_text(canvas, x, y, NUMBER_COLUMNS - 1, STYLE_HINT, _("Power"));
    /* TRANSLATORS: Above a move's chance to hit; at most 6 columns. */
    canvas_text(canvas, x + NUMBER_COLUMNS, y, NUMBER_COLUMNS - 1, STYLE_HINT, _("Hit"));
    /* TRANSLATORS: Power points: how often a move can be used. */
    canvas_text(canvas, x + 2 * NUMBER_COLUMNS, y, NUMBER_COLUMNS - 1, STYLE_HINT, _("PP"));
}
