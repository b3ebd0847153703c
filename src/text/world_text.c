/* world_text.c - an adventure's events, places and difficulties in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/world_text.h"

#include "game/adventure/opponents.h"
#include "game/adventure/rival_actor.h"
#include "text/dex_names.h"
#include "text/narration.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_below(int value, int count) { return value >= 0 && value < count; }

const char *region_name(int region) {
    return is_below(region, REGION_COUNT) ? _(region_table[region].name) : "?";
}

struct phrase_text map_name(int region, struct point map) {
    struct phrase_text name = {""};
    sentence_add(name.text, sizeof name.text, "%s %d,%d", region_name(region), map.x, map.y);
    return name;
}

static struct phrase_text opponent_text(enum opponent_kind kind, int which) {
    struct phrase_text name;
    opponent_name((struct opponent){(uint8_t)kind, (uint8_t)which}, name.text, sizeof name.text);
    return name;
}

struct phrase_text trainer_title(enum trainer_kind kind) {
    return opponent_text(kind == TRAINER_RIVAL ? OPPONENT_RIVAL : OPPONENT_TRAINER, (int)kind);
}

struct phrase_text trainer_strength(const struct game *game, int actor) {
    struct strength team = opponents_strength(&game->adventure, rival_actor_opponent(game, actor));
    struct phrase_text text = {""};
    if (!actor_is_beaten(&game->field.actors[actor]))
        /* TRANSLATORS: How many creatures a trainer has, and the highest level; at most 20 columns.
         */
        sentence_add(text.text, sizeof text.text, _("Team of %d, Lv %d"), team.count, team.level);
    else if (actor == rival_actor_find(game))
        /* TRANSLATORS: Of the rival, who will not battle for now; at most 20 columns. */
        sentence_add(text.text, sizeof text.text, "%s", _("too busy to battle"));
    else
        sentence_add(text.text, sizeof text.text, "%s", _("beaten"));
    return text;
}

struct phrase_text site_name(int site) {
    static const char *const gyms[TYPE_COUNT] = {
        [TYPE_ROCK] = N_("Rock Gym"),         [TYPE_WATER] = N_("Water Gym"),
        [TYPE_ELECTRIC] = N_("Electric Gym"), [TYPE_GRASS] = N_("Grass Gym"),
        [TYPE_FIRE] = N_("Fire Gym"),         [TYPE_ICE] = N_("Ice Gym"),
        [TYPE_PSYCHIC] = N_("Psychic Gym"),   [TYPE_GHOST] = N_("Ghost Gym")};
    struct phrase_text name = {""};
    sentence_add(name.text, sizeof name.text, "%s",
                 is_below(site, GYM_COUNT) ? _(gyms[gym_types[site]])
                                           : terrain_name(TERRAIN_LEAGUE));
    return name;
}

struct phrase_text offset_text(struct point from, struct point to) {
    struct phrase_text offset = {""};
    int east = to.x - from.x, south = to.y - from.y;
    if (south != 0)
        /* TRANSLATORS: A distance in maps or steps, as in "2 north 1 east". Keep these short. */
        sentence_add(offset.text, PHRASE_BYTES, south < 0 ? _("%d north") : _("%d south"),
                     abs(south));
    if (east != 0)
        sentence_add(offset.text, PHRASE_BYTES, east < 0 ? _("%d west") : _("%d east"), abs(east));
    if (east == 0 && south == 0)
        /* TRANSLATORS: In place of a distance such as "2 north". */
        sentence_add(offset.text, PHRASE_BYTES, "%s", _("here"));
    return offset;
}

struct phrase_text item_text(int item) {
    struct phrase_text name = {""};
    sentence_add(name.text, sizeof name.text, "%s", dex_name(DEX_ITEM, item));
    if (item > ITEM_NONE && item < ITEM_COUNT && item_table[item].kind == ITEM_KIND_MACHINE)
        sentence_add(name.text, sizeof name.text, "%s",
                     dex_name(DEX_MOVE, item_table[item].amount));
    return name;
}

struct phrase_text money_text(int amount) {
    struct phrase_text money = {""};
    /* TRANSLATORS: An amount of the game's money. */
    sentence_add(money.text, sizeof money.text, _("$%d"), amount);
    return money;
}

struct phrase_text seed_text(uint64_t seed) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    struct phrase_text text = {""};
    sentence_add(text.text, sizeof text.text, _("Seed: %s"), digits);
    return text;
}

static const struct {
    const char *title, *description;
} difficulties[DIFFICULTY_COUNT] = {
    /* TRANSLATORS: A difficulty, then what it means; at most 54 columns for the two. */
    [DIFFICULTY_CASUAL] = {N_("Casual"), N_("losing costs half your money")},
    [DIFFICULTY_ROGUE] = {N_("Rogue"), N_("losing ends the run")},
    [DIFFICULTY_NUZLOCKE] = {N_("Nuzlocke"), N_("as Rogue; one catch a map, no revival")},
};

const char *difficulty_title(enum difficulty difficulty) {
    return _(difficulties[difficulty].title);
}

struct phrase_text difficulty_text(enum difficulty difficulty) {
    struct phrase_text text = {""};
    /* TRANSLATORS: A name, and what there is to say of it. */
    sentence_add(text.text, sizeof text.text, _("%s: %s"), difficulty_title(difficulty),
                 _(difficulties[difficulty].description));
    return text;
}

bool world_text(struct event event, char *out, size_t size) {
    const char *species = dex_name(DEX_SPECIES, event.what);
    int amount = event.amount, after = event.after;
    out[0] = '\0';
#define TELL(...) sentence_add(out, size, __VA_ARGS__)
    switch ((enum adventure_event)event.kind) {
    case EVENT_HINT:
        break;
    case EVENT_MAP_ENTERED:
        /* TRANSLATORS: %s is a region with coordinates, such as "Meadow 1,-2". */
        TELL(_("You come to another map: %s."),
             map_name(event.what, (struct point){amount, after}).text);
        break;
    case EVENT_RIVAL_NEAR:
        TELL("%s", _("Your rival Corvin (r) is on this map."));
        break;
    case EVENT_LEGEND_NEAR:
        TELL("%s", _("The air trembles. A legendary creature is near."));
        break;
    case EVENT_WILD_APPEARED:
        TELL(_("A wild %s appears!"), species);
        break;
    case EVENT_CHALLENGED:
        /* TRANSLATORS: %s is a title, such as "Hiker" or "Rival Corvin". */
        TELL(_("%s wants to battle!"),
             opponent_text((enum opponent_kind)event.who, event.what).text);
        break;
    case EVENT_PARTY_EXPERIENCE:
        TELL(_("Your party gains up to %d Exp."), amount);
        break;
    case EVENT_MONEY_WON:
        /* TRANSLATORS: %s is an amount of money. */
        TELL(_("You earn %s."), money_text(amount).text);
        break;
    case EVENT_BADGE_WON:
        TELL(_("The badge of the %s is yours! The level cap is now %d."),
             site_name(event.what).text, after);
        break;
    case EVENT_LEAGUE_OPEN:
        TELL("%s", _("The League (L) is open to you now."));
        break;
    case EVENT_JOINED:
        TELL(_("%s joins your party."), species);
        break;
    case EVENT_SENT_TO_BOX:
        TELL(_("%s goes to the box."), species);
        break;
    case EVENT_RELEASED:
        TELL(_("%s returns to the wild."), species);
        break;
    case EVENT_LOST_FOR_GOOD:
        TELL(_("%s is gone for good."), species);
        break;
    case EVENT_BLACKED_OUT:
        /* TRANSLATORS: %s is an amount of money. */
        TELL(_("You hurry back to the Center, and lose %s on the way."), money_text(amount).text);
        break;
    case EVENT_PUT_OUTSIDE:
        TELL("%s", _("You are shown the door. You may try again."));
        break;
    case EVENT_HEALED:
        TELL("%s", _("Your party is fully healed."));
        break;
    case EVENT_ITEM_GAINED:
        /* TRANSLATORS: An item, and how many. */
        TELL(_("You get %s x%d."), item_text(event.what).text, amount);
        break;
    case EVENT_BOUGHT:
        /* TRANSLATORS: An item, how many, and an amount of money. */
        TELL(_("You buy %s x%d for %s."), item_text(event.what).text, amount,
             money_text(after).text);
        break;
    case EVENT_SOLD:
        TELL(_("You sell %s x%d for %s."), item_text(event.what).text, amount,
             money_text(after).text);
        break;
    case EVENT_FLOWN_BACK:
        TELL("%s", _("You fly to the Center."));
        break;
    case EVENT_ITEM_STORED:
        /* TRANSLATORS: An item, and how many. */
        TELL(_("Your bag is full: the Center keeps %s x%d for you."), item_text(event.what).text,
             amount);
        break;
    case EVENT_MONEY_STORED:
        /* TRANSLATORS: %s is an amount of money. */
        TELL(_("Your purse is full: the Center keeps %s for you."), money_text(amount).text);
        break;
    case EVENT_ITEM_COLLECTED:
        /* TRANSLATORS: An item, and how many. */
        TELL(_("You collect %s x%d."), item_text(event.what).text, amount);
        break;
    case EVENT_MONEY_COLLECTED:
        /* TRANSLATORS: %s is an amount of money. */
        TELL(_("You collect %s."), money_text(amount).text);
        break;
    case EVENT_NOW_HOLDS:
        /* TRANSLATORS: A creature and an item, here and in the next two. */
        TELL(_("%s is holding the %s."), species, dex_name(DEX_ITEM, amount));
        break;
    case EVENT_ITEM_TAKEN:
        TELL(_("%s leaves the %s in your bag."), species, dex_name(DEX_ITEM, amount));
        break;
    case EVENT_ITEM_FOUND:
        TELL(_("%s picks something up: %s!"), species, item_text(amount).text);
        break;
    case EVENT_CHARM_GAINED:
        /* TRANSLATORS: In this and the next, %s is a charm. */
        TELL(_("You carry a new charm: %s."), dex_name(DEX_CHARM, event.what));
        break;
    case EVENT_CHARM_GIVEN_UP:
        TELL(_("You give up a charm: %s."), dex_name(DEX_CHARM, event.what));
        break;
    case EVENT_TRAINED:
        if (event.what == SPECIES_NONE)
            TELL("%s", _("Your party comes back from its training."));
        else
            TELL(_("%s comes back from its training."), species);
        break;
    case EVENT_NO_DRAFT_LEFT:
        TELL("%s", _("Trainers have no more drafts for you until your next badge."));
        break;
    }
#undef TELL
    return out[0] != '\0';
}
