/* continue.c - the title menu's Continue. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/continue.h"

#include "store/saves.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/narrator.h"

/* With none that can go on, trying a blocked one is what says why, and recovers it. */
static const struct save *save_to_try(const struct saves *saves) {
    const struct save *save = saves_to_continue(saves);
    for (int i = 0; !save && i < saves->count; i++)
        if (save_is_blocked(&saves->list[i]) && !saves->list[i].is_empty)
            save = &saves->list[i];
    return save;
}

static void describe(const struct run_summary *run, struct phrase_text *out) {
    const struct score_summary *progress = &run->progress;
    if (!run_summary_can_go_on(run))
        sentence_add(out->text, sizeof out->text, "%s", _("Your newest save cannot be opened"));
    else if (run->mode == MODE_VERSUS)
        sentence_add(out->text, sizeof out->text, "%s", _("Your unfinished versus battle"));
    else if (progress->team[0].species == SPECIES_NONE)
        sentence_add(out->text, sizeof out->text, "%s", _("Your newest unfinished adventure"));
    else
        /* TRANSLATORS: A species, its level, a count of badges and a map; at most 56 columns in
         * all. */
        sentence_add(out->text, sizeof out->text, _("%s Lv %d   Badges: %d   %s"),
                     dex_name(DEX_SPECIES, progress->team[0].species), progress->team[0].level,
                     progress->badges, map_name(run->region, run->map).text);
}

bool continue_describe(struct phrase_text *out) {
    struct saves saves;
    struct diag said_on_choosing = {0};
    saves_list(&saves, &said_on_choosing);
    const struct save *save = save_to_try(&saves);
    *out = (struct phrase_text){""};
    if (save)
        describe(&save->run, out);
    diag_free(&said_on_choosing);
    saves_free(&saves);
    return save != NULL;
}

void continue_adventure(struct ui *ui) {
    struct saves saves;
    saves_list(&saves, &ui->session.store_errors);
    const struct save *save = save_to_try(&saves);
    if (saves_to_continue(&saves))
        saves_note_passed_over(&saves, &ui->session.store_errors);
    if (save)
        launcher_resume(ui, save->path);
    else
        ui_say(ui, STYLE_MESSAGE, "%s", _("There is no unfinished adventure."));
    narrator_tell_store_news(ui);
    saves_free(&saves);
}
