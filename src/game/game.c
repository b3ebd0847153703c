/* game.c - the whole state of a game of any mode, and the one way to change it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/game.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/arcade/arcade.h"
#include "game/classic/classic.h"
#include "game/versus/versus.h"

#include <string.h>

const struct rules *rules_of_mode(enum mode mode) {
    static const struct rules *const by_mode[MODE_COUNT] = {
        [MODE_CLASSIC] = &classic_rules,
        [MODE_ARCADE] = &arcade_rules,
        [MODE_ADVENTURE] = &adventure_rules,
        [MODE_VERSUS] = &versus_rules,
    };
    return by_mode[mode];
}

bool setup_is_playable(const struct setup *setup) {
    const struct rules *rules = rules_of_mode(setup->mode);
    return !rules->accepts || rules->accepts(setup);
}

bool game_is_saved(const struct game *game) { return rules_of(game)->is_saved; }

bool game_has_party(const struct game *game) { return rules_of(game)->has_party; }

struct party_view game_team(const struct game *game, int index) {
    return rules_of(game)->team ? rules_of(game)->team(game, index) : (struct party_view){0};
}

void game_start(struct game *game, const struct setup *setup, struct events *events) {
    memset(game, 0, sizeof *game);
    game->setup = *setup;
    if (events)
        events->count = 0;
    rules_of(game)->start(game, events);
}

void game_free(struct game *game) {
    atlas_free(game->adventure.archive);
    game->adventure.archive = NULL;
    while (game->setup.level_count > 0)
        level_free(game->setup.levels[--game->setup.level_count]);
}

struct choices game_choices(const struct game *game) {
    struct choices choices = {0};
    rules_of(game)->list_choices(game, &choices);
    return choices;
}

static bool is_among_choices(const struct game *game, struct command command) {
    struct choices choices = game_choices(game);
    for (int i = 0; i < choices.count; i++) {
        bool fits = choices.list[i].kind == command.kind;
        for (int j = 0; j < COMMAND_ARGUMENTS; j++)
            fits &= command.arguments[j] >= 0 && command.arguments[j] <= choices.list[i].highest[j];
        if (fits)
            return true;
    }
    return false;
}

enum refusal game_check(const struct game *game, struct command command) {
    return is_among_choices(game, command) ? rules_of(game)->check(game, command) : REFUSAL_NOT_NOW;
}

enum refusal game_apply(struct game *game, struct command command, struct events *events) {
    if (events)
        events->count = 0;
    enum refusal refusal = game_check(game, command);
    if (refusal == REFUSAL_NONE)
        rules_of(game)->apply(game, command, events);
    return refusal;
}

enum result game_result(const struct game *game) { return rules_of(game)->result(game); }

bool game_is_over(const struct game *game) {
    return game_result(game) != RESULT_UNDECIDED && game_choices(game).count == 0;
}

int game_score(const struct game *game) { return rules_of(game)->score(game); }
