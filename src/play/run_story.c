/* run_story.c - a run file as plain text, to pass on: the team, the route, the battles, the end. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/run_story.h"

#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "game/snapshot.h"
#include "game/versus/versus.h"
#include "play/daily_text.h"
#include "play/launch.h"
#include "store/run_reader.h"
#include "text/battle_text.h"
#include "text/charm_text.h"
#include "text/dex_descriptions.h"
#include "text/display.h"
#include "text/ending_text.h"
#include "text/opponent_names.h"
#include "text/run_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/versus_text.h"
#include "text/world_text.h"

enum { LINE_BYTES = 1024, ROUTE_MAPS_MAX = 200 };

static bool is_notable(const struct adventure *adventure) {
    const struct battle *battle = &adventure->battle;
    struct opponent opponent = adventure->opponent;
    return (opponent.kind != OPPONENT_WILD && opponent.kind != OPPONENT_TRAINER) ||
           opponent_is_guard(opponent) || battle->verdict == VERDICT_LOST ||
           species_table[battle_active(battle, SIDE_FOE)->species].legendary;
}

static int count_standing(const struct battle *battle, int side) {
    int standing = 0;
    for (int member = 0; member < battle->teams[side].count; member++)
        standing += battle->teams[side].party[member].hp > 0;
    return standing;
}

static void add_outcome(const struct battle *battle, char line[LINE_BYTES]) {
    int turns = battle->turn, side = battle->verdict == VERDICT_WON ? SIDE_PLAYER : SIDE_FOE;
    if (battle->verdict == VERDICT_WON)
        /* TRANSLATORS: This and the next three follow a foe's title and a colon. */
        sentence_add(line, LINE_BYTES, _("won on turn %d, with %d of %d standing"), turns,
                     count_standing(battle, side), battle->teams[side].count);
    else if (battle->verdict == VERDICT_LOST)
        sentence_add(line, LINE_BYTES, _("lost on turn %d, with %d of %d foes standing"), turns,
                     count_standing(battle, side), battle->teams[side].count);
    else if (battle->verdict == VERDICT_CAUGHT)
        sentence_add(line, LINE_BYTES, _("caught on turn %d"), turns);
    else
        sentence_add(line, LINE_BYTES, _("over on turn %d, with no winner"), turns);
}

static void add_battle(struct article *article, const struct adventure *adventure) {
    char name[PHRASE_BYTES], line[LINE_BYTES] = "";
    opponent_name(adventure->opponent, name, sizeof name);
    int foe = battle_active(&adventure->battle, SIDE_FOE)->species;
    sentence_add(line, sizeof line, _("%3d. %s:"), adventure->battles,
                 adventure->opponent.kind == OPPONENT_WILD ? dex_name(DEX_SPECIES, foe) : name);
    add_outcome(&adventure->battle, line);
    article_add_item(article, "%s", line);
}

/* Only the states at the ends of battles are decoded. */
static void read_battles(struct run_reader *reader, struct game *game, struct article *battles) {
    bool was_at_end = false;
    do {
        bool is_at_end = snapshot_phase(&reader->state) == PHASE_BATTLE_END;
        if (is_at_end && !was_at_end && game_has_party(game) && run_reader_load(reader, game) &&
            is_notable(&game->adventure))
            add_battle(battles, &game->adventure);
        was_at_end = is_at_end;
    } while (run_reader_take(reader));
}

static void add_member(struct article *article, const struct creature *member) {
    char line[LINE_BYTES] = "", moves[LINE_BYTES] = "";
    sentence_add(line, sizeof line, "%s", creature_name(member));
    if (*member->nickname)
        sentence_add(line, sizeof line, "(%s)", creature_species_name(member));
    sentence_add(line, sizeof line, _("Lv %d"), member->level);
    if (member->item != ITEM_NONE)
        sentence_add(line, sizeof line, "@ %s", dex_name(DEX_ITEM, member->item));
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (member->moves[slot] != MOVE_NONE)
            sentence_add_listed(moves, sizeof moves, dex_name(DEX_MOVE, member->moves[slot]));
    article_add_item(article, _("%s: %s"), line, moves);
}

static void add_belongings(struct article *article, const struct traveller *player) {
    if (player->party_count > 0)
        article_add_heading(article, _("Team"));
    for (int member = 0; member < player->party_count; member++)
        add_member(article, &player->party[member]);
    if (player->charms.count > 0)
        article_add_heading(article, _("Charms"));
    for (int i = 0; i < player->charms.count; i++)
        article_add_item(article, _("%s: %s"), dex_name(DEX_CHARM, player->charms.list[i]),
                         charm_description(player->charms.list[i]));
}

static void add_sides(struct article *article, const struct game *game) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool is_own = side == SIDE_PLAYER && !versus_has_two_players(game);
        article_add_heading(article,
                            is_own ? _("Team") : versus_title(game, other_side(side)).text);
        for (int member = 0; member < game->setup.teams[side].count; member++)
            add_member(article, &game->setup.teams[side].members[member]);
    }
}

static void add_route(struct article *article, const struct archive *archive) {
    char route[DISPLAY_BYTES_MAX] = "";
    for (int i = 0; i < int_min(archive->map_count, ROUTE_MAPS_MAX); i++) {
        const struct visited_map *map = &archive->maps[i];
        sentence_add_item(route, sizeof route, " >", map_name(map->region, map->map).text);
        if (map->site != SITE_NONE)
            sentence_add(route, sizeof route, "(%s)", site_name(map->site).text);
    }
    if (archive->map_count > ROUTE_MAPS_MAX)
        sentence_add_item(route, sizeof route, " >", "...");
    /* TRANSLATORS: Above the maps of a run, in the order of their first visits. */
    article_add_heading(article, _("Route"));
    article_add_item(article, "%s", route);
}

static void add_opening(struct article *article, const struct game *game, bool assisted) {
    static const char *const modes[MODE_COUNT] = {[MODE_CLASSIC] = N_("Classic"),
                                                  [MODE_ARCADE] = N_("Arcade"),
                                                  [MODE_ADVENTURE] = N_("Adventure"),
                                                  [MODE_VERSUS] = N_("Versus")};
    static const char *const results[] = {[RESULT_UNDECIDED] = N_("The run is still under way."),
                                          [RESULT_WON] = N_("The run was won."),
                                          [RESULT_LOST] = N_("The run was lost.")};
    const struct setup *setup = &game->setup;
    char line[LINE_BYTES] = "";
    if (game_has_party(game))
        sentence_add(line, sizeof line, _("%s: %s"), _(modes[setup->mode]),
                     run_text_title(setup).text);
    else
        sentence_add(line, sizeof line, "%s", _(modes[setup->mode]));
    article_add_heading(article, line);
    bool has_verdict = setup->mode == MODE_VERSUS && game_result(game) != RESULT_UNDECIDED;
    article_add_item(article, "%s",
                     has_verdict ? versus_verdict_text(game).text : _(results[game_result(game)]));
    article_add_item(article, _("Score: %d"), game_score(game));
    article_add_item(article, "%s", seed_text(setup->seed).text);
    if (assisted)
        article_add_item(article, "%s", _("The bot played some of it."));
    if (game_has_party(game) && adventure_is_custom(setup))
        article_add_item(article, "%s", _("It is a custom run."));
}

static void add_end(struct article *article, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    bool has_result = game_result(game) != RESULT_UNDECIDED;
    char story[DESCRIPTION_BYTES] = "";
    if (has_result)
        ending_text(game, story, sizeof story);
    /* TRANSLATORS: Above the last part of the summary of a run that is not over. */
    article_add_heading(article, has_result ? _("The end") : _("So far"));
    article_add_item(article, "%s", story);
    article_add_item(article, _("Badges: %d, battles: %d, species caught: %d, steps: %d"),
                     adventure_badge_count(adventure), adventure->battles,
                     adventure_dex_count(adventure, DEX_CAUGHT), adventure->steps);
}

static void add_adventure(struct article *article, const struct game *game,
                          const struct article *battles) {
    if (run_text_has_rules(&game->setup))
        article_add_heading(article, _("Rules"));
    run_text_add_rules(article, &game->setup);
    add_belongings(article, &game->adventure.player);
    add_route(article, game->adventure.archive);
    if (battles->count > 0)
        article_add_heading(article, _("Notable battles"));
    article_add_all(article, battles);
    add_end(article, game);
}

void run_story_add_command(struct article *article, const struct setup *setup) {
    article_add_heading(article, _("To play the same run"));
    article_add_command(article, launch_command_line(setup).text);
    if (setup->team_count > 0)
        article_add_item(article, "%s", _("Ordinary elites will stand where your own teams did."));
}

/* Older rules made another world of the same seed. */
static void add_invitation(struct article *article, const struct game *game, int rules_version) {
    run_story_add_command(article, &game->setup);
    if (rules_version != RULES_VERSION)
        article_add_item(article, "%s", _("This run began under older rules, so it will differ."));
    else if (game->setup.daily && game_result(game) != RESULT_UNDECIDED)
        daily_text_add_result(article, game, NULL);
}

static bool tell(struct article *article, struct run_reader *reader, struct game *game) {
    if (reader->stop != RUN_NOT_STOPPED || !run_reader_load_setup(reader, game))
        return false;
    struct article battles = {.columns = article->columns};
    read_battles(reader, game, &battles);
    bool sound = !run_reader_has_failed(reader) && run_reader_load(reader, game);
    if (sound)
        add_opening(article, game, reader->entry.assisted);
    if (sound && game->setup.mode == MODE_VERSUS)
        add_sides(article, game);
    if (sound && game_has_party(game)) {
        add_adventure(article, game, &battles);
        add_invitation(article, game, reader->setup_rules_version);
    }
    article_free(&battles);
    return sound;
}

bool run_story_add(struct article *article, const char *path, int descriptor, struct diag *diag) {
    struct run_reader *reader = run_reader_try(path, descriptor);
    struct game *game = memory_zeroed(1, sizeof *game);
    bool sound = tell(article, reader, game);
    if (!sound)
        run_reader_explain(reader, diag);
    game_free(game);
    free(game);
    run_reader_close(reader);
    return sound;
}
