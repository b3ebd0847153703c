/* tips.c - the one-line hints that teach an adventure, with the keys in effect. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tips.h"

#include "text/sentence.h"
#include "text/translate.h"
#include "ui/action_label.h"

enum { STEPS_ON_SHOW = 12 };

void tips_add_text(const struct keymap *keymap, const struct canvas *canvas, int topic, char *out,
                   size_t size) {
    char key[KEY_LABEL_BYTES];
    switch ((enum hint_topic)topic) {
    case HINT_FIRST_STEPS:
        if (canvas->without_art) {
            action_label(keymap, CONTEXT_WORLD, ACTION_NEARBY, key);
            /* TRANSLATORS: %s is a key. This is for those who use a screen reader. */
            sentence_add(out, size, _("Press %s to hear what is nearby, and to travel to it."),
                         key);
            break;
        }
        action_label(keymap, CONTEXT_WORLD, ACTION_LOOK, key);
        /* TRANSLATORS: In this hint and the next ones, %s is a sign on the map, or a key. */
        sentence_add(out, size,
                     _("You are the %s. Walk into a wild %s to battle it, or look first with %s."),
                     canvas_sign(canvas, GLYPH_OF_PLAYER).text,
                     canvas_sign(canvas, GLYPH_OF_LEGEND).text, key);
        break;
    case HINT_FORECAST:
        sentence_add(out, size, "%s", _("Each move shows how much of the foe's HP it will take."));
        break;
    case HINT_CATCHING:
        action_label(keymap, CONTEXT_BATTLE, ACTION_THROW_BALL, key);
        sentence_add(out, size, _("Weaken a wild creature, then throw a ball with %s."), key);
        break;
    case HINT_HEALING:
        action_label(keymap, CONTEXT_WORLD, ACTION_BAG, key);
        sentence_add(out, size, _("A Center (%s) heals a party. Medicine is in the bag: press %s."),
                     canvas_sign(canvas, GLYPH_OF_CENTER).text, key);
        break;
    case HINT_GATES:
        action_label(keymap, CONTEXT_WORLD, ACTION_TRAVEL, key);
        sentence_add(out, size,
                     _("Roads lead on to other maps. Press %s to travel to your next goal."), key);
        break;
    case HINT_GYM:
        action_label(keymap, CONTEXT_GYM, ACTION_LEAVE_BUILDING, key);
        sentence_add(out, size,
                     _("A gym's leader waits at its exit (%s). Press %s to leave at any time."),
                     canvas_sign(canvas, GLYPH_OF_EXIT).text, key);
        break;
    case HINT_LEVEL_CAP:
        sentence_add(out, size, "%s",
                     _("A creature has reached the level cap. Each badge raises it."));
        break;
    case HINT_SURFING:
        sentence_add(out, size, _("With a Water type in your party, you can cross water (%s)."),
                     canvas_sign(canvas, GLYPH_OF_WATER).text);
        break;
    case HINT_FINDS:
        action_label(keymap, CONTEXT_WORLD, ACTION_EXPLORE, key);
        sentence_add(out, size,
                     _("Walk into a find (%s) to take it, or press %s to explore the map."),
                     canvas_sign(canvas, GLYPH_OF_FIND).text, key);
        break;
    case HINT_CACHES:
        action_label(keymap, CONTEXT_WORLD, ACTION_LOOK, key);
        sentence_add(out, size,
                     _("A cache (%s) holds a rare draft. Look at its guard first with %s."),
                     canvas_sign(canvas, GLYPH_OF_CACHE).text, key);
        break;
    case HINT_LANDMARKS:
        action_label(keymap, CONTEXT_WORLD, ACTION_LOOK, key);
        sentence_add(out, size,
                     _("A landmark (%s) has a prize on its last floor. See which with %s."),
                     canvas_sign(canvas, GLYPH_OF_LANDMARK).text, key);
        break;
    case HINT_HELD_ITEMS:
        action_label(keymap, CONTEXT_WORLD, ACTION_PARTY, key);
        sentence_add(out, size,
                     _("Each creature can hold one item. Give and take them in the party: %s."),
                     key);
        break;
    case HINT_CHARMS:
        action_label(keymap, CONTEXT_WORLD, ACTION_CHARMS, key);
        sentence_add(out, size, _("A charm changes a rule for your whole party. %s lists yours."),
                     key);
        break;
    case HINT_AUTO_BATTLE:
        action_label(keymap, CONTEXT_BATTLE, ACTION_AUTO_BATTLE, key);
        sentence_add(out, size, _("This battle is as good as won. %s plays it out at once."), key);
        break;
    case HINT_ENCOUNTERS:
        sentence_add(out, size,
                     _("A %s is an encounter. You see the odds first, and can always walk away."),
                     canvas_sign(canvas, GLYPH_OF_ENCOUNTER).text);
        break;
    case HINT_NOTEBOOK:
        sentence_add(out, size, "%s",
                     _("Bosses study each hit. Switch or use a status move to hit hard again."));
        break;
    case HINT_FLYING:
        action_label(keymap, CONTEXT_WORLD, ACTION_FLY, key);
        sentence_add(out, size,
                     _("With a Flying type in your party, %s flies to a visited Center."), key);
        break;
    }
}

static bool suits_phase(int topic, enum phase phase) {
    if (topic == HINT_GYM)
        return phase == PHASE_LEVEL;
    if (topic == HINT_FIRST_STEPS)
        return phase == PHASE_WALK;
    return topic != HINT_FORECAST && topic != HINT_CATCHING && topic != HINT_AUTO_BATTLE &&
           topic != HINT_NOTEBOOK;
}

void tips_follow(struct tips *tips, const struct game *game, const struct events *events) {
    if (game->phase == PHASE_WALK || game->phase == PHASE_LEVEL)
        tips->steps_left = int_max(tips->steps_left - 1, 0);
    for (int i = 0; i < events->count; i++) {
        int topic = events->list[i].what;
        /* One at a time, or they would cover the map. The log keeps the others. */
        if (events->list[i].kind == EVENT_HINT && topic >= 0 && topic < HINT_COUNT)
            *tips = (struct tips){topic, STEPS_ON_SHOW};
    }
    if (!suits_phase(tips->topic, game->phase))
        tips->steps_left = 0;
}

void tips_prolong(struct tips *tips) {
    if (tips->steps_left > 0)
        tips->steps_left = STEPS_ON_SHOW;
}

void tips_add_current(const struct tips *tips, const struct keymap *keymap,
                      const struct canvas *canvas, char *out, size_t size) {
    if (tips->steps_left > 0)
        tips_add_text(keymap, canvas, tips->topic, out, size);
}
