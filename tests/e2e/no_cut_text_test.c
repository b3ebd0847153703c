/* no_cut_text_test.c - no screen cuts a text or drops a hint, in any language or layout.
 *
 * The screens are drawn in this process, which is quick enough to put every species, move, ability
 * and item through them. The canvas marks whatever it cuts with an ellipsis. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"
#include "config/setting.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/combat.h"
#include "game/adventure/encounters.h"
#include "store/scores.h"
#include "tests/support/battles.h"
#include "tests/support/endings.h"
#include "tests/support/expedition.h"
#include "tests/support/home.h"
#include "tests/support/language.h"
#include "tests/support/runs.h"
#include "tests/support/scenario.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "tests/support/teams.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/controls.h"
#include "ui/launcher.h"
#include "ui/narrator.h"
#include "ui/panes/panes.h"
#include "ui/refusals.h"
#include "ui/router.h"
#include "ui/screens/continue.h"
#include "ui/screens/profile/new_adventure.h"
#include "ui/screens/profile/profile_menu.h"
#include "ui/screens/unsaved.h"
#include "ui/screens/versus/lobby.h"

#include <stdio.h>

#define ENTER "\n"
#define ESCAPE "\033"
#define DOWN "\v"
#define PAGE_DOWN "\f"
#define WIDEST_NICKNAME "いなずまのおうじさま"

enum { SCREEN_COLUMNS = LAYOUT_FEWEST_COLUMNS, SCREEN_ROWS = LAYOUT_FEWEST_ROWS };
enum { MOST_COLUMNS = 160, MOST_ROWS = 44 };
enum { ROW_BYTES = MOST_COLUMNS * 4 + 1, HELP_PAGES = 5, TOP_LEVEL = 100, FAULTS_SHOWN = 60 };
enum { PLAIN_SPECIMENS = SPECIES_COUNT, SAMPLE_STEP = 33 };
_Static_assert(PLAIN_SPECIMENS >= (int)MOVE_COUNT, "every move must come first once");

static const char *const level_texts[] = {
#include "data/levels/texts.def"
};

static struct preferences preferences;
static struct ui ui;
static char rows[MOST_ROWS][ROW_BYTES];
static int faults;

/* One run lists them all, which suits a translator better than stopping at the first. */
static void fault(const char *what, const char *text) {
    static char listed[FAULTS_SHOWN][ROW_BYTES];
    for (int i = 0; i < int_min(faults, FAULTS_SHOWN); i++)
        if (strcmp(listed[i], text) == 0)
            return;
    if (faults < FAULTS_SHOWN) {
        snprintf(listed[faults], ROW_BYTES, "%s", text);
        fprintf(stderr, "%s: %s: %s\n", translate_language(), what, text);
    }
    faults++;
}

static void mind_the_margins(void) {
    struct area window = ui.layout.window;
    for (int y = 0; y < LINES && window.x > 0; y++) {
        wchar_t row[2 * SCREEN_COLUMNS + 1] = {0};
        mvwinnwstr(curscr, y, 0, row, y < window.y ? COLS : window.x);
        if (row[wcsspn(row, L" ")])
            fault("drawn outside its area", rows[0]);
    }
}

static void look(void) {
    battle_log_finish(&ui.session.battle_log);
    ui.canvas.stale = true;
    canvas_clear(&ui.canvas);
    panes_draw(&ui);
    ui_screen(&ui)->draw(&ui);
    canvas_show(&ui.canvas);
    struct area window = ui.layout.window;
    for (int y = 0; y < window.rows; y++) {
        wchar_t row[MOST_COLUMNS + 1] = {0};
        mvwinnwstr(curscr, window.y + y, window.x, row, window.columns);
        must(wcstombs(rows[y], row, ROW_BYTES) < ROW_BYTES, "row %d cannot be read", y);
        if (strstr(rows[y], "…"))
            fault("cut", rows[y]);
        if (wcswidth(row, MOST_COLUMNS) > window.columns)
            fault("half a wide character is covered", rows[y]);
    }
    mind_the_margins();
}

static void press(const char *keys) {
    for (; *keys; keys++) {
        ui.input.held_key = PRESS_NONE;
        controls_press(&ui, *keys == *ENTER       ? PRESS_ENTER
                            : *keys == *ESCAPE    ? PRESS_ESCAPE
                            : *keys == *DOWN      ? PRESS_DOWN
                            : *keys == *PAGE_DOWN ? PRESS_PAGE_DOWN
                            : *keys == '\t'       ? PRESS_TAB
                                                  : *keys);
        look();
    }
}

static void press_down(int times) {
    for (; times > 0; times--)
        press(DOWN);
}

/* Each of the English texts must be there in translation, which also shows where the keys led. */
static void expect_all(const char *const *texts) {
    for (; *texts; texts++) {
        int y = 0;
        while (y < MOST_ROWS && !strstr(rows[y], translate(*texts)))
            y++;
        if (y == MOST_ROWS) {
            char text[ROW_BYTES];
            snprintf(text, sizeof text, "'%.100s' under '%.100s'", *texts, rows[0]);
            fault("missing", text);
        }
    }
}
#define EXPECT(...) expect_all(WORDS(__VA_ARGS__))

static void read_help(void) {
    press("?");
    EXPECT("Help", "back", "scroll down");
    for (int page = 0; page < HELP_PAGES; page++)
        press(PAGE_DOWN);
    for (int y = 0; y < MOST_ROWS; y++)
        must(!strstr(rows[y], _("↓ more")), "the help has more pages");
    press(ESCAPE);
}

static void show(struct play *play) {
    launcher_begin(&ui, play);
    router_follow(&ui);
    look();
}

static void finish(struct play *play) {
    ui_close_down_to(&ui, 0);
    ui.session.play = NULL;
    ui.session.game = NULL;
    message_line_clear(&ui.message);
    play_end(play);
}

static void enter_scores(void) {
    for (int kind = 0; kind < SCORE_KINDS; kind++) {
        struct score score = score_make((enum score_kind)kind, "");
        snprintf(score.name, sizeof score.name, "%s",
                 score_has_summary(&score) ? "nuzlocke" : "Dragon's Keep");
        score.points = 999999;
        score.seed = UINT64_MAX;
        score.won = score.assisted = true;
        score.turn_based = !score_has_summary(&score);
        score.summary = (struct score_summary){.badges = GYM_COUNT, .caught = SPECIES_COUNT - 1};
        for (int member = 0; member < PARTY_MAX; member++) {
            score.summary.team[member].species = SPECIES_BULBASAUR + member;
            score.summary.team[member].level = TOP_LEVEL;
        }
        ck_assert_int_eq(
            scores_enter(&score, (struct score_precedent){0}, &ui.session.store_errors), 1);
    }
}

static void tour_title(void) {
    enter_scores();
    ui.launch = (struct launch_plan){.trainer_count = LAUNCH_DEFAULT};
    ui.from_title = true;
    router_follow(&ui);
    look();
    EXPECT("choose", "quit");
    read_help();
    controls_press(&ui, PRESS_HOME);
    press(ENTER DOWN DOWN DOWN ENTER DOWN);
    EXPECT("not reached yet", "play", "back");
    press(ESCAPE DOWN DOWN ENTER);
    EXPECT("There are no saves.", "back");
    press(ESCAPE DOWN ENTER);
    EXPECT("High scores", "back", "999999");
    press(PAGE_DOWN ESCAPE DOWN DOWN DOWN DOWN ENTER "99999999999999999999" ENTER);
    EXPECT("Seed", "accept", "back");
    press("9");
    press(ESCAPE DOWN);
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        press(ENTER);
        EXPECT("Nuzlocke", "choose", "back");
        press((char[]){(char)('1' + i), '\0'});
    }
    press(DOWN ENTER "999" ENTER);
    EXPECT("Trainers", "accept", "back");
    ui_close_down_to(&ui, 0);
}

static void tour_keys(void) {
    press(DOWN ENTER);
    EXPECT("WASD", "choose");
    press(ESCAPE DOWN ENTER);
    EXPECT("back", "change", "add a key", "usual keys");
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        press(ENTER "Q");
        press(ui.stack.count > 3 ? ESCAPE DOWN : DOWN);
    }
    press(ENTER "?");
    EXPECT("take it", "leave it");
    press(ENTER ENTER ENTER);
}

/* The values are put there without their effects, so that the language stays. */
static void tour_settings(void) {
    router_follow(&ui);
    press("O");
    EXPECT("Preview", "back", "change", "previous", "next");
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        press(setting > 0 ? DOWN : "");
        if (setting_table[setting].words.count == 0)
            press(ENTER ESCAPE);
        preferences.config.lines[setting] = setting % 2 ? LINE_OF_NO_FILE : 1000;
        for (int value = 0; value < setting_table[setting].words.count; value++) {
            setting_set(&preferences.in_effect, setting, value);
            look();
        }
        preferences_default(&preferences);
    }
    tour_keys();
    ui_close_down_to(&ui, 0);
    message_line_clear(&ui.message);
    preferences_default(&preferences);
}

static void tour_continue(void) {
    home_write(".local/share/pokeroguec/saves/notes", "");
    for (int region = 0; region < REGION_COUNT; region++) {
        struct play *play = battles_adventure(CREATURE(CHARMELEON, TOP_LEVEL, MOVE_EMBER));
        expedition_go_to_map(&play->game, (struct point){-100, -100});
        play->game.adventure.archive->maps[play->game.adventure.map_index].region = (uint8_t)region;
        battles_save(play, ".local/share/pokeroguec/saves/a.run");
        router_follow(&ui);
        look();
        EXPECT(region_name(region));
        ui_close_down_to(&ui, 0);
        remove(".local/share/pokeroguec/saves/a.run");
    }
}

static void choose_on_title(const char *name) {
    controls_press(&ui, PRESS_HOME);
    for (int tries = 0; tries < SCREEN_ROWS; tries++) {
        press(DOWN);
        if (strstr(rows[ui.canvas.cursor.y - ui.layout.window.y], translate(name)))
            break;
    }
    press(ENTER);
}

static void tour_saves(void) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct play *play = battles_adventure(CREATURE(CHARMELEON, TOP_LEVEL, MOVE_EMBER));
        while (play->game.adventure.player.party_count < PARTY_MAX)
            battles_add_member(play, play->game.adventure.player.party[0]);
        play->game.setup.difficulty = (uint8_t)difficulty;
        play->game.setup.seed = UINT64_MAX;
        play->game.adventure.champion = difficulty == DIFFICULTY_ROGUE;
        home_write(".local/share/pokeroguec/saves/0.run", "");
        battles_save(play, ".local/share/pokeroguec/saves/a.run");
        router_follow(&ui);
        choose_on_title("Saves");
        EXPECT("Last played", "State", "Difficulty", "Badges", "Seed", "Damaged", "choose", "back");
        press(ENTER);
        EXPECT("Continue", "Watch", "Delete it");
        press("2");
        EXPECT("The end", "help", "back");
        press(ESCAPE ENTER);
        for (int file = 0; file < 2; file++) {
            press(file == 0 ? "42" : ENTER "32");
            EXPECT("Delete this save for good?", "Keep it");
            press(ENTER);
        }
        EXPECT("The save is deleted.", "There are no saves.");
        press(ESCAPE);
        ui_close_down_to(&ui, 0);
    }
}

static void win_with_everything(struct play *play) {
    memset(play->game.adventure.dex + 1, DEX_CAUGHT, SPECIES_COUNT - 1);
    endings_win(play);
}

static void tour_new_adventure(void) {
    new_adventure_open(&ui);
    press(DOWN DOWN DOWN DOWN ENTER);
    EXPECT("Ranks", "choose", "back");
    press(ESCAPE);
    for (int rank = 0; rank < RANK_MAX; rank++)
        press("l");
    press(DOWN ENTER ENTER DOWN DOWN ENTER DOWN DOWN ENTER);
    EXPECT("Starters and their costs", "add or drop", "back", "search");
    press(ESCAPE DOWN);
    for (int type = 0; type < TYPE_COUNT; type++)
        press("l");
    for (int challenge = 1; challenge < CHALLENGE_COUNT; challenge++)
        press(DOWN ENTER);
    EXPECT("New Adventure", "Challenges", "choose", "back", "previous", "next");
    press(ESCAPE);
}

static void tour_profile(void) {
    struct variant hardest = {RANK_MAX, TYPE_ELECTRIC, (1 << CHALLENGE_COUNT) - 1, {SPECIES_PICHU}};
    endings_play(ROGUE_PLAN(UINT64_MAX, .variant = hardest), win_with_everything);
    ui.from_title = true;
    continue_adventure(&ui);
    router_follow(&ui);
    press(ENTER);
    EXPECT("go on", "charms", "summary", "review");
    press(ENTER);
    EXPECT("What this run earned", "go on", "back");
    launcher_leave(&ui);
    router_follow(&ui);
    look();
    EXPECT("Profile");
    tour_new_adventure();
    profile_menu_open(&ui);
    press(ENTER);
    EXPECT("Date", "Result", "Difficulty", "Rank", "Badges", "Score", "choose", "review", "back");
    press(ENTER);
    EXPECT("Run summary", "Watch", "Review", "Play this seed again");
    press(ENTER PAGE_DOWN ESCAPE ESCAPE DOWN ENTER);
    press_down(ACHIEVEMENT_COUNT);
    press(ESCAPE DOWN ENTER);
    EXPECT("Lifetime dex", "abilities and moves", "back", "search");
    press(ESCAPE DOWN ENTER ESCAPE);
    EXPECT("History", "Achievements", "Unlocks", "Hall of Fame");
    ui_close_down_to(&ui, 0);
    ck_assert_int_eq(rename(".local", "toured"), 0);
}

static void tour_trainers(void) {
    struct play *play = runs_start(MODE_ADVENTURE, 1, NULL);
    runs_play(play, 1, NULL);
    play->game.adventure.player.badges = UINT8_MAX;
    show(play);
    press("t");
    EXPECT("Trainers on this map, nearest first");
    press(ESCAPE "/" PAGE_DOWN ESCAPE "x");
    for (int i = 0; i < 2 * play->game.field.actor_count; i++)
        press("\t");
    finish(play);
}

static void tour_classic(void) {
    struct play *play = runs_start(MODE_CLASSIC, 1, NULL);
    show(play);
    EXPECT("help", "trainers", "quit");
    read_help();
    press("t");
    EXPECT("Trainers on this map, nearest first", "back");
    press(ESCAPE "/" PAGE_DOWN ESCAPE);
    static const enum terrain buildings[] = {TERRAIN_MART, TERRAIN_CENTER};
    for (int i = 0; i < COUNT_OF(buildings); i++) {
        expedition_stand_on(&play->game, buildings[i]);
        press(">");
        ck_assert_int_eq(play->game.phase, PHASE_BUILDING);
        read_help();
        press("<");
    }
    finish(play);

    play = runs_start(MODE_CLASSIC, 1, NULL);
    while (play->game.phase != PHASE_FACE_OFF)
        runs_play(play, 1, NULL);
    for (int kind = 0; kind < TRAINER_KINDS; kind++) {
        for (int i = 0; i < play->game.field.actor_count; i++)
            play->game.field.actors[i].kind = (uint8_t)kind;
        show(play);
        EXPECT("Battle");
    }
    finish(play);
}

static void tour_arcade(void) {
    struct play *play = runs_start(MODE_ARCADE, UINT64_MAX, NULL);
    for (int level = 0; level < play->game.setup.level_count; level++) {
        game_free(&play->game);
        struct setup setup = shipped_setup(level, false, UINT64_MAX, level > 0);
        game_start(&play->game, &setup, &play->events);
        play->game.level_state.score = 99999;
        show(play);
        EXPECT("help", "give up", level > 0 ? "rest" : "pause");
        if (level == 0) {
            press("p");
            EXPECT("Paused", "go on");
            press("p");
            read_help();
        }
        press("/" ESCAPE);
        play->game.phase = PHASE_LEVEL_CLEARED;
        show(play);
        EXPECT("go on");
        play->game.phase = PHASE_OVER;
        show(play);
        EXPECT("leave");
    }
    finish(play);
    for (int i = 0; i < COUNT_OF(level_texts); i++)
        if (display_columns(_(level_texts[i])) > SCREEN_COLUMNS)
            fault("too wide", _(level_texts[i]));
}

/* These modes have one row for all that a command brings about. */
static void follow_bot(enum mode mode) {
    struct play *play = runs_start(mode, 1, NULL);
    show(play);
    while (game_result(&play->game) == RESULT_UNDECIDED) {
        runs_play(play, 1, NULL);
        narrator_tell(&ui, &play->events);
        if (display_columns(ui.message.text) > SCREEN_COLUMNS)
            fault("too wide", ui.message.text);
    }
    finish(play);
}

static void paste(const char *text) {
    controls_paste(&ui, PRESS_PASTE);
    for (; *text; text++)
        controls_paste(&ui, *text);
    look();
}

static void tour_lobby(void) {
    home_write(".local/share/pokeroguec/teams/broken.txt", "Pikachoo\n");
    router_follow(&ui);
    lobby_open(&ui);
    press(DOWN ENTER);
    EXPECT("Your team", "Paste a team or a code", "choose", "back");
    press_down(2);
    EXPECT("This team cannot be played.");
    press_down(12);
    EXPECT("Short Fuse");
    paste("Pikachoo");
    EXPECT("back");
    paste("Ditto\n- Transform\nTera Type: Fire");
    EXPECT("accept", "back");
    ui_close(&ui);
    press(DOWN DOWN ENTER ENTER ENTER ENTER ENTER ENTER ENTER ENTER DOWN ENTER);
    EXPECT("Versus", "Start the battle", "Player 1's team", "A second player", "As written");
    ui_close_down_to(&ui, 0);
    remove(".local/share/pokeroguec/teams/broken.txt");
}

/* The first player spurns a sure knockout, and is knocked out instead. */
static void tour_versus(void) {
    struct play *play =
        teams_versus("Dugtrio\n- Splash\n- Earthquake", "Houndoom\nEVs: 252 SpA\n- Surf",
                     VERSUS_SECOND_PLAYER, "versus.run");
    show(play);
    EXPECT("Player 1 against player 2", "help");
    read_help();
    press(ENTER);
    EXPECT("fight", "switch", "give up");
    press("r");
    EXPECT("Give up this battle?", "Fight on");
    press(ESCAPE "1" ENTER "1");
    EXPECT("go on", "review");
    press("R");
    while (controls_interval_ns(&ui) > 0)
        controls_tick(&ui);
    look();
    EXPECT("Review", "Choices", "Luck", "see the battle", "try this turn again", "back");
    press(ENTER);
    EXPECT("Your order", "A better one", "try this turn again", "back");
    press("p" ESCAPE);
    finish(play);
}

static void tour_full_disk(void) {
    struct play *play = runs_start(MODE_CLASSIC, 1, "full.run");
    show(play);
    runs_limit_file_size(1);
    controls_press(&ui, '.');
    runs_limit_file_size(0);
    unsaved_watch(&ui);
    look();
    EXPECT("Cannot save", "try again", "play on unsaved");
    ui.session.saving_fails = false;
    finish(play);
}

/* Counting up goes through every species, move, ability, nature and ailment, and then gives
 * the widest nickname. */
static struct creature specimen(int number) {
    int moves[MOVE_SLOTS];
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        moves[slot] = 1 + (number + slot) % (MOVE_COUNT - 1);
    struct creature creature = battles_creature(1 + number % (SPECIES_COUNT - 1), TOP_LEVEL, moves);
    creature.ability = (uint8_t)(number % ABILITY_COUNT);
    creature.item = (uint8_t)(ITEM_SILK_SCARF + number % (ITEM_EVERSTONE - ITEM_SILK_SCARF + 1));
    creature.nature = (uint8_t)(number % NATURE_COUNT);
    creature.status = (uint8_t)(number % (LAST_STATUS + 1));
    if (number >= PLAIN_SPECIMENS)
        ck_assert(creature_set_nickname(&creature, WIDEST_NICKNAME));
    return creature;
}

static void set_party(struct play *play, int number) {
    play->game.adventure.player.party_count = 0;
    for (int member = 0; member < PARTY_MAX; member++)
        battles_add_member(play, specimen(number + member));
}

static struct play *given_riches(void) {
    struct play *play = battles_adventure(specimen(0));
    struct adventure *adventure = &play->game.adventure;
    set_party(play, 0);
    memset(adventure->player.bag + 1, STACK_MAX, ITEM_COUNT - 1);
    memset(adventure->dex + 1, DEX_CAUGHT, SPECIES_COUNT - 1);
    adventure->player.money = 999999;
    adventure->archive->box[adventure->archive->box_count++] = specimen(PARTY_MAX);
    play->events.count = 0;
    return play;
}

static void show_phase(struct play *play, enum phase phase) {
    play->events.count = 0;
    play->game.phase = (uint8_t)phase;
    show(play);
}

static void ask(struct play *play, struct pending pending) {
    play->game.adventure.pending = pending;
    show_phase(play, aftermath_next_phase(&pending));
}

static void meet(struct play *play, struct creature foe) {
    struct adventure *adventure = &play->game.adventure;
    adventure->opponent = (struct opponent){OPPONENT_WILD, 0};
    battle_start(&adventure->battle, BATTLE_KIND_WILD,
                 (struct party_view){adventure->player.party, adventure->player.party_count},
                 (struct party_view){&foe, 1}, adventure->rng, NULL);
    show_phase(play, PHASE_BATTLE);
}

static void show_card(struct play *play, struct reward card) {
    ask(play, (struct pending){
                  .draft = {true, true, DRAFT_RARE, .rerolls = 9, .cards = {card, card, card}}});
    EXPECT("Choose your reward", "choose", "party", "charms", "help");
}

static void tour_drafts(struct play *play) {
    struct traveller *player = &play->game.adventure.player;
    const struct creature first = player->party[0];
    for (int nature = 0; nature < NATURE_COUNT; nature++)
        show_card(play, (struct reward){REWARD_NATURE, (uint8_t)nature, .amount = 1});
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        show_card(play, (struct reward){REWARD_EFFORT, (uint8_t)stat, .amount = EV_MAX});
        show_card(play, (struct reward){REWARD_CAMP, (uint8_t)stat, .amount = EV_MAX});
    }
    bool is_shown[ABILITY_COUNT] = {[ABILITY_NONE] = true};
    for (int species = 1; species < SPECIES_COUNT; species++) {
        if (is_shown[species_table[species].abilities[1]])
            continue;
        is_shown[species_table[species].abilities[1]] = true;
        player->party[0].species = (uint16_t)species;
        player->party[0].ability = species_table[species].abilities[0];
        show_card(play, (struct reward){REWARD_ABILITY, .amount = 1});
    }
    player->party[0] = first;
    for (int charm = 1; charm < CHARM_COUNT; charm++) {
        player->charms.count = 0;
        for (int i = 0; i < CHARMS_MAX; i++)
            charms_add(&player->charms, (charm + i) % (CHARM_COUNT - 1) + 1);
        show_card(play, (struct reward){REWARD_CHARM, (uint8_t)charm, .amount = 1});
        press("1");
        EXPECT("give it up", "back");
        press(ESCAPE "C");
        EXPECT("Charms", "all charms and held items", "back");
        press(ESCAPE);
    }
    press("C" ENTER);
    for (int line = 0; line < CHARM_COUNT + 10; line++)
        press("j");
    EXPECT("All charms (* if carried) and held items", "back", "search");
    press(ESCAPE ESCAPE);
}

static void tour_world(void) {
    struct play *play = given_riches();
    battles_place_wild(play, SPECIES_CHARMELEON, TOP_LEVEL);
    show_phase(play, PHASE_WALK);
    EXPECT("help");
    read_help();
    press("x\t\t\t");
    EXPECT("back", "next", "travel there");
    read_help();
    press(ESCAPE "m\t\t\t\t\t\t\t\t\t\t");
    EXPECT("World map", "back", "next", "travel there");
    press(ESCAPE "_");
    EXPECT("Travel where?", "choose", "back");
    press("9");
    EXPECT("Travel where?", "back", "travel there");
    press(ESCAPE "M" ESCAPE "/" ESCAPE "t" ESCAPE);
    play->game.adventure.player.party[1] = CREATURE(PIDGEOT, TOP_LEVEL, MOVE_FLY);
    press("f");
    EXPECT("Fly to which Center?", "back");
    press(ESCAPE "p1");
    EXPECT("Summary", "choose", "back");
    read_help();
    press("2");
    EXPECT("Nickname", "accept", "back");
    press(ESCAPE "14" ESCAPE ESCAPE "i");
    EXPECT("Bag", "use", "back");
    for (int item = 1; item < ITEM_COUNT; item++) {
        int depth = ui.stack.count;
        press(ENTER);
        if (ui.stack.count > depth)
            ui_close(&ui);
        press(DOWN);
    }
    press(ESCAPE "d");
    press_down(SPECIES_COUNT);
    EXPECT(dex_name(DEX_SPECIES, SPECIES_COUNT - 1), "back", "search");
    press(ENTER "l" PAGE_DOWN "l" PAGE_DOWN PAGE_DOWN);
    EXPECT("Abilities", "By level", "By machine", "back", "next");
    press(ESCAPE "/zzz");
    EXPECT("Part of a name:", "No name here has those letters.", "accept", "back");
    press(ESCAPE ESCAPE "p1");
    EXPECT("Give an item", "Take its item");
    press("5");
    EXPECT("give", "back", "search");
    press_down(ITEM_COUNT - ITEM_SILK_SCARF);
    press(ESCAPE ESCAPE);
    for (int refusal = REFUSAL_NONE + 1; refusal <= REFUSAL_BAD_NICKNAME; refusal++) {
        refusal_explain(&ui, (struct command){.kind = COMMAND_REST}, (enum refusal)refusal);
        if (display_columns(ui.message.text) > SCREEN_COLUMNS)
            fault("too wide", ui.message.text);
    }
    finish(play);
}

static void tour_goals(void) {
    struct play *play = given_riches();
    struct adventure *adventure = &play->game.adventure;
    play->game.setup.seed = UINT64_MAX;
    for (int site = 0; site < SITE_COUNT; site++) {
        for (int other = 0; other < SITE_COUNT; other++)
            adventure->sites[other] = (struct point){other == site ? -10 : -99, -10};
        adventure->player.badges = (uint8_t)(site == SITE_LEAGUE ? UINT8_MAX : 0);
        ck_assert_int_eq(adventure_goal(adventure), site);
        for (int region = 0; region < REGION_COUNT; region++) {
            adventure->archive->maps[0].region = (uint8_t)region;
            show_phase(play, PHASE_WALK);
            EXPECT("help");
        }
    }
    finish(play);
}

/* Every option, for every member, with several draws of the charms and moves on offer. */
static void tour_encounters(void) {
    enum { DRAWS = 4 };
    struct play *play = given_riches();
    struct adventure *adventure = &play->game.adventure;
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    for (int encounter = 1; encounter < ENCOUNTER_COUNT; encounter++) {
        for (int draw = 0; draw < DRAWS; draw++) {
            set_party(play, (encounter * DRAWS + draw) * 3);
            adventure->player.charms = (struct charms){0};
            for (int i = 1; i <= draw * CHARMS_MAX / (DRAWS - 1); i++)
                charms_add(&adventure->player.charms, encounter + i);
            adventure->pending =
                (struct pending){.encounter = (uint8_t)encounter, .encounter_seed = (uint32_t)draw};
            ui_close_down_to(&ui, 0);
            show_phase(play, PHASE_ENCOUNTER);
            EXPECT("Walk away", "back", "summary", "help");
            for (int option = 0; option <= encounter_option_count(encounter); option++) {
                press((char[]){(char)('1' + option), '\0'});
                press_down(draw);
            }
        }
    }
    read_help();
    finish(play);
}

static void tour_buildings(void) {
    struct play *play = given_riches();
    play->game.adventure.player.badges = UINT8_MAX;
    show_phase(play, PHASE_MART);
    EXPECT("leave", "choose", "party", "bag", "help");
    read_help();
    press("1");
    EXPECT("buy", "back", "fewer", "more");
    press_down(ITEM_COUNT);
    press(ESCAPE "2h" ENTER);
    EXPECT("sell", "back", "fewer", "more");
    for (int item = 1; item < ITEM_COUNT; item++)
        press("h" DOWN);

    show_phase(play, PHASE_CENTER);
    EXPECT("leave", "choose", "party", "bag", "help");
    press("1" ENTER "1");
    EXPECT("back");
    show_phase(play, PHASE_CENTER);
    press("2" ESCAPE "31" DOWN ENTER);
    EXPECT("back");
    show_phase(play, PHASE_CENTER);
    press("416");
    EXPECT("Keep", "Release");

    for (int site = 0; site < SITE_COUNT; site++) {
        ui_close_down_to(&ui, 0);
        struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
        game->adventure.player.badges = (uint8_t)(site == SITE_LEAGUE ? UINT8_MAX : 0);
        expedition_go_to_map(game, game->adventure.sites[site]);
        expedition_stand_on(game, site == SITE_LEAGUE ? TERRAIN_LEAGUE : TERRAIN_GYM);
        game_free(&play->game);
        play->game = *game;
        free(game);
        show_phase(play, PHASE_WALK);
        press("m" ESCAPE ">");
        ck_assert_int_eq(play->game.phase, PHASE_LEVEL);
        EXPECT("help", "leave", "rest", "party");
    }
    read_help();
    finish(play);
}

static void tour_battles(void) {
    struct play *play = runs_start(MODE_ADVENTURE, 1, NULL);
    show(play);
    press("ll");
    EXPECT("Choose your first creature", "choose", "help", "quit");
    finish(play);

    play = given_riches();
    struct adventure *adventure = &play->game.adventure;
    adventure->player.party[0] = CREATURE(CHARMELEON, TOP_LEVEL, MOVE_SWIFT);
    adventure->player.party[1].hp = 1;
    battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
    show(play);
    EXPECT("fight", "catch", "switch", "bag", "flee", "help", "view");
    read_help();
    press("c");
    EXPECT("Chance to catch", "choose", "back");
    press_down(PARTY_MAX * 2);
    press(ESCAPE "i");
    press_down(PARTY_MAX * 4);
    press(ESCAPE "s");
    EXPECT("Who goes in?", "choose", "back");
    press(ESCAPE "1");
    EXPECT("You win!", "go on");

    adventure->player.party[0] = CREATURE(MAGIKARP, 2, MOVE_SPLASH);
    meet(play, CREATURE(JOLTEON, TOP_LEVEL, MOVE_SWIFT));
    press("1");
    EXPECT("Who goes in?", "choose", "help");

    for (int gym = 0; gym < GYM_COUNT; gym++) {
        combat_challenge(&play->game, (struct opponent){OPPONENT_LEADER, (uint8_t)gym}, NULL);
        adventure->battle.weather = (uint8_t)(gym % WEATHER_COUNT);
        for (int side = 0; side < SIDE_COUNT; side++) {
            struct team *team = &adventure->battle.teams[side];
            memset(team->fighter.stages + STAT_ATTACK, 1, STAGED_STAT_COUNT - STAT_ATTACK);
            memset(team->shields, 1, sizeof team->shields);
            team->fighter.confusion_turns = 1;
        }
        show_phase(play, PHASE_BATTLE);
        EXPECT("fight", "switch", "bag", "help", "view", "Foe's worst hit");
        press("v" PAGE_DOWN);
        EXPECT("back", "foe's dex page");
    }
    /* A rival in the lead has the most charms to list. */
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    adventure->rival.self.badges = UINT8_MAX;
    for (int charm = CHARM_NONE + 1; adventure->rival.self.charms.count < CHARMS_MAX; charm++)
        charms_add(&adventure->rival.self.charms, charm);
    for (int wins = 0; wins < LEAGUE_BATTLES; wins++) {
        adventure->league_wins = (uint8_t)wins;
        ask(play, (struct pending){.resume_phase = PHASE_INTERLUDE});
        EXPECT("fight", "party", "bag", "leave", "help");
    }
    press("<2");
    EXPECT("Leave the League?", "Stay", "Leave, and give up the wins so far");
    /* Mew can use every machine. */
    expedition_set_party(&play->game, CREATURE(MEW, TOP_LEVEL, MOVE_POUND), PARTY_MAX);
    for (int member = 0; member < PARTY_MAX; member++)
        ck_assert(creature_set_nickname(&adventure->player.party[member], WIDEST_NICKNAME));
    for (int item = 0; item < ITEM_COUNT; item++) {
        struct reward reward = {item == ITEM_NONE ? REWARD_MONEY : REWARD_ITEM, (uint8_t)item,
                                .amount = item == ITEM_NONE ? 9999 : 5};
        ask(play, (struct pending){.draft = {true, true, .cards = {reward, reward, reward}}});
        EXPECT("Choose your reward", "choose", "help");
    }
    tour_drafts(play);
    play->game.setup.seed = UINT64_MAX;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        play->game.setup.difficulty = (uint8_t)difficulty;
        adventure->champion = true;
        ask(play, (struct pending){.resume_phase = PHASE_HALL_OF_FAME});
        EXPECT("Hall of Fame", "go on");
        press(ENTER);
        EXPECT("You are the Champion!", "go on");
        adventure->champion = false;
        adventure->battle.verdict = VERDICT_LOST;
        adventure->opponent = (struct opponent){OPPONENT_LEADER, (uint8_t)difficulty};
        show_phase(play, PHASE_OVER);
        EXPECT("Your run is over", "leave");
    }
    finish(play);
}

static void reveal_foe(struct play *play) {
    struct team *foes = &play->game.adventure.battle.teams[SIDE_FOE];
    foes->seen_abilities = foes->seen_items = 1;
    foes->seen_slots[0] = (1 << MOVE_SLOTS) - 1;
    show_phase(play, PHASE_BATTLE);
}

static void tour_specimens(void) {
    struct play *play = given_riches();
    for (int number = 0; number < PLAIN_SPECIMENS + 2 * PARTY_MAX; number++) {
        /* A large layout is slow to draw and has room to spare, so it gets a sample. */
        if (ui.layout.size > LAYOUT_SMALL && number < PLAIN_SPECIMENS && number % SAMPLE_STEP != 0)
            continue;
        set_party(play, number);
        struct creature other = specimen(number + PARTY_MAX);
        show_phase(play, PHASE_WALK);
        controls_press(&ui, 'p');
        controls_press(&ui, '1');
        press("1");
        EXPECT("back", "previous", "next");
        meet(play, other);
        if (number % 2)
            reveal_foe(play);
        press("v" ENTER);
        ask(play, (struct pending){.lesson_count = 1, .lessons = {{0, other.moves[0]}}});
        EXPECT("learn", "skip the rest");
        if (number % PARTY_MAX != 0)
            continue;

        /* These list the whole party. */
        press(ENTER);
        EXPECT("Which move should it forget?", "choose", "back");
        meet(play, other);
        press("s");
        show_phase(play, PHASE_CENTER);
        press("p");
        ask(play, (struct pending){.resume_phase = PHASE_INTERLUDE});
        ask(play, (struct pending){.resume_phase = PHASE_HALL_OF_FAME});
        ask(play, (struct pending){.has_newcomer = true, .newcomer = other});
        EXPECT("choose", "to the box");
        ask(play, (struct pending){.evolves_into = {other.species}});
        EXPECT("evolve", "not now");
    }
    finish(play);
}

static void look_at_terminal(struct pty *pty) {
    for (int y = 0; y < SCREEN_ROWS; y++) {
        snprintf(rows[y], ROW_BYTES, "%.*s", ROW_BYTES - 1, pty->screen->lines[y]);
        if (strstr(rows[y], "…"))
            fault("cut", rows[y]);
    }
}

/* The viewer is set up by the command line, so the real program shows it. */
static void tour_replay(void) {
    struct play *play = runs_start(MODE_CLASSIC, 1, "a.run");
    runs_play(play, HISTORY_MAX, NULL);
    play_end(play);
    struct pty *pty = PTY_START("replay", "a.run");
    const char *const *keys = WORDS("p", TYPE_END, "?", TYPE_END, TYPE_ESCAPE);
    for (; *keys; keys++) {
        pty_type(pty, *keys);
        look_at_terminal(pty);
    }
    EXPECT("The end", "help", "quit");
    pty_close(pty);
}

static void check_in(const char *language, struct area window) {
    language_speak(language);
    ck_assert_str_eq(translate_language(), language);
    runs_move_home();
    /* What is the same in every layout is checked in the small one. */
    bool is_small = window.columns == SCREEN_COLUMNS;
    if (is_small)
        tour_replay();

    FILE *nowhere = fopen("/dev/null", "r+");
    use_env(FALSE);
    SCREEN *terminal = nowhere ? newterm("xterm-256color", nowhere, nowhere) : NULL;
    ck_assert(terminal && COLS == SCREEN_COLUMNS && LINES == SCREEN_ROWS);
    resizeterm(area_bottom(window), area_right(window));
    ui_lay_out(&ui, window);
    idlok(stdscr, FALSE);
    idcok(stdscr, FALSE);
    typeahead(-1);
    preferences_default(&preferences);
    ui.preferences = &preferences;
    ui.settings = &preferences.in_effect;
    if (!is_small)
        canvas_follow(&ui.canvas, ui.settings, true);
    tour_title();
    tour_settings();
    tour_continue();
    tour_saves();
    tour_profile();
    tour_trainers();
    tour_classic();
    tour_arcade();
    if (is_small) {
        follow_bot(MODE_CLASSIC);
        follow_bot(MODE_ARCADE);
    }
    tour_lobby();
    tour_versus();
    tour_full_disk();
    tour_world();
    tour_goals();
    tour_buildings();
    tour_encounters();
    tour_battles();
    tour_specimens();
    diag_free(&ui.session.store_errors);
    endwin();
    delscreen(terminal);
    fclose(nowhere);
    ck_assert_msg(faults == 0, "%d texts are cut or missing; the log lists them", faults);
}

static void check_language(const char *language, struct point corner) {
    check_in(language, (struct area){corner.x, corner.y, SCREEN_COLUMNS, SCREEN_ROWS});
}

/* Whatever ignores the areas that it is handed then falls in the empty margins. */
START_TEST(english_fits_and_screens_follow_their_areas) {
    check_language("en", (struct point){SCREEN_COLUMNS, SCREEN_ROWS});
}
END_TEST

START_TEST(the_medium_layout_fits) { check_in("de", (struct area){0, 0, 120, 29}); }
END_TEST

START_TEST(the_large_layout_fits) { check_in("ja", (struct area){0, 0, MOST_COLUMNS, MOST_ROWS}); }
END_TEST

START_TEST(german_fits) { check_language("de", (struct point){0, 0}); }
END_TEST

START_TEST(spanish_fits) { check_language("es", (struct point){0, 0}); }
END_TEST

START_TEST(french_fits) { check_language("fr", (struct point){0, 0}); }
END_TEST

START_TEST(japanese_fits) { check_language("ja", (struct point){0, 0}); }
END_TEST

Suite *test_suite(void) {
    pty_require();
    if (!language_is_built("de"))
        return SUITE("no cut text", english_fits_and_screens_follow_their_areas);
    return SUITE("no cut text", english_fits_and_screens_follow_their_areas, german_fits,
                 spanish_fits, french_fits, japanese_fits, the_medium_layout_fits,
                 the_large_layout_fits);
}
