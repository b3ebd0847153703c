/* narration.c - what happens in a game, as translated sentences. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/narration.h"

#include "field/trainers.h"
#include "text/battle_text.h"
#include "text/dungeon_text.h"
#include "text/encounter_text.h"
#include "text/rival_text.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "text/versus_text.h"
#include "text/world_text.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *in_the_way;
} terrain_texts[TERRAIN_COUNT] = {
    [TERRAIN_BOULDER] = {N_("Boulder"), N_("A boulder is in the way.")},
    [TERRAIN_MOUNTAIN] = {N_("Mountain"), N_("A mountain is in the way.")},
    [TERRAIN_FOREST] = {N_("Forest"), N_("Thick forest is in the way.")},
    [TERRAIN_ROAD] = {N_("Road"), ""},
    [TERRAIN_BRIDGE] = {N_("Bridge"), ""},
    [TERRAIN_GATE] = {N_("Gate"), N_("The gate is shut.")},
    [TERRAIN_CLEARING] = {N_("Clearing"), ""},
    [TERRAIN_TALL_GRASS] = {N_("Tall grass"), ""},
    [TERRAIN_WATER] = {N_("Water"), N_("Deep water is in the way.")},
    [TERRAIN_MART] = {N_("Pokémart"), ""},
    [TERRAIN_CENTER] = {N_("Pokémon Center"), ""},
    [TERRAIN_FLOOR] = {N_("Floor"), ""},
    [TERRAIN_WALL] = {N_("Wall"), N_("A wall is in the way.")},
    [TERRAIN_ICE] = {N_("Ice"), ""},
    [TERRAIN_GYM] = {N_("Gym"), ""},
    [TERRAIN_LEAGUE] = {N_("League"), ""},
    [TERRAIN_DOOR] = {N_("Door"), N_("The door is shut.")},
    [TERRAIN_CRATE] = {N_("Crate"), N_("The crate will not go that way.")},
};

const char *terrain_name(enum terrain terrain) { return _(terrain_texts[terrain].name); }

const char *narrate_obstacle(const struct field *field, enum direction direction) {
    if (place_is_pinched(&field->place, field->player.at, direction))
        return _("The gap is too narrow.");
    enum terrain ahead = place_ground(&field->place, point_step(field->player.at, direction));
    return translate(terrain_texts[ahead].in_the_way);
}

const char *level_text(const char *text) {
    static const char *const shipped[] = {
#include "data/levels/texts.def"
    };
    for (int i = 0; i < COUNT_OF(shipped); i++)
        if (strcmp(text, shipped[i]) == 0)
            return _(shipped[i]);
    return text;
}

static int narrate_level(const struct level *level, struct event event, char *out, size_t size) {
    switch ((enum level_event)event.kind) {
    case EVENT_SAID:
        if (!level || event.what < 0 || event.what >= level->action_count ||
            level->actions[event.what].kind != DO_SAY)
            break;
        return snprintf(out, size, "%s", level_text(level->actions[event.what].text));
    case EVENT_HIT:
        if (event.after > 0)
            return snprintf(out, size, _("Ouch! You lose %d energy."), event.amount);
        break;
    case EVENT_LIFE_LOST:
        return snprintf(out, size, "%s", _("You lose a life."));
    case EVENT_EXIT_SHUT:
        return snprintf(out, size,
                        ngettext("The exit opens after %d more dot.",
                                 "The exit opens after %d more dots.", (unsigned)event.amount),
                        event.amount);
    }
    return 0;
}

static int narrate_game(struct event event, char *out, size_t size) {
    switch ((enum game_event)event.kind) {
    case EVENT_TRAINER_BEATEN:
        if (event.after == 0)
            return snprintf(out, size, "%s",
                            _("You have beaten every trainer on the map. Well done!"));
        if (event.who < 0 || event.who >= TRAINER_KINDS)
            break;
        return snprintf(out, size,
                        /* TRANSLATORS: %s is a kind of trainer, such as "Hiker". */
                        ngettext("You beat the %s. %d trainer is left.",
                                 "You beat the %s. %d trainers are left.", (unsigned)event.after),
                        _(trainer_table[event.who].name), event.after);
    }
    return 0;
}

/* Only the player names creatures. The member may have moved or gone since the event. */
static const char *nickname_in(const struct game *game, struct event event) {
    struct portrait portrait = battle_event_portrait(event);
    const struct creature *member = &game->adventure.player.party[portrait.member];
    int species = event.kind == BATTLE_EVOLVED ? event.what : portrait.species;
    return portrait.side == SIDE_PLAYER && member->species == species ? member->nickname : NULL;
}

bool narrate_event(const struct game *game, struct event event, char out[SENTENCE_BYTES_MAX]) {
    if (event_is_of_battle(event) && game->setup.mode == MODE_VERSUS)
        return versus_event_text(game, event, out, SENTENCE_BYTES_MAX);
    if (event_is_of_battle(event))
        return battle_text(event, nickname_in(game, event), out, SENTENCE_BYTES_MAX);
    if (event.kind < EVENTS_OF_GAME)
        return narrate_level(game->level_state.level, event, out, SENTENCE_BYTES_MAX) > 0;
    if (event_is_of_rival(event))
        return rival_event_text(event, out, SENTENCE_BYTES_MAX);
    if (event.kind >= EVENTS_OF_ADVENTURE)
        return world_text(event, out, SENTENCE_BYTES_MAX) ||
               dungeon_event_text(event, out, SENTENCE_BYTES_MAX) ||
               encounter_event_text(event, out, SENTENCE_BYTES_MAX) ||
               thing_event_text(event, out, SENTENCE_BYTES_MAX);
    return narrate_game(event, out, SENTENCE_BYTES_MAX) > 0;
}
