/* paste.c - taking a team's text or code from the clipboard. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/versus/paste.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "play/team_library.h"
#include "store/clock.h"
#include "team/code.h"
#include "team/text_reader.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/popup.h"
#include "ui/screens/reader.h"
#include "ui/widgets/page.h"
#include "ui/widgets/team_card.h"

#include <stdlib.h>

enum { FOOTER_ROWS = 2, TYPED_ROWS = 4, SAMPLE_X = 4, CONTROL_U = 'U' - '@' };
/* Not every terminal marks a paste. Nobody types this fast, so an Enter that follows another key
 * so soon is a line break of the text. */
enum { BURST_MS = 50 };

struct paste {
    int side;
    struct bytes text;
    bool after_return; /* the last character was a CR, whose line is ended already */
    int64_t typed_at_ns;
    /* What the text comes to, unless it has changed since: */
    bool is_read;
    struct team_sheet sheet;
    struct diag faults;
};

static bool read_team(struct paste *paste, const struct bytes *text) {
    diag_free(&paste->faults);
    paste->faults = (struct diag){.translate = translate};
    return text->length == 0 ||
           team_text_read(text->data, text->length, 1, &paste->sheet, &paste->faults);
}

/* A terminal sends each LF as a CR, so Windows's line ends may all arrive doubled. False if they
 * have not. */
static bool halve_line_ends(const struct bytes *text, struct bytes *out) {
    for (size_t i = 0; i < text->length; i++) {
        bytes_append(out, &text->data[i], 1);
        if (text->data[i] == '\n' && ++i < text->length && text->data[i] != '\n')
            return false;
    }
    return true;
}

static bool holds_team(struct paste *paste) {
    struct bytes halved = {0};
    if (!paste->is_read && !read_team(paste, &paste->text) &&
        halve_line_ends(&paste->text, &halved))
        read_team(paste, &halved);
    bytes_free(&halved);
    paste->is_read = true;
    return paste->text.length > 0 && paste->faults.error_count == 0;
}

/* One character past the limit is enough for the reader to refuse it. */
static void append(struct paste *paste, int32_t character) {
    char bytes[UTF8_MAX_BYTES + 1];
    bool ends_pair = paste->after_return && character == '\n';
    paste->after_return = character == '\r';
    if (ends_pair || paste->text.length > TEAM_TEXT_BYTES_MAX)
        return;
    bytes_append(&paste->text, bytes,
                 (size_t)utf8_encode(character == '\r' ? '\n' : character, bytes));
    paste->is_read = false;
}

static void cut_to(struct paste *paste, size_t length) {
    paste->text.length = length;
    paste->is_read = paste->after_return = false;
}

static void erase_character(struct paste *paste) {
    size_t length = paste->text.length;
    while (length > 0 && (paste->text.data[--length] & 0xc0) == 0x80)
        continue;
    cut_to(paste, length);
}

/* So that a code can be typed in and put right. */
static void draw_last_line(struct canvas *canvas, struct area area, const struct bytes *text) {
    size_t start = text->length;
    while (start > 0 && text->data[start - 1] != '\n')
        start--;
    char *line = memory_copy_text((const char *)text->data + start, text->length - start);
    const char *rest = line;
    for (int y = 0; y < area.rows && *rest; y++) {
        int length = (int)display_fit(rest, area.columns);
        int used = canvas_line_format(canvas, area_row(area, y), STYLE_TEXT, "%.*s", length, rest);
        canvas->cursor = (struct point){area.x + int_min(used, area.columns - 1), area.y + y};
        rest += length;
    }
    free(line);
}

static void draw_invitation(struct canvas *canvas, struct area area) {
    /* Showdown's text is English in every language. */
    static const char *const sample[] = {
        "Swampert @ Leftovers", "Ability: Torrent", "EVs: 252 HP / 252 Def",
        "Relaxed Nature",       "- Surf",           "- Earthquake"};
    int used =
        canvas_wrapped(canvas, area, STYLE_TEXT,
                       _("Copy a team from Showdown's Import/Export or from a PokePaste, or a "
                         "code that starts with PRC, and paste it here as your terminal does."));
    for (int i = 0; i < COUNT_OF(sample); i++)
        canvas_line(canvas, area_from(area, SAMPLE_X, used + 1 + i), STYLE_HINT, sample[i]);
}

static void draw(struct ui *ui) {
    struct paste *paste = ui_state(ui);
    struct canvas *canvas = &ui->canvas;
    struct area body = page_body(ui, FOOTER_ROWS), footer = page_footer(ui, FOOTER_ROWS);
    struct hint back = {ACTION_BACK, _("back")};
    page_draw(ui, _("Paste a team or a code"), FOOTER_ROWS,
              holds_team(paste) ? HINTS({ACTION_CONFIRM, _("accept")}, back) : HINTS(back));
    canvas->cursor = area_corner(body);
    if (paste->text.length == 0) {
        draw_invitation(canvas, body);
    } else if (holds_team(paste)) {
        struct creature members[PARTY_MAX];
        team_card_full(canvas, area_from(body, 1, 0), team_sheet_party(&paste->sheet, members));
        faults_draw(canvas, footer, &paste->faults);
    } else {
        faults_draw(canvas, area_take_rows(&body, body.rows - TYPED_ROWS), &paste->faults);
        draw_last_line(canvas, body, &paste->text);
        canvas_wrapped(canvas, footer, STYLE_HINT,
                       _("This team cannot be played. Put it right and paste it again."));
    }
}

static void accept(struct ui *ui, struct focus focus, int keep) {
    (void)focus;
    struct paste *paste = ui_state(ui);
    int error = keep ? team_library_keep(&paste->sheet) : 0;
    if (error)
        ui_say(ui, STYLE_WARNING, _("Not saved: %s"), display_error(error).text);
    if (!*paste->sheet.name)
        team_sheet_set_name(&paste->sheet, _("Pasted team"));
    ui->launch.versus.teams[paste->side] = team_sheet_to_team(&paste->sheet);
    ui_close(ui);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_CONFIRM && holds_team(ui_state(ui))) {
        struct popup popup = {.chosen = accept};
        popup_add(&popup, false, _("Use it for now"));
        popup_add(&popup, true, _("Keep it among my teams too"));
        popup_open(ui, &popup, _("Pasted team"));
    }
}

static bool is_text(int32_t key) {
    return key == PRESS_TAB || (key <= UTF8_LAST_CHARACTER && !utf8_is_control(key));
}

/* A code has a check to show that it is whole. Text may go on after any line. */
static bool is_complete(struct paste *paste) {
    struct team_sheet decoded;
    if (clock_now_ns() - paste->typed_at_ns >= BURST_MS * NS_PER_MS)
        return holds_team(paste);
    return team_code_read((const char *)paste->text.data, paste->text.length, &decoded) ==
               TEAM_CODE_SOUND &&
           holds_team(paste);
}

static bool edit(struct ui *ui, int32_t key) {
    struct paste *paste = ui_state(ui);
    if (key == PRESS_BACKSPACE)
        erase_character(paste);
    else if (key == CONTROL_U)
        cut_to(paste, 0);
    else if (key == PRESS_ENTER ? !is_complete(paste) : is_text(key))
        append(paste, key);
    else
        return false;
    paste->typed_at_ns = clock_now_ns();
    return true;
}

/* A new paste takes the place of the last. */
static void take_pasted(struct ui *ui, int32_t character) {
    if (character == PRESS_PASTE)
        cut_to(ui_state(ui), 0);
    else
        append(ui_state(ui), character);
}

static void release(void *state) {
    struct paste *paste = state;
    bytes_free(&paste->text);
    diag_free(&paste->faults);
}

void paste_open(struct ui *ui, int side) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .state_size = sizeof(struct paste),
                                         .draw = draw,
                                         .act = act,
                                         .edit = edit,
                                         .paste = take_pasted,
                                         .close = release};
    ((struct paste *)ui_open(ui, &screen))->side = side;
}
