/* text_reader.c - cuts a text into teams, and a team into creatures. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/text_reader.h"

#include "base/utf8.h"
#include "syntax/source.h"
#include "syntax/word.h"
#include "team/code.h"
#include "team/entry_reader.h"

#include <stdlib.h>

enum { LINE_BYTES = 512, NOTES_MAX = 50 };

struct line {
    char text[LINE_BYTES];
    bool too_long;
    const char *after;
};

/* Web pages and word processors put these into a paste. */
static bool is_space(int32_t character) {
    return character == ' ' || character == '\t' || character == 0xa0 || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200a) || character == 0x202f;
}

static bool is_invisible(int32_t character) {
    return utf8_is_control(character) || character == 0xad || character == 0x200b ||
           character == 0x200e || character == 0x200f || character == 0x2060 || character == 0xfeff;
}

/* The next line, trimmed, with plain spaces and nothing invisible. */
static void peek(const struct team_text *text, struct line *line) {
    size_t length = 0;
    const char *next = text->next + (text->quoted ? strspn(text->next, "> ") : 0);
    line->too_long = false;
    while (*next && *next != '\n') {
        int32_t character = utf8_next(&next);
        if (is_space(character) ? length == 0 : is_invisible(character))
            continue;
        if (length + UTF8_MAX_BYTES < LINE_BYTES)
            length +=
                (size_t)utf8_encode(is_space(character) ? ' ' : character, line->text + length);
        else
            line->too_long |= !is_space(character);
    }
    line->text[length] = '\0';
    entry_trim(line->text);
    line->after = next + (*next == '\n');
}

static void pass(struct team_text *text, const struct line *line) {
    text->next = line->after;
    text->line++;
}

static bool is_header(const struct line *line) { return strncmp(line->text, "===", 3) == 0; }

/* A rule across the page is one, and so is the fence of a block of code in a chat. */
static bool is_gap(const struct line *line) {
    return !*line->text || (line->text[1] && !line->text[strspn(line->text, "-_`")]);
}

/* Takes the next line, unless it starts another team. */
static bool take(struct team_text *text, struct line *line) {
    peek(text, line);
    if (!*text->next || is_header(line))
        return false;
    pass(text, line);
    return true;
}

bool team_text_has_more(struct team_text *text) {
    struct line line;
    for (peek(text, &line); *text->next && is_gap(&line); peek(text, &line))
        pass(text, &line);
    return *text->next;
}

/* === [format] Folder/Name === */
static void read_header(struct team_text *text, struct team_sheet *sheet) {
    struct line line;
    peek(text, &line);
    if (!is_header(&line))
        return;
    pass(text, &line);
    char *name = line.text + strspn(line.text, "= ");
    for (size_t end = strlen(name); end > 0 && name[end - 1] == '='; end--)
        name[end - 1] = '\0';
    if (*name == '[' && strchr(name, ']'))
        name = strchr(name, ']') + 1;
    team_sheet_set_name(sheet, strrchr(name, '/') ? strrchr(name, '/') + 1 : name);
}

struct team_reader {
    struct team_text *text;
    struct diag *diag;
    struct line line;
    int number; /* of that line */
    bool noted_later;
};

/* Takes the next line that is fit to be read. False at the team's end. */
static bool advance(struct team_reader *reader) {
    while (take(reader->text, &reader->line)) {
        reader->number = reader->text->line - 1;
        if (source_is_hopeless(reader->diag, reader->number))
            continue;
        if (strchr(reader->line.text, '|'))
            diag_error(reader->diag, reader->number, 0,
                       N_("a line with | is Showdown's packed format; export the team as text"));
        else if (reader->line.too_long)
            diag_error(reader->diag, reader->number, 0, N_("this line is too long for a team"));
        else
            return true;
    }
    return false;
}

static void read_detail(struct team_reader *reader, struct entry_reader *entry) {
    struct diag *diag = reader->diag;
    struct excerpt shown = word_excerpt(reader->line.text);
    entry->line = reader->number;
    enum entry_line kind = entry_reader_take(entry, reader->line.text);
    if (kind == ENTRY_LINE_LATER && !reader->noted_later)
        diag_warning(diag, reader->number,
                     N_("lines from later generations, such as '%s', are skipped"), shown.text);
    reader->noted_later |= kind == ENTRY_LINE_LATER;
    if (kind != ENTRY_LINE_UNKNOWN)
        return;
    if (diag->count - diag->error_count < NOTES_MAX)
        diag_warning(diag, reader->number, N_("'%s' is not understood, and is skipped"),
                     shown.text);
    else
        diag_error(diag, reader->number, 0, N_("too many lines are not understood for a team"));
}

static struct team_entry read_entry(struct team_reader *reader) {
    int first_line = reader->number, errors = reader->diag->error_count;
    struct entry_reader entry = entry_reader_start(reader->line.text, first_line, reader->diag);
    while (advance(reader) && !is_gap(&reader->line))
        read_detail(reader, &entry);
    if (entry.move_count == 0 && reader->diag->error_count == errors)
        diag_warning(reader->diag, first_line, N_("this creature has no moves"));
    return entry_reader_finish(&entry);
}

static void read_entries(struct team_text *text, struct team_sheet *sheet, struct diag *diag) {
    struct team_reader reader = {.text = text, .diag = diag};
    while (advance(&reader)) {
        if (is_gap(&reader.line))
            continue;
        if (sheet->count < PARTY_MAX) {
            sheet->entries[sheet->count++] = read_entry(&reader);
        } else {
            diag_error(diag, reader.number, 0, N_("a team has at most six creatures"));
            read_entry(&reader);
        }
    }
}

static void skip_entries(struct team_text *text) {
    for (struct line line; take(text, &line);)
        continue;
}

static void read_code(struct team_text *text, struct team_sheet *sheet, struct diag *diag) {
    const char *start = text->next;
    int line = text->line;
    skip_entries(text);
    struct team_sheet decoded;
    enum team_code_fault fault = team_code_read(start, (size_t)(text->next - start), &decoded);
    if (fault != TEAM_CODE_SOUND) {
        diag_error(diag, line, 0,
                   fault == TEAM_CODE_NEWER
                       ? N_("this team code is from a newer version of the game")
                       : N_("this team code is mistyped or cut short"));
        return;
    }
    team_sheet_set_name(&decoded, sheet->name);
    *sheet = decoded;
}

bool team_text_next(struct team_text *text, struct team_sheet *out, struct diag *diag) {
    int errors = diag->error_count;
    *out = (struct team_sheet){0};
    int first_line = team_text_has_more(text) ? text->line : 0;
    read_header(text, out);
    if (team_text_has_more(text) && team_code_starts(text->next))
        read_code(text, out, diag);
    else
        read_entries(text, out, diag);
    if (out->count == 0 && diag->error_count == errors && !diag->abandoned)
        diag_error(diag, first_line, 0, N_("the team has no creatures"));
    return diag->error_count == errors && !diag->abandoned;
}

static bool is_quoted(const char *text) {
    for (text += strspn(text, " \r\n"); *text == '>'; text += strspn(text, " \r\n"))
        text += strcspn(text, "\n");
    return !*text;
}

bool team_text_open(struct team_text *text, const uint8_t *bytes, size_t length,
                    struct diag *diag) {
    text->text = source_decode_up_to(bytes, length, TEAM_TEXT_BYTES_MAX, diag);
    text->next = text->text;
    text->line = 1;
    text->quoted = text->text && is_quoted(text->text);
    return text->text;
}

void team_text_close(struct team_text *text) {
    free(text->text);
    *text = (struct team_text){0};
}

static bool read_numbered(struct team_text *text, int number, struct team_sheet *out,
                          struct diag *diag) {
    int passed = 0;
    for (; passed < number - 1 && team_text_has_more(text); passed++) {
        read_header(text, out);
        skip_entries(text);
    }
    if (passed == 0 || team_text_has_more(text))
        return team_text_next(text, out, diag);
    diag_error(diag, 0, 0, N_("there is no team %d; the last is team %d"), number, passed);
    return false;
}

bool team_text_read(const uint8_t *bytes, size_t length, int number, struct team_sheet *out,
                    struct diag *diag) {
    int errors = diag->error_count;
    struct team_text text;
    bool sound =
        team_text_open(&text, bytes, length, diag) && read_numbered(&text, number, out, diag);
    team_text_close(&text);
    return sound && diag->error_count == errors;
}
