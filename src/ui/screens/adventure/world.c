/* world.c - walking on an adventure's map. */
#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "game/walk.h"
#include "text/battle_text.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/travel.h"
#include "ui/screens/screens.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

enum { GAP = 2, LEAD_X = 19, BAR_COLUMNS = 8, LEAD_FIGURES_COLUMNS = 16 };

/* The first who can battle, since that is who would be sent out. */
static const struct creature *lead_of(const struct adventure *adventure) {
    for (int i = 0; i < adventure->party_count; i++)
        if (adventure->party[i].hp > 0)
            return &adventure->party[i];
    return &adventure->party[0];
}

static void draw_lead(struct canvas *canvas, int x, int end, const struct creature *lead) {
    int hp = lead->hp, max_hp = lead->stats[STAT_HP];
    x += 1 + canvas_text(canvas, x, STATUS_ROW, end - x - LEAD_FIGURES_COLUMNS,
                         card_type_style(species_table[lead->species].types[0]),
                         creature_name(lead));
    if (end - x >= LEAD_FIGURES_COLUMNS + BAR_COLUMNS)
        x += 1 + card_level(canvas, x, STATUS_ROW, STYLE_STATUS, lead->level);
    /* An ailment matters more than the bar, whose place it takes. */
    int used = card_status(canvas, x, STATUS_ROW, STYLE_TEXT, lead->status, hp);
    if (used == 0)
        card_hp_bar(canvas, x, STATUS_ROW, used = BAR_COLUMNS, hp, max_hp);
    x += used + 1;
    canvas_format(canvas, x, STATUS_ROW, end - x, STYLE_STATUS, "%d/%d", hp, max_hp);
}

static void draw_party_row(struct canvas *canvas, const struct adventure *adventure) {
    const struct visited_map *visited = adventure_map(adventure);
    char wealth[PHRASE_BYTES] = "";
    sentence_add(wealth, sizeof wealth, "%s ", money_text(adventure->money).text);
    sentence_add(wealth, sizeof wealth, _("Badges: %d"), adventure_badge_count(adventure));
    int wealth_x = SCREEN_COLUMNS - display_columns(wealth);
    int used = canvas_text(canvas, 0, STATUS_ROW, SCREEN_COLUMNS / 3, STYLE_STATUS,
                           map_name(visited->region, visited->map).text);
    draw_lead(canvas, int_max(used + GAP, LEAD_X), wealth_x - GAP, lead_of(adventure));
    canvas_text(canvas, wealth_x, STATUS_ROW, SCREEN_COLUMNS, STYLE_STATUS, wealth);
}

static void describe_goal(const struct game *game, char out[PHRASE_BYTES]) {
    const struct adventure *adventure = &game->adventure;
    int goal = adventure_goal(adventure);
    if (goal == SITE_NONE) {
        sentence_add(out, PHRASE_BYTES, "%s", _("Next: fill the dex"));
        return;
    }
    /* TRANSLATORS: A gym or the League, then a distance in maps, such as "2 north 1 east". */
    sentence_add(out, PHRASE_BYTES, _("Next: %s, %s"), site_name(goal).text,
                 offset_text(adventure_map(adventure)->map, adventure->sites[goal]).text);
}

/* The help key and the seed always show; the other hints as far as the goal leaves room. */
static void draw_goal_row(struct ui *ui) {
    struct hint hints[] = {{ACTION_HELP, _("help")},
                           {ACTION_TRAVEL, _("travel")},
                           {ACTION_WORLD_MAP, _("map")},
                           {ACTION_PARTY, _("party")},
                           {ACTION_NONE, NULL}};
    char goal[PHRASE_BYTES] = "";
    describe_goal(ui->game, goal);
    struct phrase_text seed = seed_text(ui->game->setup.seed);

    int row = STATUS_ROW + 1;
    int room = SCREEN_COLUMNS - display_columns(seed.text) - 2 * GAP;
    for (int i = COUNT_OF(hints) - 2;
         i > 0 && page_hints_columns(ui, hints) > room - display_columns(goal); i--)
        hints[i].action = ACTION_NONE;
    room -= page_hints_columns(ui, hints);
    canvas_text(&ui->canvas, 0, row, room, STYLE_TITLE, goal);
    int x = room + GAP;
    x += canvas_text(&ui->canvas, x, row, SCREEN_COLUMNS, STYLE_HINT, seed.text) + GAP;
    page_hints(ui, x, row, hints);
}

void world_draw_field(struct ui *ui) {
    adventure_view_draw(&ui->canvas, ui->game);
    draw_party_row(&ui->canvas, &ui->game->adventure);
}

/* A leader cannot be fled from, so the door says what waits behind it. */
static void describe_door(const struct game *game, const char *key, char out[SENTENCE_BYTES_MAX]) {
    const struct adventure *adventure = &game->adventure;
    enum terrain building = place_ground(&game->field.place, game->field.player.at);
    int site = adventure_map(adventure)->site;
    bool at_site = site != SITE_NONE && (building == TERRAIN_GYM || building == TERRAIN_LEAGUE);
    if (at_site && site != SITE_LEAGUE && adventure_has_badge(adventure, site))
        return;
    sentence_add(out, SENTENCE_BYTES_MAX, _("Press %s to go in."), key);
    if (!at_site)
        return;
    int theirs = opponents_site_level(adventure, site), ours = 0;
    for (int i = 0; i < adventure->party_count; i++)
        ours = int_max(ours, adventure->party[i].level);
    sentence_add(out, SENTENCE_BYTES_MAX, _("Expect foes of up to level %d."), theirs);
    if (ours < theirs)
        sentence_add(out, SENTENCE_BYTES_MAX, _("Your best is only level %d."), ours);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui->game->field;
    char idle[SENTENCE_BYTES_MAX] = "", key[KEY_LABEL_BYTES];
    if (walk_is_on_building(field) && page_key(ui, ACTION_ENTER_BUILDING, key))
        describe_door(ui->game, key, idle);
    adventure_view_draw(&ui->canvas, ui->game);
    /* A plain step changes none of these words, and anything else leaves the picture stale. */
    if (ui->stale) {
        draw_party_row(&ui->canvas, &ui->game->adventure);
        draw_goal_row(ui);
    }
    notice_draw_over_map(ui, idle);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_TRAVEL)
        travel_open(ui);
    else if (!pages_act(ui, action))
        map_screen.act(ui, action);
}

const struct screen world_screen = {
    .context = CONTEXT_WORLD, .overdraws = true, .draw = draw, .act = act};
