/* story.h - the events of the battle on show, as its log and as a short animation. */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_STORY_H
#define POKEROGUEC_UI_SCREENS_BATTLE_STORY_H
#include "battle/events.h"
#include "game/game.h"

enum { STORY_BEATS_MAX = 96, BEAT_BYTES = 512, FRAMES_PER_SHAKE = 6 };

/* An event that is shown, with its words if it needs any. */
struct beat {
    struct event event;
    bool opens_command; /* the first to come of a command */
    char text[BEAT_BYTES];
};

/* All zeros is a story with nothing told, on which any battle can be drawn. */
struct story {
    int battle_number, turn;
    int count;
    struct beat beats[STORY_BEATS_MAX];
    int played; /* the beats that are over; the next is under way */
    int frame;  /* of that one */
    /* As the beats that are over have left them. One that has not come in has no species. */
    struct portrait stage[SIDE_COUNT];
    struct portrait ending[SIDE_COUNT]; /* as they will be after the last */
};

static inline bool story_has_battle(const struct game *game) {
    return game->phase == PHASE_BATTLE || game->phase == PHASE_BATTLE_END;
}

/* Once the battle is over, the player's creatures have what it has earned them. */
const struct creature *story_member(const struct game *game, int side, int member);

/* The next page will be that of a new battle. */
void story_forget(struct story *story);
/* Call once for each command, before story_add. Returns whether this is another battle, or an
 * earlier point of it, for which the story starts afresh. */
bool story_turn_page(struct story *story, const struct game *game);
void story_add(struct story *story, struct event event, bool opens_command, const char *text);

/* NULL when all have been played. */
const struct beat *story_current(const struct story *story);
int story_frames(struct event event);
void story_advance(struct story *story);
void story_finish(struct story *story);
/* With HP on its way to where the current beat takes it. */
struct portrait story_portrait(const struct story *story, const struct game *game, int side);

#endif
