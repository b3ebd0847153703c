/* member_picker.c - choosing who comes in, by choice or after a faint. */
#include "ui/screens/battle/member_picker.h"

#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { DEALS_X = 65, TAKES_X = 73, NOTE_BYTES = 512 };

static const struct team *own_team(const struct ui *ui) {
    return battle_view_team(&ui->session.battle);
}

static bool is_forced(const struct ui *ui) { return own_team(ui)->vacancy != VACANCY_NONE; }

static void highlight_first_reserve(struct ui *ui) {
    int reserves = team_reserves(own_team(ui));
    while (reserves && !(reserves >> ui_scroll(ui)->selected & 1))
        ui_scroll(ui)->selected++;
}

/* By types alone: its best attack on the foe, and the worst that the foe's own types do to it. */
static void draw_matchup(struct canvas *canvas, int y, enum style style,
                         const struct creature *member, const struct fighter *foe) {
    int deals = 0, takes = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (member->pp[slot] > 0 && move_is_damaging(member->moves[slot]))
            deals = int_max(deals,
                            type_effectiveness(move_table[member->moves[slot]].type, foe->types));
    for (int i = 0; i < 2 && foe->types[i] != TYPE_NONE; i++)
        takes =
            int_max(takes, type_effectiveness(foe->types[i], species_table[member->species].types));
    panel_factor(canvas, DEALS_X, y, style, deals, true);
    panel_factor(canvas, TAKES_X, y, style, takes, false);
}

static void draw(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    const struct team *team = own_team(ui);
    arena_draw(ui, 0);
    if (battle_log_current(&ui->session.battle_log)) {
        panel_draw(ui, 0, "", HINTS({ACTION_HELP, _("help")}));
        return;
    }
    struct scroll *scroll = ui_scroll(ui);
    struct area middle = arena_middle(ui);
    middle.y += 2;
    canvas_centred(&ui->canvas, middle, STYLE_TITLE, _("Who goes in?"));

    char note[NOTE_BYTES] = "";
    const uint16_t *moves = team->party[scroll->selected].moves;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (moves[slot] != MOVE_NONE)
            sentence_add(note, sizeof note, *note ? "· %s" : "%s", dex_name(DEX_MOVE, moves[slot]));
    panel_draw(ui, team->count, note,
               is_forced(ui) ? HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_HELP, _("help")})
                             : HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    /* TRANSLATORS: Above how well a creature's attacks suit the foe; at most 7 columns. */
    panel_heading(ui, DEALS_X, TAKES_X - DEALS_X - 1, _("Deals"));
    /* TRANSLATORS: Above how hard the foe's types hit a creature; at most 7 columns. */
    panel_heading(ui, TAKES_X, ui->layout.battle.panel.columns - TAKES_X, _("Takes"));

    struct list list = panel_list(ui, team->count);
    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < team->count; i++) {
        enum style style = menu_line(ui, list, i);
        card_member_line(&ui->canvas, MENU_INDENT, i, DEALS_X - MENU_INDENT - 1, style,
                         &team->party[i]);
        if (team->party[i].hp > 0)
            draw_matchup(&ui->canvas, i, style, &team->party[i],
                         battle_fighter(view->battle, other_side(view->side)));
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    int before = scroll->selected;
    if (menu_act(ui, panel_list(ui, own_team(ui)->count), action)) {
        int chosen = scroll->selected;
        /* A digit that is refused leaves the highlight where Enter is of use. */
        scroll->selected = before;
        panel_order(ui, (struct command){COMMAND_SWITCH, {chosen}});
    } else if (action == ACTION_BACK && !is_forced(ui)) {
        ui_close(ui);
    }
}

const struct screen member_picker_screen = {.context = CONTEXT_CHOICE,
                                            .open = highlight_first_reserve,
                                            .draw = draw,
                                            .act = act,
                                            .type = pace_type,
                                            .interval_ns = pace_interval_ns,
                                            .tick = pace_tick};
