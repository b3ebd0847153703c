/* scenario.c - small games set up from a picture, and played with the default keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/scenario.h"

#include <string.h>

static struct game the_game;
static struct events latest;
static int event_counts[EVENTS_OF_BATTLE];

static void count_events(void) {
    for (int i = 0; i < latest.count; i++)
        if (latest.list[i].kind < COUNT_OF(event_counts))
            event_counts[latest.list[i].kind]++;
}

int scenario_event_count(int kind) { return event_counts[kind]; }

struct game *given_setup(struct setup setup) {
    game_free(&the_game);
    memset(event_counts, 0, sizeof event_counts);
    game_start(&the_game, &setup, &latest);
    count_events();
    return &the_game;
}

struct level *scenario_level(const char *text) {
    struct diag faults = {0};
    struct level *level = level_parse((const uint8_t *)text, strlen(text), "test", &faults);
    must(level, "line %d: %s", faults.entries[0].line, faults.entries[0].cause);
    diag_free(&faults);
    return level;
}

static struct game *start_level(const char *text, bool turn_based) {
    return given_setup((struct setup){.mode = MODE_ARCADE,
                                      .turn_based = turn_based,
                                      .level_count = 1,
                                      .levels = {scenario_level(text)}});
}

struct game *given_level(const char *text) {
    return start_level(text, false);
}

struct game *given_level_in_turns(const char *text) {
    return start_level(text, true);
}

static enum terrain terrain_for(char glyph) {
    if (glyph == 'A' || glyph == '=' || glyph == 'G')
        return glyph == 'A' ? TERRAIN_MOUNTAIN : glyph == '=' ? TERRAIN_BRIDGE : TERRAIN_GATE;
    int terrain = 0;
    while (terrain < TERRAIN_COUNT && terrain_table[terrain].glyph != glyph)
        terrain++;
    must(terrain < TERRAIN_COUNT, "no terrain is drawn as '%c'", glyph);
    return (enum terrain)terrain;
}

struct game *given_map(const char *picture, struct point player) {
    struct place place = {.width = (int)strcspn(picture, "\n")};
    for (; *picture; picture += place.width + 1, place.height++)
        for (int x = 0; x < place.width; x++)
            place.ground[place.height][x] = (uint8_t)terrain_for(picture[x]);
    struct game *game = given_setup((struct setup){.mode = MODE_CLASSIC});
    field_start(&game->field, &place, FIELD_MAP, player, game->field.rng);
    return game;
}

struct actor *scenario_add_trainer(struct game *game, enum trainer_kind kind, struct point at,
                                   enum direction heading) {
    field_add_actor(&game->field, trainer_make(kind, at, heading));
    return &game->field.actors[game->field.actor_count - 1];
}

static enum refusal send(struct game *game, struct command command) {
    enum refusal refusal = game_apply(game, command, &latest);
    count_events();
    return refusal;
}

enum refusal scenario_apply(struct game *game, enum command_kind kind) {
    return send(game, (struct command){.kind = kind});
}

enum refusal scenario_step(struct game *game, enum direction direction) {
    return send(game, command_step(direction));
}

void scenario_wait(struct game *game, int times) {
    for (; times > 0; times--)
        must(scenario_apply(game, game_is_in_real_time(game) ? COMMAND_TICK : COMMAND_REST) ==
                 REFUSAL_NONE,
             "cannot wait in phase %d, with %d times to go", game->phase, times);
}

void scenario_play(struct game *game, const char *keys) {
    static const char clockwise[] = "kulnjbhy";
    for (; *keys; keys++) {
        const char *step = strchr(clockwise, *keys);
        must(!step || scenario_step(game, (enum direction)(step - clockwise)) == REFUSAL_NONE,
             "refused at \"%s\"", keys);
        scenario_wait(game, !step || game_is_in_real_time(game));
    }
}
