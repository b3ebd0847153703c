/* router.c - which screen the game on show calls for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/router.h"

#include "game/game_battle.h"
#include "ui/practice.h"
#include "ui/screens/adventure/gym.h"
#include "ui/screens/adventure/shop.h"
#include "ui/screens/adventure/world.h"
#include "ui/screens/battle/battle_end.h"
#include "ui/screens/battle/fight.h"
#include "ui/screens/battle/hand_over.h"
#include "ui/screens/battle/member_picker.h"
#include "ui/screens/building.h"
#include "ui/screens/face_off.h"
#include "ui/screens/level.h"
#include "ui/screens/level_end.h"
#include "ui/screens/map.h"
#include "ui/screens/prompts/encounter.h"
#include "ui/screens/prompts/ending.h"
#include "ui/screens/prompts/evolution.h"
#include "ui/screens/prompts/interlude.h"
#include "ui/screens/prompts/lessons.h"
#include "ui/screens/prompts/newcomer.h"
#include "ui/screens/prompts/reward.h"
#include "ui/screens/prompts/starter.h"
#include "ui/screens/title.h"

static const struct screen *screen_for(const struct session *session) {
    if (!session->game)
        return &title_screen;
    bool has_party = game_has_party(session->game);
    switch ((enum phase)session->game->phase) {
    case PHASE_WALK:
        return has_party ? &world_screen : &map_screen;
    case PHASE_FACE_OFF:
        return &face_off_screen;
    case PHASE_BUILDING:
        return &building_screen;
    case PHASE_LEVEL:
        return has_party ? &gym_screen : &level_screen;
    case PHASE_CENTER:
    case PHASE_MART:
        return &shop_screen;
    case PHASE_STARTER:
        return &starter_screen;
    case PHASE_BATTLE:
        if (session->battle.is_shared)
            return &hand_over_screen;
        return battle_view_team(&session->battle)->vacancy ? &member_picker_screen : &fight_screen;
    case PHASE_BATTLE_END:
        return &battle_end_screen;
    case PHASE_NEWCOMER:
        return &newcomer_screen;
    case PHASE_LESSONS:
        return &lessons_screen;
    case PHASE_EVOLUTION:
        return &evolution_screen;
    case PHASE_REWARD:
        return &reward_screen;
    case PHASE_ENCOUNTER:
        return &encounter_screen;
    case PHASE_INTERLUDE:
        return &interlude_screen;
    case PHASE_HALL_OF_FAME:
        return &hall_of_fame_screen;
    case PHASE_OVER:
        return has_party ? &run_summary_screen : &level_end_screen;
    case PHASE_LEVEL_CLEARED:
        break;
    }
    return &level_end_screen;
}

void router_follow(struct ui *ui) {
    if (ui->done)
        return;
    if (ui_is_practising(ui) && !game_battle(ui_game(ui)).battle)
        practice_end(ui);
    const struct screen *screen = screen_for(&ui->session);
    if (ui->stack.layers[0].screen == screen)
        return;
    const struct play *play = ui->session.play;
    bool just_resumed = ui->stack.count == 0 && play && play->resumed && ui_player_drives(ui);
    /* A replay's controls stay open over one phase after another. */
    if (ui->input.driver != DRIVER_REPLAY && !screen_stack_is_vacant(&ui->stack))
        ui_close_down_to(ui, 0);
    ui_replace_first(ui, screen);
    if (just_resumed)
        level_pause_real_time(ui);
}
