/* figures.c - the numbers of a forecast, each marked if it is a guess. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/figures.h"

#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"

enum { PERCENT_COLUMNS = 4, RANGE_COLUMNS = 8 };

void figure_guess(struct canvas *canvas, int x, int y, enum style style, bool is_guess) {
    if (is_guess)
        canvas_text(canvas, x, y, 1, card_part_style(style, STYLE_KEY), "?");
}

static int percent_of(int permille) {
    return permille <= 0 ? 0 : permille >= 1000 ? 100 : int_clamp((permille + 5) / 10, 1, 99);
}

enum style figure_chance_style(int permille, bool is_welcome) {
    int percent = percent_of(permille);
    return percent >= 75   ? (is_welcome ? STYLE_GOOD : STYLE_DANGER)
           : percent >= 25 ? STYLE_WARNING
                           : STYLE_TEXT;
}

void figure_chance(struct canvas *canvas, int x, int y, enum style style, int permille,
                   bool is_welcome) {
    enum style own = figure_chance_style(permille, is_welcome);
    canvas_format(canvas, x, y, PERCENT_COLUMNS, card_part_style(style, own), "%3d%%",
                  percent_of(permille));
}

int figure_factor(struct canvas *canvas, int x, int y, enum style style, int effectiveness,
                  bool own_attack) {
    enum style own = effectiveness == EFFECTIVENESS_NORMAL                  ? STYLE_HINT
                     : (effectiveness > EFFECTIVENESS_NORMAL) == own_attack ? STYLE_GOOD
                                                                            : STYLE_WARNING;
    bool fraction = effectiveness > 0 && effectiveness < EFFECTIVENESS_NORMAL;
    return canvas_format(canvas, x, y, 4, card_part_style(style, own), fraction ? "×1/%d" : "×%d",
                         fraction ? EFFECTIVENESS_NORMAL / effectiveness
                                  : effectiveness / EFFECTIVENESS_NORMAL);
}

void figure_damage(struct canvas *canvas, int x, int y, enum style style,
                   const struct forecast *forecast) {
    int least = int_min(forecast->least, STAT_VALUE_MAX);
    int most = int_min(forecast->most, STAT_VALUE_MAX);
    x += canvas_format(canvas, x, y, RANGE_COLUMNS, style, least == most ? "%d" : "%d-%d", least,
                       most);
    figure_guess(canvas, x, y, style, forecast->guess);
}

void figure_share(struct canvas *canvas, int x, int y, enum style style,
                  const struct forecast *forecast, int max_hp) {
    int least = int_min(forecast->least * 100 / max_hp, 100);
    int most = int_min(forecast->most * 100 / max_hp, 100);
    canvas_format(canvas, x, y, RANGE_COLUMNS, style, least == most ? "%d%%" : "%d-%d%%", least,
                  most);
}

void figure_knockout(struct canvas *canvas, int x, int y, enum style style,
                     const struct forecast *forecast, bool own_attack) {
    if (forecast->knockout_permille == 0) {
        canvas_text(canvas, x + PERCENT_COLUMNS - 1, y, 1, card_part_style(style, STYLE_HINT), "-");
        return;
    }
    figure_chance(canvas, x, y, style, forecast->knockout_permille, own_attack);
    figure_guess(canvas, x + PERCENT_COLUMNS, y, style, forecast->guess);
}

void figure_threat_move(struct canvas *canvas, struct area row, const struct threat *threat) {
    bool is_none = threat->move == MOVE_NONE;
    row.columns--;
    int used =
        canvas_line(canvas, row, is_none ? STYLE_HINT : card_type_style(threat->forecast.type),
                    /* TRANSLATORS: The foe has no move that does damage. */
                    is_none ? _("none") : dex_name(DEX_MOVE, threat->move));
    figure_guess(canvas, row.x + used, row.y, STYLE_TEXT, threat->move_is_guess);
}
