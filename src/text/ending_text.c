/* ending_text.c - how an adventure has ended, in a sentence or two. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/ending_text.h"

#include "game/adventure/adventure.h"
#include "text/dex_names.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"

static void add_victor(const struct game *game, char *out, size_t size) {
    const struct adventure *adventure = &game->adventure;
    const struct visited_map *map = adventure_map(adventure);
    const struct creature *foe = battle_active(&adventure->battle, SIDE_FOE);
    const char *species = dex_name(DEX_SPECIES, foe->species);
    struct phrase_text place = adventure->opponent.kind == OPPONENT_ELITE
                                   ? site_name(SITE_LEAGUE)
                                   : map_name(map->region, map->map);
    char name[PHRASE_BYTES];
    opponent_title(game, name, sizeof name);
    if (adventure->opponent.kind == OPPONENT_WILD)
        /* TRANSLATORS: A place such as "Meadow 1,-2", a species and its level. */
        sentence_add(out, size, _("%s: a wild %s (Lv %d) beat you."), place.text, species,
                     foe->level);
    else
        /* TRANSLATORS: A place, a title such as "Hiker", a species and its level. */
        sentence_add(out, size, _("%s: %s beat you with %s (Lv %d)."), place.text, name, species,
                     foe->level);
}

static void add_distance(const struct adventure *adventure, char *out, size_t size) {
    int badges = adventure_badges_for_league(adventure) - adventure_badge_count(adventure);
    int wins =
        LEAGUE_BATTLES - int_max(adventure->league_wins, adventure_first_league_battle(adventure));
    if (badges > 0)
        sentence_add(out, size,
                     ngettext("You were %d badge short of the League.",
                              "You were %d badges short of the League.", (unsigned)badges),
                     badges);
    else
        sentence_add(out, size,
                     ngettext("You were %d League win short of the title.",
                              "You were %d League wins short of the title.", (unsigned)wins),
                     wins);
}

void ending_text(const struct game *game, char *out, size_t size) {
    const struct adventure *adventure = &game->adventure;
    int badges = adventure_badge_count(adventure);
    out[0] = '\0';
    if (game->phase == PHASE_OVER) {
        /* Release 1.0 did not save the last battle. */
        if (adventure->battle.verdict != VERDICT_NONE)
            add_victor(game, out, size);
        if (!adventure->champion)
            add_distance(adventure, out, size);
        if (adventure_is_past_the_end(adventure))
            sentence_add(out, size,
                         ngettext("You held the title for %d battle.",
                                  "You held the title for %d battles.", adventure->endless_wins),
                         adventure->endless_wins);
        return;
    }
    sentence_add(out, size,
                 ngettext("You beat Rival Corvin at the League, with %d badge.",
                          "You beat Rival Corvin at the League, with %d badges.", (unsigned)badges),
                 badges);
    if (game->setup.difficulty == DIFFICULTY_CASUAL)
        sentence_add(out, size, "%s", _("Now try Rogue: one life, and a rival who does not wait."));
}
