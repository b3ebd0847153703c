/* launch_rows.c - the seed, the difficulty and the trainers of the next game, as rows of a menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/launch_rows.h"

#include "base/number.h"
#include "field/trainers.h"
#include "text/translate.h"
#include "ui/screens/popup.h"
#include "ui/screens/question.h"

#include <inttypes.h>
#include <stdio.h>

enum { DIGITS_BYTES = sizeof "18446744073709551615" };

void launch_rows_show_difficulty(const struct launch_plan *launch, char out[PHRASE_BYTES]) {
    snprintf(out, PHRASE_BYTES, "%s", difficulty_text(launch->difficulty).text);
}

static void accept_difficulty(struct ui *ui, struct focus focus, int difficulty) {
    (void)focus;
    ui->launch.difficulty = (enum difficulty)difficulty;
}

void launch_rows_ask_difficulty(struct ui *ui) {
    struct popup popup = {.chosen = accept_difficulty};
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        popup_add(&popup, i, difficulty_text((enum difficulty)i).text);
    popup_open(ui, &popup, _("Difficulty"));
    ui_scroll(ui)->selected = (int)ui->launch.difficulty;
}

void launch_rows_change_difficulty(struct launch_plan *launch, int way) {
    launch->difficulty =
        (enum difficulty)(((int)launch->difficulty + DIFFICULTY_COUNT + way) % DIFFICULTY_COUNT);
}

/* A random one comes before 0. */
void launch_rows_change_seed(struct launch_plan *launch, int way) {
    if (!launch->seeded && way > 0)
        launch->seed = 0;
    else if (launch->seeded && launch->seed != (way > 0 ? UINT64_MAX : 0))
        launch->seed = way > 0 ? launch->seed + 1 : launch->seed - 1;
    else if (way < 0)
        launch->seeded = false;
    launch->seeded |= way > 0;
}

void launch_rows_show_seed(const struct launch_plan *launch, char out[PHRASE_BYTES]) {
    if (launch->seeded)
        snprintf(out, PHRASE_BYTES, "%" PRIu64, launch->seed);
}

static const char *accept_seed(struct ui *ui, const char *answer) {
    if (*answer && !number_parse_u64(answer, &ui->launch.seed))
        return _("It must be a whole number from 0 to 18446744073709551615.");
    ui->launch.seeded = *answer != '\0';
    return NULL;
}

void launch_rows_ask_seed(struct ui *ui) {
    question_open(ui, (struct question){_("Seed"),
                                        _("The same seed gives the same world. Leave it empty for "
                                          "a random one."),
                                        "", DIGITS_BYTES - 1, accept_seed});
}

void launch_rows_show_trainers(const struct launch_plan *launch, char out[PHRASE_BYTES]) {
    if (launch->trainer_count != LAUNCH_DEFAULT)
        snprintf(out, PHRASE_BYTES, "%d", launch->trainer_count);
}

static const char *accept_trainers(struct ui *ui, const char *answer) {
    if (!*answer)
        ui->launch.trainer_count = LAUNCH_DEFAULT;
    else if (!number_parse_int(answer, 0, TRAINERS_MAX, &ui->launch.trainer_count))
        return _("It must be a whole number from 0 to 200.");
    return NULL;
}

void launch_rows_ask_trainers(struct ui *ui) {
    question_open(ui, (struct question){_("Trainers"),
                                        _("How many trainers on a map, from 0 to 200? Leave it "
                                          "empty for the usual number."),
                                        "", 3, accept_trainers});
}

/* The usual number comes before 0. */
void launch_rows_change_trainers(struct launch_plan *launch, int way) {
    int count = launch->trainer_count == LAUNCH_DEFAULT ? -1 : launch->trainer_count;
    count = int_min(count + way, TRAINERS_MAX);
    launch->trainer_count = count < 0 ? LAUNCH_DEFAULT : count;
}
