/* gym.c - the level inside a gym or the League. */
#include "ui/screens/adventure/gym.h"

#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/send.h"
#include "ui/steps.h"
#include "ui/widgets/level_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/status_row.h"

static void draw(struct ui *ui) {
    level_view_draw_field(ui);
    status_row_draw(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_LEAVE_BUILDING, _("leave")},
                              {ACTION_REST, _("rest")}, {ACTION_PARTY, _("party")}));
    notice_draw_over_map(ui, level_view_goal(&ui_game(ui)->level_state));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_LEAVE_BUILDING)
        send_command(ui, (struct command){.kind = COMMAND_LEAVE});
    else if (action == ACTION_REST)
        send_command(ui, (struct command){.kind = COMMAND_REST});
    else if (!pages_act(ui, action))
        steps_walk(ui, action);
}

const struct screen gym_screen = {.context = CONTEXT_GYM, .draw = draw, .act = act};
