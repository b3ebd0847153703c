/* gym.c - the level inside a gym or the League. */
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

static void draw(struct ui *ui) {
    level_draw_field(ui);
    status_draw_seed(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_LEAVE_BUILDING, _("leave")},
                               {ACTION_REST, _("rest")}, {ACTION_PARTY, _("party")}));
    notice_draw_over_map(ui, level_goal_text(&ui->game->level_state));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_LEAVE_BUILDING)
        session_command(ui, (struct command){.kind = COMMAND_LEAVE});
    else if (action == ACTION_REST)
        session_command(ui, (struct command){.kind = COMMAND_REST});
    else if (!pages_act(ui, action))
        session_walk(ui, action);
}

const struct screen gym_screen = {.context = CONTEXT_GYM, .draw = draw, .act = act};
