/* profile_menu.c - the way to the history, the achievements and the lifetime dex. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/profile_menu.h"

#include "play/profile_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/profile/achievement_list.h"
#include "ui/screens/profile/history_list.h"
#include "ui/screens/profile/lifetime_dex.h"
#include "ui/screens/reader.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/group_photo.h"
#include "ui/widgets/page.h"

enum { NAME_COLUMNS = 20, PORTRAITS = 3 };

static void open_history(struct ui *ui, struct profile *profile) {
    (void)profile;
    history_list_open(ui);
}

static void open_details(struct ui *ui, struct profile *profile) {
    profile_text_add_all(reader_open(ui, _("Profile")), profile, launch_daily_seed(time(NULL)));
}

static struct variant_text describe_runs(const struct profile *profile) {
    struct variant_text out = {""};
    sentence_add(out.text, sizeof out.text, _("Runs: %d, wins: %d"),
                 profile_count_ended_runs(profile), profile_count_runs(profile, RESULT_WON));
    return out;
}

static struct variant_text describe_achievements(const struct profile *profile) {
    struct variant_text out = {""};
    sentence_add(out.text, sizeof out.text, "%d/%d", profile_count_achievements(profile),
                 ACHIEVEMENT_COUNT);
    return out;
}

static struct variant_text describe_unlocks(const struct profile *profile) {
    struct variant_text out = {""};
    sentence_add(out.text, sizeof out.text, _("Highest rank open: %d, starters: %d"),
                 profile_rank(profile), profile_count_starters(profile));
    return out;
}

static const struct {
    const char *name;
    struct variant_text (*describe)(const struct profile *profile);
    void (*open)(struct ui *ui, struct profile *profile);
} entries[] = {
    /* TRANSLATORS: The rows of the screen Profile; at most 20 columns. */
    {N_("History"), describe_runs, open_history},
    {N_("Achievements"), describe_achievements, achievement_list_open},
    {N_("Lifetime dex"), profile_text_dex, lifetime_dex_open},
    {N_("Unlocks"), describe_unlocks, open_details},
};

static struct list layout(const struct ui *ui) {
    struct area body = page_body(ui, 0);
    return (struct list){area_part(body, 0, 1, body.columns, COUNT_OF(entries)), COUNT_OF(entries),
                         true};
}

/* The species that the latest runs were the first to catch. */
static struct group_photo latest_catches(const struct profile *profile) {
    struct group_photo photo = {0};
    for (int run = profile->run_count; run > 0; run--)
        for (int species = 1; species < SPECIES_COUNT && photo.count < PARTY_MAX; species++)
            if (profile->dex[species][LIFETIME_CAUGHT] == run)
                photo.species[photo.count++] = species;
    return photo;
}

static void draw_one_by_one(struct canvas *canvas, struct area area,
                            const struct group_photo *photo) {
    int count = int_min(photo->count, PORTRAITS);
    area = area_centred(area, count * ART_COLUMNS, ART_ROWS + 2);
    for (int i = 0; i < count; i++) {
        struct area place = area_part(area, i * ART_COLUMNS, 0, ART_COLUMNS, ART_ROWS);
        art_draw(canvas, place, photo->species[i], i == 0);
        canvas_centred(canvas, area_row(place, ART_ROWS + 1), STYLE_TEXT,
                       dex_name(DEX_SPECIES, photo->species[i]));
    }
}

/* The latest champions; until there are some, the latest catches. */
static void draw_pride(struct canvas *canvas, struct area area, const struct profile *profile) {
    struct group_photo photo = latest_catches(profile);
    if (profile->champion_count > 0) {
        const struct champion *latest = &profile->champions[profile->champion_count - 1];
        photo = group_photo_of((struct party_view){latest->party, latest->party_count});
    }
    if (photo.count == 0)
        return;
    canvas_centred(canvas, area_take_rows(&area, 1), STYLE_TITLE,
                   profile->champion_count > 0 ? _("Hall of Fame") : _("Species caught"));
    if (group_photo_fits(canvas, area))
        group_photo_draw(canvas, area, &photo);
    else
        draw_one_by_one(canvas, area, &photo);
}

static void draw(struct ui *ui) {
    const struct profile *profile = ui_state(ui);
    struct list list = layout(ui);
    page_draw(ui, _("Profile"), 0, HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    draw_pride(&ui->canvas, area_from(page_body(ui, 0), 0, list.count + 2), profile);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++) {
        enum style style = list_line(&ui->canvas, list, ui_scroll(ui), i, STYLE_TEXT);
        canvas_text(&ui->canvas, 1, i, NAME_COLUMNS, card_part_style(style, STYLE_KEY),
                    _(entries[i].name));
        canvas_text(&ui->canvas, NAME_COLUMNS + 2, i, list.area.columns - NAME_COLUMNS - 2, style,
                    entries[i].describe(profile).text);
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action == ACTION_CONFIRM)
        entries[ui_scroll(ui)->selected].open(ui, ui_state(ui));
    else
        list_act(layout(ui), ui_scroll(ui), action);
}

static void release(void *profile) { profile_free(profile); }

void profile_menu_open(struct ui *ui) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_SHEET,
                                         .state_size = sizeof(struct profile),
                                         .draw = draw,
                                         .act = act,
                                         .close = release};
    profile_load(ui_open(ui, &screen), NULL);
}
