/* rival_text.c - the rival's doings in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/rival_text.h"

#include "game/adventure/rival.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "world/world.h"

enum { ROUND_STEPS = 10 };

static void tell_of_cache(struct event event, char *out, size_t size) {
    struct point offset = {int_clamp(event.amount, -2 * WORLD_RADIUS, 2 * WORLD_RADIUS),
                           int_clamp(event.after, -2 * WORLD_RADIUS, 2 * WORLD_RADIUS)};
    /* TRANSLATORS: Corvin is the rival. %s is a distance in maps, such as "2 north", or "here". */
    sentence_add(out, size, _("Corvin has emptied a cache (%s)."),
                 offset_text((struct point){0, 0}, offset).text);
}

bool rival_event_text(struct event event, char *out, size_t size) {
    int badges = event.amount;
    out[0] = '\0';
    switch ((enum rival_event)event.kind) {
    case EVENT_RIVAL_SETS_OUT:
        sentence_add(out, size, _("Your rival Corvin (r) takes %s, and sets out."),
                     dex_name(DEX_SPECIES, event.what));
        break;
    case EVENT_RIVAL_RACES:
        sentence_add(out, size, "%s",
                     _("Corvin is off! Whoever wins a gym first gets the better rewards."));
        break;
    case EVENT_RIVAL_CAUGHT:
        sentence_add(out, size, _("Corvin catches a wild %s."), dex_name(DEX_SPECIES, event.what));
        break;
    case EVENT_RIVAL_LOOTED:
        tell_of_cache(event, out, size);
        break;
    case EVENT_RIVAL_BADGE:
        /* TRANSLATORS: In these two, %s is a gym, such as "Fire Gym". */
        sentence_add(out, size,
                     event.after ? _("Corvin wins badge %d at the %s, ahead of you.")
                                 : _("Corvin wins badge %d at the %s, after you."),
                     badges, site_name(event.what).text);
        break;
    case EVENT_RIVAL_LEFT:
        /* TRANSLATORS: %s is a gym or "League", here and in the two about Corvin's badges. */
        sentence_add(out, size, _("Corvin moves on, towards the %s."), site_name(event.what).text);
        break;
    case EVENT_RIVAL_AT_LEAGUE:
        sentence_add(out, size,
                     ngettext("Corvin has come to the League, with %d badge.",
                              "Corvin has come to the League, with %d badges.", (unsigned)badges),
                     badges);
        break;
    }
    return out[0] != '\0';
}

void rival_add_standing(const struct game *game, char *out, size_t size) {
    int badges = traveller_badge_count(&game->adventure.rival.self);
    struct phrase_text goal = site_name(rival_goal(game));
    if (rival_is_waiting(game))
        sentence_add(out, size,
                     ngettext("Corvin has %d badge, and waits at the %s.",
                              "Corvin has %d badges, and waits at the %s.", (unsigned)badges),
                     badges, goal.text);
    else
        sentence_add(
            out, size,
            /* TRANSLATORS: At most 78 columns. The steps are always 10 or more. */
            ngettext("Corvin has %d badge, and is about %d steps from the %s.",
                     "Corvin has %d badges, and is about %d steps from the %s.", (unsigned)badges),
            badges, (rival_steps_to_goal(game) / ROUND_STEPS + 1) * ROUND_STEPS, goal.text);
}
