/* adventure_random_test.c - random legal play. ADVENTURE_COMMANDS asks for a longer run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"
#include "base/number.h"
#include "bot/bot.h"
#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "game/snapshot.h"
#include "tests/support/expedition.h"
#include "tests/support/scenario.h"
#include "tests/support/suite.h"
#include "text/narration.h"

#include <string.h>

enum { TASKS = 8, COMMANDS_PER_TASK = 60, RUNS_FOR_RARE_PHASES = 60 };
enum { USUAL_COMMANDS = 24000, COMMANDS_PER_RUN = 4000, REFUSALS_IN_A_ROW_MAX = 2000 };

static struct command any_choice(const struct game *game, struct rng *rng) {
    struct choices choices = game_choices(game);
    struct choice choice = choices.list[rng_below(rng, choices.count)];
    struct command command = {.kind = choice.kind};
    for (int i = 0; i < COMMAND_ARGUMENTS; i++) {
        bool small = rng_chance(rng, 1, 2) && choice.highest[i] != ITEM_COUNT - 1;
        command.arguments[i] =
            rng_between(rng, 0, small ? int_min(choice.highest[i], 3) : choice.highest[i]);
    }
    return command;
}

static struct command go_inside(const struct field *field, enum terrain building,
                                struct command otherwise) {
    if (place_ground(&field->place, field->player.at) == building)
        return otherwise.kind == COMMAND_STEP ? (struct command){.kind = COMMAND_ENTER} : otherwise;
    way_to_terrain(field, building, &otherwise);
    return otherwise;
}

static struct command go_exploring(const struct game *game, struct command otherwise) {
    const struct thing *thing = way_nearest_unexplored(game);
    if (thing)
        way_to_cell(&game->field, things_cell(game, thing), &otherwise);
    return otherwise;
}

/* Pure chance would never leave the first map, so most commands lean towards the goal. */
static struct command next_command(const struct game *game, int number, struct bot *bot,
                                   struct rng *rng) {
    const struct adventure *adventure = &game->adventure;
    struct command command = any_choice(game, rng);
    int site = adventure_goal(adventure);
    if (game->phase == PHASE_LEVEL && rng_chance(rng, 49, 50))
        return bot_choose(bot, game);
    if (game->phase == PHASE_BATTLE && rng_chance(rng, 1, 3))
        return (struct command){COMMAND_USE, {ITEM_MASTER_BALL}};
    if (game->phase == PHASE_BATTLE && rng_chance(rng, 2, 3))
        return (struct command){COMMAND_FIGHT, {rng_below(rng, MOVE_SLOTS)}};
    if (game->phase == PHASE_CENTER && rng_chance(rng, 2, 3))
        return (struct command){.kind = COMMAND_LEAVE};
    if (game->phase == PHASE_INTERLUDE && rng_chance(rng, 3, 4))
        return (struct command){.kind = COMMAND_GO_ON};
    if (game->phase != PHASE_WALK || site == SITE_NONE || rng_chance(rng, 1, 30))
        return command;

    const struct field *field = &game->field;
    switch (number / COMMANDS_PER_TASK % TASKS) {
    case 0:
        if (field->actor_count > 0)
            way_to_cell(field, field->actors[field->actor_count / 2].at, &command);
        return command;
    case 1:
        return go_inside(field, number % 1000 < 500 ? TERRAIN_MART : TERRAIN_CENTER, command);
    case 2:
        return go_exploring(game, command);
    default:
        if (way_to_map(game, adventure->sites[site], &command))
            return command;
        return go_inside(field, site == SITE_LEAGUE ? TERRAIN_LEAGUE : TERRAIN_GYM, command);
    }
}

/* Each has random charms. Every other run starts rich and strong, to get as far as the Hall of
 * Fame. */
static struct game *start_run(int run, struct rng *rng) {
    struct game *game = expedition_new((uint64_t)run, (enum difficulty)(run / 2 % DIFFICULTY_COUNT),
                                       run % 5 == 4 ? 40 : ADVENTURE_DEFAULT_TRAINERS);
    struct adventure *adventure = &game->adventure;
    for (int draws = rng_below(rng, CHARMS_MAX + 1); draws > 0; draws--) {
        int charm = rng_between(rng, CHARM_NONE + 1, CHARM_COUNT - 1);
        if (charm_is_offered(charm) && !charms_include(&adventure->player.charms, charm))
            charms_add(&adventure->player.charms, charm);
    }
    if (run % 2 == 1)
        return game;
    MUST(game, COMMAND_PICK, run % OFFER_COUNT);
    for (; adventure->player.party_count < PARTY_MAX - 1; adventure->player.party_count++)
        adventure->player.party[adventure->player.party_count] =
            creature_make(rng_between(rng, SPECIES_KYOGRE, SPECIES_RAYQUAZA), 100, rng);
    memset(adventure->player.bag + 1, 9, ITEM_COUNT - 1);
    adventure->player.badges = 0x07;
    return game;
}

static struct game *twin_of(const struct game *game) {
    struct game *twin = memory_zeroed(1, sizeof *twin);
    struct bytes bytes = {0};
    snapshot_write_setup(game, &bytes);
    ck_assert(snapshot_read_setup(twin, bytes.data, bytes.length, RULES_VERSION));
    bytes_free(&bytes);
    return twin;
}

static void reload(struct game *twin, const struct game *game, bool archive_too) {
    struct bytes bytes = {0};
    if (archive_too) {
        snapshot_write_archive(game, &bytes);
        ck_assert(snapshot_read_archive(twin, bytes.data, bytes.length, RULES_VERSION));
        bytes.length = 0;
    }
    snapshot_write_state(game, &bytes);
    ck_assert_msg(snapshot_read_state(twin, bytes.data, bytes.length, RULES_VERSION),
                  "seed %d, phase %d", (int)game->setup.seed, game->phase);
    bytes_free(&bytes);
}

static bool are_alike(const struct game *a, const struct game *b, bool archive_too) {
    struct bytes left = {0};
    struct bytes right = {0};
    if (archive_too) {
        snapshot_write_archive(a, &left);
        snapshot_write_archive(b, &right);
    }
    snapshot_write_state(a, &left);
    snapshot_write_state(b, &right);
    bool alike = bytes_equal(&left, &right);
    bytes_free(&left);
    bytes_free(&right);
    return alike;
}

static void narrate_all(const struct game *game, const struct events *events) {
    char sentence[SENTENCE_BYTES_MAX];
    for (int i = 0; i < events->count; i++)
        narrate_event(game, events->list[i], sentence);
}

static enum refusal apply_as_foretold(struct game *game, struct command command,
                                      struct events *events) {
    enum refusal foretold = game_check(game, command);
    must(game_apply(game, command, events) == foretold, "the check said otherwise");
    return foretold;
}

/* The twin is loaded afresh before every command, and is not sent the refused ones. */
static int play_run(int run, int phases_met[PHASE_COUNT]) {
    struct rng rng = {(uint64_t)run};
    struct bot *bot = memory_zeroed(1, sizeof *bot);
    struct events *events = memory_zeroed(1, sizeof *events);
    struct game *game = start_run(run, &rng);
    struct game *twin = twin_of(game);
    int commands = 0;
    for (bool archived = true; commands < COMMANDS_PER_RUN; commands++) {
        phases_met[game->phase]++;
        reload(twin, game, archived);
        if (game->phase == PHASE_OVER)
            break;
        if (game->phase != PHASE_LEVEL)
            bot_start(bot, rng.state);

        uint32_t revision = game->archive_revision;
        struct command command;
        int tries = 0;
        do
            command = next_command(game, commands + tries, bot, &rng);
        while (apply_as_foretold(game, command, events) != REFUSAL_NONE &&
               ++tries < REFUSALS_IN_A_ROW_MAX);
        narrate_all(game, events);
        archived = revision != game->archive_revision;
        if (tries == REFUSALS_IN_A_ROW_MAX || game_apply(twin, command, NULL) != REFUSAL_NONE ||
            !are_alike(game, twin, archived))
            ck_abort_msg("run %d, command %d of kind %d after %d refusals, phase %d", run, commands,
                         (int)command.kind, tries, game->phase);
    }
    expedition_free(twin);
    expedition_free(game);
    free(events);
    free(bot);
    return commands;
}

static int first_unmet(const int phases_met[PHASE_COUNT]) {
    int phase = PHASE_OVER;
    while (phase < PHASE_COUNT && phases_met[phase] > 0)
        phase++;
    return phase;
}

START_TEST(random_play_always_has_a_way_forward_and_reloads_alike_at_any_prompt) {
    int wanted = USUAL_COMMANDS;
    const char *asked = getenv("ADVENTURE_COMMANDS");
    ck_assert(!asked || number_parse_int(asked, USUAL_COMMANDS, INT32_MAX / 2, &wanted));
    int phases_met[PHASE_COUNT] = {0};
    /* The rarest prompt may take a few more runs, whatever today's balance. */
    for (int run = 0, commands = 0;
         commands < wanted || (run < RUNS_FOR_RARE_PHASES && first_unmet(phases_met) < PHASE_COUNT);
         run++)
        commands += play_run(run, phases_met);
    ck_assert_int_eq(first_unmet(phases_met), PHASE_COUNT);
}
END_TEST

/* Returns how many of the changed states were accepted, and so played on. */
static int change_each_byte(const struct game *game, struct game *twin, struct rng *rng) {
    struct bytes bytes = {0};
    snapshot_write_state(game, &bytes);
    int accepted = 0;
    reload(twin, game, true);
    for (size_t at = 0; at < bytes.length; at++) {
        uint8_t sound = bytes.data[at];
        bytes.data[at] = (uint8_t)(rng_chance(rng, 1, 2) ? sound + 1U : rng_next(rng));
        if (snapshot_read_state(twin, bytes.data, bytes.length, RULES_VERSION)) {
            accepted++;
            for (int i = 0; i < 6 && twin->phase != PHASE_OVER; i++)
                game_apply(twin, any_choice(twin, rng), NULL);
            reload(twin, game, true);
        }
        bytes.data[at] = sound;
    }
    bytes_free(&bytes);
    return accepted;
}

START_TEST(a_state_with_any_byte_changed_is_refused_or_plays_on_safely) {
    struct rng rng = {1};
    struct bot *bot = memory_zeroed(1, sizeof *bot);
    struct game *game = start_run(0, &rng);
    struct game *twin = twin_of(game);
    bool tried[PHASE_COUNT] = {false};
    for (int i = 0; i < 4 * COMMANDS_PER_RUN && !(tried[PHASE_LEVEL] && tried[PHASE_REWARD]); i++) {
        if (!tried[game->phase])
            ck_assert_int_gt(change_each_byte(game, twin, &rng), 0);
        tried[game->phase] = true;
        game_apply(game, next_command(game, i, bot, &rng), NULL);
    }
    ck_assert(tried[PHASE_BATTLE] && tried[PHASE_REWARD] && tried[PHASE_LEVEL]);
    expedition_free(twin);
    expedition_free(game);
    free(bot);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("adventure at random",
                 random_play_always_has_a_way_forward_and_reloads_alike_at_any_prompt,
                 a_state_with_any_byte_changed_is_refused_or_plays_on_safely);
}
