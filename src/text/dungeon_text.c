/* dungeon_text.c - landmarks, and what is inside them and the gyms, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/dungeon_text.h"

#include "game/adventure/dungeon.h"
#include "game/adventure/opponents.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"

const char *landmark_name(struct landmark landmark) {
    static const char *const names[LANDMARK_KINDS] = {
        [LANDMARK_CAVE] = N_("Cave"), [LANDMARK_RUIN] = N_("Ruin"), [LANDMARK_TOWER] = N_("Tower")};
    return _(names[landmark.kind]);
}

static const char *prize_name(struct landmark landmark) {
    if (landmark.prize == PRIZE_DRAFT)
        /* TRANSLATORS: A landmark's prize. */
        return _("a rare draft");
    return dex_name(landmark.prize == PRIZE_ITEM ? DEX_ITEM : DEX_SPECIES, landmark.which);
}

struct phrase_text landmark_terms(struct landmark landmark) {
    struct phrase_text text = {""};
    sentence_add(text.text, PHRASE_BYTES,
                 /* TRANSLATORS: Of a landmark. %s is an item, a species or "a rare draft". */
                 ngettext("%d floor, prize: %s", "%d floors, prize: %s", (unsigned)landmark.floors),
                 landmark.floors, prize_name(landmark));
    return text;
}

struct phrase_text landmark_floor_text(struct landmark landmark, int floor) {
    struct phrase_text text = {""};
    sentence_add(text.text, PHRASE_BYTES, _("Floor %d of %d."), floor + 1, landmark.floors);
    sentence_add(text.text, PHRASE_BYTES,
                 /* TRANSLATORS: %s is a legendary species; or an item or "a rare draft". */
                 landmark.prize == PRIZE_LEGEND ? _("Beat %s and it joins you.") : _("Prize: %s."),
                 prize_name(landmark));
    return text;
}

struct phrase_text dungeon_door_text(const struct adventure *adventure, const struct mark *door,
                                     char letter) {
    const struct creature *opener = dungeon_door_opener(adventure, door);
    struct phrase_text needs = {""}, text = {""};
    if (opener) {
        /* TRANSLATORS: %s is a creature, and %c a door's letter. */
        sentence_add(text.text, PHRASE_BYTES, _("%s can open door %c: walk up to it."),
                     dex_name(DEX_SPECIES, opener->species), letter);
        return text;
    }
    for (int i = 0; i < door->need_count; i++) {
        struct door_need need = door->needs[i];
        char one[PHRASE_BYTES] = "";
        /* TRANSLATORS: Two things that can open a door. %s is a move, or a type such as "Fire". */
        sentence_add(one, sizeof one, need.is_move ? _("the move %s") : _("any %s type"),
                     dex_name(need.is_move ? DEX_MOVE : DEX_TYPE, need.which));
        sentence_add_listed(needs.text, PHRASE_BYTES, one);
    }
    /* TRANSLATORS: %c is a door's letter, and %s a list: "any Fire type, the move Cut". */
    sentence_add(text.text, PHRASE_BYTES, _("Door %c opens for: %s."), letter, needs.text);
    return text;
}

struct phrase_text dungeon_stock_text(const struct game *game, struct stock stock) {
    struct phrase_text text = {""};
    if (stock.kind == MARK_FIND) {
        sentence_add(text.text, PHRASE_BYTES, "%s", item_text(stock.which).text);
    } else if (stock.kind == MARK_CREATURE) {
        sentence_add(text.text, PHRASE_BYTES, _("Wild %s, level %d"),
                     dex_name(DEX_SPECIES, stock.which), stock.level);
    } else {
        struct opponent trainer = {OPPONENT_TRAINER, (uint8_t)stock.which};
        struct strength team = opponents_strength(&game->adventure, trainer);
        sentence_add(text.text, PHRASE_BYTES, "%s,",
                     trainer_title((enum trainer_kind)stock.which).text);
        sentence_add(text.text, PHRASE_BYTES, _("Team of %d, Lv %d"), team.count, team.level);
    }
    return text;
}

bool dungeon_event_text(struct event event, char *out, size_t size) {
    out[0] = '\0';
    if (event.kind == EVENT_WAY_OPENED)
        /* TRANSLATORS: %s is a creature. */
        sentence_add(out, size, _("%s opens the way."), dex_name(DEX_SPECIES, event.what));
    else if (event.kind == EVENT_LANDMARK_ENTERED)
        sentence_add(out, size, "%s", _("There is no Center in here."));
    return out[0] != '\0';
}
