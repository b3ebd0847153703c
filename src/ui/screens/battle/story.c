/* story.c - the events of the battle on show, as its log and as a short animation. */
#include "ui/screens/battle/story.h"

#include "text/sentence.h"

#include <string.h>

const struct creature *story_member(const struct game *game, int side, int member) {
    const struct adventure *adventure = &game->adventure;
    return side == SIDE_PLAYER && game->phase == PHASE_BATTLE_END
               ? &adventure->party[member]
               : &adventure->battle.teams[side].party[member];
}

static struct portrait active_portrait(const struct game *game, int side) {
    int member = game->adventure.battle.teams[side].active;
    return battle_event_portrait(
        battle_event(BATTLE_SENT_OUT, side, member, story_member(game, side, member), 0, 0));
}

void story_forget(struct story *story) {
    story->count = story->played = 0;
    story->ending[SIDE_PLAYER].species = SPECIES_NONE;
}

bool story_turn_page(struct story *story, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    const struct battle *battle = &adventure->battle;
    bool fresh = !story->ending[SIDE_PLAYER].species ||
                 story->battle_number != adventure->battles || battle->turn < story->turn;
    if (fresh)
        memset(story, 0, sizeof *story);
    story_finish(story);
    story->battle_number = adventure->battles;
    story->turn = battle->turn;
    for (int side = 0; side < SIDE_COUNT; side++) {
        story->ending[side] = active_portrait(game, side);
        if (fresh)
            story->stage[side] = story->ending[side];
    }
    if (fresh && battle->turn == 0)
        story->stage[SIDE_PLAYER].species = story->stage[SIDE_FOE].species = SPECIES_NONE;
    return fresh;
}

static void end_beat(struct story *story) {
    struct event event = story->beats[story->played++].event;
    story->frame = 0;
    struct portrait portrait = battle_event_portrait(event);
    if (event.kind == BATTLE_SENT_OUT ||
        (event_is_of_battle(event) && portrait.member == story->stage[portrait.side].member))
        story->stage[portrait.side] = portrait;
}

void story_add(struct story *story, struct event event, bool opens_command, const char *text) {
    if (story->count == STORY_BEATS_MAX) {
        if (story->played == 0)
            end_beat(story);
        memmove(story->beats, story->beats + 1, sizeof story->beats - sizeof story->beats[0]);
        story->count--;
        story->played--;
    }
    struct beat *beat = &story->beats[story->count++];
    *beat = (struct beat){.event = event, .opens_command = opens_command};
    sentence_add(beat->text, sizeof beat->text, "%s", text);
}

const struct beat *story_current(const struct story *story) {
    return story->played < story->count ? &story->beats[story->played] : NULL;
}

int story_frames(struct event event) {
    switch (event.kind) {
    case BATTLE_BALL_THROWN:
        return FRAMES_PER_SHAKE * (1 + int_clamp(event.amount, 0, 3));
    case BATTLE_HIT:
    case BATTLE_HEALED:
    case BATTLE_FAINTED:
        return 6;
    case BATTLE_SENT_OUT:
    case BATTLE_WITHDRAWN:
    case BATTLE_USED_MOVE:
        return 4;
    default:
        return 2;
    }
}

void story_advance(struct story *story) {
    const struct beat *beat = story_current(story);
    if (beat && ++story->frame >= story_frames(beat->event))
        end_beat(story);
}

void story_finish(struct story *story) {
    story->played = story->count;
    story->frame = 0;
    memcpy(story->stage, story->ending, sizeof story->stage);
}

struct portrait story_portrait(const struct story *story, const struct game *game, int side) {
    const struct beat *beat = story_current(story);
    if (!beat)
        return active_portrait(game, side);
    struct portrait shown = story->stage[side];
    struct portrait next = battle_event_portrait(beat->event);
    if (!event_is_of_battle(beat->event) || next.side != side)
        return shown;
    if (beat->event.kind == BATTLE_SENT_OUT)
        return next;
    if (next.member == shown.member)
        shown.hp += (next.hp - shown.hp) * (story->frame + 1) / story_frames(beat->event);
    return shown;
}
