/* thing_text.c - the things on a map, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/thing_text.h"

#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/things.h"
#include "text/dex_names.h"
#include "text/dungeon_text.h"
#include "text/sentence.h"
#include "text/translate.h"

static const struct {
    const char *where, *stands;
} obstacles[OBSTACLE_COUNT] = {
    /* TRANSLATORS: For each obstacle: where an item lies and which types can get it (at most 40
     * columns), then what is said without such a type. */
    [OBSTACLE_WATER] = {N_("across water: Water type"),
                        N_("It is out of reach. A Water type could fetch it.")},
    [OBSTACLE_BOULDER] = {N_("behind a boulder: Fighting or Rock"),
                          N_("A boulder is in the way. A Fighting or Rock type could shift it.")},
    [OBSTACLE_THICKET] = {N_("in a thicket: Fire or Bug"),
                          N_("The thicket is too dense. A Fire or Bug type could get through.")},
    [OBSTACLE_LEDGE] = {N_("on a high ledge: Grass or Psychic"),
                        N_("The ledge is too high. A Grass or Psychic type could lift it down.")},
};

static void tell_passing(struct event event, char *out, size_t size) {
    sentence_add(out, size,
                 /* TRANSLATORS: %s is a creature, who gets an item past an obstacle. */
                 event.what == OBSTACLE_WATER     ? _("%s ferries it over.")
                 : event.what == OBSTACLE_BOULDER ? _("%s shoves the boulder aside.")
                 : event.what == OBSTACLE_THICKET ? _("%s makes short work of the thicket.")
                                                  : _("%s lifts it down from the ledge."),
                 dex_name(DEX_SPECIES, event.amount));
}

bool thing_event_text(struct event event, char *out, size_t size) {
    bool is_obstacle = event.what > OBSTACLE_NONE && event.what < OBSTACLE_COUNT;
    out[0] = '\0';
    switch ((enum thing_event)event.kind) {
    case EVENT_OBSTACLE_STANDS:
        if (is_obstacle)
            sentence_add(out, size, "%s", _(obstacles[event.what].stands));
        break;
    case EVENT_OBSTACLE_PASSED:
        if (is_obstacle)
            tell_passing(event, out, size);
        break;
    case EVENT_GUARD_ROUSED:
        sentence_add(out, size, "%s", _("The cache is guarded!"));
        break;
    case EVENT_WILDLIFE_RETURNED:
        sentence_add(out, size, "%s", _("Meanwhile, wild creatures have come back."));
        break;
    }
    return out[0] != '\0';
}

struct phrase_text thing_title(const struct game *game, struct point map,
                               const struct thing *thing) {
    struct phrase_text title = {""};
    if (thing->kind == THING_WILD)
        sentence_add(title.text, PHRASE_BYTES, _("Wild %s, level %d"),
                     dex_name(DEX_SPECIES, thing->what), thing->amount);
    else if (thing->kind == THING_FIND)
        /* TRANSLATORS: An item, and how many. */
        sentence_add(title.text, PHRASE_BYTES, thing->amount > 1 ? _("%s x%d") : "%s",
                     item_text(thing->what).text, thing->amount);
    else if (thing->kind == THING_LANDMARK)
        sentence_add(title.text, PHRASE_BYTES, "%s",
                     landmark_name(landmark_at(game->setup.seed, map)));
    else
        sentence_add(title.text, PHRASE_BYTES, "%s", _(thing_table[thing->kind].name));
    return title;
}

static void describe_guard(const struct game *game, struct point map, const struct thing *cache,
                           char out[PHRASE_BYTES]) {
    struct guard guard = guards_describe(&game->adventure, map, cache);
    int guest = guards_guest(game, cache);
    if (guest != GUARD_NO_GUEST)
        /* TRANSLATORS: Who guards a cache. %s is the name of a team, then its size. */
        sentence_add(out, PHRASE_BYTES, _("%s, team of %d, Lv %d"), game->setup.teams[guest].name,
                     guard.strength.count, guard.strength.level);
    else if (guard.kind == GUARD_ELITE)
        /* TRANSLATORS: Who guards a cache. %s is a type, then the size of the team. */
        sentence_add(out, PHRASE_BYTES, _("%s elite, team of %d, Lv %d"),
                     dex_name(DEX_TYPE, guard.type), guard.strength.count, guard.strength.level);
    else
        /* TRANSLATORS: Who guards a cache. A species, its level and its charm. */
        sentence_add(out, PHRASE_BYTES, _("outsized %s, Lv %d, with %s"),
                     dex_name(DEX_SPECIES, guards_lineup(game, map, cache).members[0].species),
                     guard.strength.level, dex_name(DEX_CHARM, guard.charm));
}

struct phrase_text thing_price(const struct game *game, struct point map,
                               const struct thing *thing) {
    struct phrase_text price = {""};
    if (thing->kind == THING_FIND && thing->detail != OBSTACLE_NONE)
        sentence_add(price.text, PHRASE_BYTES, "%s", _(obstacles[thing->detail].where));
    if (thing->kind == THING_CACHE)
        describe_guard(game, map, thing, price.text);
    if (thing->kind == THING_LANDMARK)
        price = landmark_terms(landmark_at(game->setup.seed, map));
    return price;
}

struct phrase_text thing_text(const struct game *game, struct point map,
                              const struct thing *thing) {
    struct phrase_text text = thing_title(game, map, thing), price = thing_price(game, map, thing);
    if (price.text[0])
        sentence_add(text.text, PHRASE_BYTES, "(%s)", price.text);
    return text;
}
