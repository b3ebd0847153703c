/* screens.h - every screen; each has a file of its own. */
#ifndef POKEROGUEC_UI_SCREENS_SCREENS_H
#define POKEROGUEC_UI_SCREENS_SCREENS_H
#include "ui/ui.h"

extern const struct screen title_screen;
extern const struct screen map_screen;
extern const struct screen trainer_list_screen;
extern const struct screen face_off_screen;
extern const struct screen building_screen;
extern const struct screen level_screen;
extern const struct screen level_end_screen;
/* An adventure's map, a gym or the League's hall, and a Center or Mart. */
extern const struct screen world_screen, gym_screen, shop_screen;

/* Those that have a state of their own are opened through a function. */
void help_toggle(struct ui *ui);
void nearby_open(struct ui *ui);
void levels_open(struct ui *ui);
void scores_open(struct ui *ui);
void party_open(struct ui *ui);
void bag_open(struct ui *ui);
void message_log_open(struct ui *ui);
/* As the first layer. The replay must outlive the main loop. */
struct replay;
void viewer_open(struct ui *ui, struct replay *replay);
/* Called after all that may have commanded the game: asks what to do once saving starts to fail. */
void unsaved_watch(struct ui *ui);
/* Over any screen, for as long as saving fails. */
void unsaved_draw_warning(struct ui *ui);
/* Gives the player a moment, if the clock is running on the screen. */
void level_pause_real_time(struct ui *ui);
/* Shows what is wrong with a file. */
void faults_open(struct ui *ui, const char *path, const struct diag *faults);

/* Asks for a line of text. `accept` returns NULL, or a translated reason for asking again. */
struct question {
    const char *title, *explanation, *first_answer;
    int most_characters;
    const char *(*accept)(struct ui *ui, const char *answer);
};
void question_open(struct ui *ui, struct question question);

/* A level and its status, for the screens that are drawn over it. */
void level_draw(struct ui *ui);
/* The same and an adventure's map, each without the first and last rows. */
void level_draw_field(struct ui *ui);
void world_draw_field(struct ui *ui);
const char *level_goal_text(const struct level_state *state);
void building_draw_picture(struct canvas *canvas, struct area area, enum terrain building);
/* The last row: the seed, and the hints at its right. */
struct hint;
void status_draw_seed(struct ui *ui, const struct hint *hints);

#endif
