/* display.c - UTF-8 text as the user's terminal can safely show it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/display.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

/* A noncharacter. It stands before bytes of a path that the locale cannot read, which a screen
 * shows as a question mark and a stream gets as they are. */
enum { VERBATIM_MARK = 0xfdd0 };

static const struct {
    const wchar_t *characters;
    const wchar_t *plain;
} stand_ins[] = {
    {L"àáâãå", L"a"}, {L"ä", L"ae"},   {L"ÀÁÂ", L"A"},  {L"Ä", L"Ae"},   {L"ç", L"c"},
    {L"Ç", L"C"},     {L"èéêë", L"e"}, {L"ÈÉÊË", L"E"}, {L"ìíîï", L"i"}, {L"ÍÎÏ", L"I"},
    {L"ñ", L"n"},     {L"Ñ", L"N"},    {L"òóôõ", L"o"}, {L"ö", L"oe"},   {L"ÓÔ", L"O"},
    {L"Ö", L"Oe"},    {L"ùúû", L"u"},  {L"ü", L"ue"},   {L"ÙÚÛ", L"U"},  {L"Ü", L"Ue"},
    {L"ß", L"ss"},    {L"œ", L"oe"},   {L"Œ", L"Oe"},   {L"‘’‚", L"'"},  {L"“”„«»", L"\""},
    {L"–—·─", L"-"},  {L"…", L"..."},  {L"×", L"x"},    {L"¡", L"!"},    {L"\u00a0\u202f", L" "},
    {L"♀", L"F"},     {L"♂", L"M"},    {L"↑▲", L"^"},   {L"↓▼", L"v"},   {L"←◀", L"<"},
    {L"→▶", L">"},
};

static const wchar_t *stand_in(wchar_t character) {
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        if (character && wcschr(stand_ins[i].characters, character))
            return stand_ins[i].plain;
    return L"?";
}

static bool disturbs_a_line(int32_t character) {
    bool sets_direction = character == 0x061c || character == 0x200e || character == 0x200f;
    bool ends_line = character == 0x2028 || character == 0x2029;
    return utf8_is_control(character) || sets_direction || ends_line;
}

/* How many of the next bytes are harmless to any terminal, whatever it makes of them: a printable
 * character of UTF-8, or one byte above the control codes. */
static size_t harmless_length(const char *bytes) {
    const char *end = bytes;
    int32_t character = utf8_next(&end);
    bool harmless = !disturbs_a_line(character == UTF8_INVALID ? (uint8_t)*bytes : character);
    return harmless ? (size_t)(end - bytes) : 0;
}

struct display_glyph display_next(const char **text) {
    int32_t character = utf8_next(text);
    if (character >= ' ' && character <= '~')
        return (struct display_glyph){{(wchar_t)character}, 1};

    if (character == VERBATIM_MARK) {
        *text += harmless_length(*text);
        return (struct display_glyph){{L'?'}, 1};
    }

    int columns = disturbs_a_line(character) ? -1 : wcwidth((wchar_t)character);
    char encoded[MB_LEN_MAX];
    mbstate_t state = {0};
    if (columns >= 0 && wcrtomb(encoded, (wchar_t)character, &state) != (size_t)-1)
        return (struct display_glyph){{(wchar_t)character}, columns};

    struct display_glyph glyph = {0};
    for (const wchar_t *plain = stand_in((wchar_t)character); *plain; plain++)
        glyph.characters[glyph.columns++] = *plain;
    return glyph;
}

bool display_is_legible(const char *text) {
    while (*text) {
        bool is_question_mark = *text == '?';
        if (display_next(&text).characters[0] == L'?' && !is_question_mark)
            return false;
    }
    return true;
}

bool display_is_one_cell(int32_t character) {
    if (disturbs_a_line(character))
        return false;
    int columns = wcwidth((wchar_t)character);
    if (columns >= 0)
        return columns == 1;
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    /* Then nobody knows, and it will not be shown either. */
    if (!unicode)
        return true;
    locale_t usual = uselocale(unicode);
    columns = wcwidth((wchar_t)character);
    uselocale(usual);
    freelocale(unicode);
    return columns == 1;
}

int display_columns(const char *text) {
    int columns = 0;
    while (*text)
        columns += display_next(&text).columns;
    return columns;
}

size_t display_fit(const char *text, int columns) {
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        columns -= display_next(&next).columns;
        if (columns < 0)
            break;
    }
    return (size_t)(end - text);
}

/* Japanese has no spaces: it may break before any wide character but these. */
static bool may_start_line(struct display_glyph glyph) {
    return glyph.columns == 2 && !wcschr(L"、。！？）」』ーっゃゅょッャュョ", glyph.characters[0]);
}

size_t display_wrap(const char *text, int columns, const char **rest) {
    const char *line_end = NULL;
    const char *at = text;
    while (*at && *at != '\n') {
        const char *next = at;
        struct display_glyph glyph = display_next(&next);
        if (at > text && (*at == ' ' || may_start_line(glyph)))
            line_end = at;
        columns -= glyph.columns;
        if (columns < 0 && at > text) {
            at = line_end ? line_end : at;
            break;
        }
        at = next;
    }
    *rest = *at == '\n' ? at + 1 : at + strspn(at, " ");
    return (size_t)(at - text);
}

int display_rows(const char *text, int columns) {
    int rows = 0;
    for (; *text; rows++)
        display_wrap(text, columns, &text);
    return rows;
}

void display_put(FILE *stream, const char *text) {
    while (*text) {
        const char *next = text;
        if (*text == '\n' || *text == '\t' || (*text >= ' ' && *text <= '~')) {
            putc(*text++, stream);
        } else if (utf8_next(&next) == VERBATIM_MARK) {
            text = next + harmless_length(next);
            fwrite(next, 1, (size_t)(text - next), stream);
        } else {
            fprintf(stream, "%ls", display_next(&text).characters);
        }
    }
}

void display_print(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)int_max(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);

    char *text = memory_zeroed(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    display_put(stream, text);
    free(text);
}

/* Room for one character spelt out, and for what then ends the text. */
enum { PIECE_BYTES = UTF8_MAX_BYTES * sizeof "\\377", ENDING_BYTES = sizeof "...'" };

/* Writes the text for the character at *bytes, which is moved past it. False if it is spelt out. */
static bool take_piece(const char **bytes, char piece[PIECE_BYTES]) {
    const char *at = *bytes;
    wchar_t character = 0;
    size_t length = mbrtowc(&character, at, strnlen(at, MB_LEN_MAX), &(mbstate_t){0});
    bool readable = length <= MB_LEN_MAX && character != VERBATIM_MARK &&
                    iswprint((wint_t)character) && !disturbs_a_line((int32_t)character);
    length = readable ? length : harmless_length(at);
    if (readable) {
        utf8_encode((int32_t)character, piece);
    } else if (length > 0) {
        int used = utf8_encode(VERBATIM_MARK, piece);
        snprintf(piece + used, (size_t)(PIECE_BYTES - used), "%.*s", (int)length, at);
    } else if (*at == '\n' || *at == '\t') {
        snprintf(piece, PIECE_BYTES, "\\%c", *(*bytes)++ == '\n' ? 'n' : 't');
    } else {
        for (utf8_next(bytes); at < *bytes; at++)
            piece += snprintf(piece, sizeof "\\377", "\\%03o", (uint8_t)*at);
    }
    *bytes += length;
    return length > 0;
}

/* How a text is enclosed, and which of its characters then need a backslash. */
struct quoting {
    const char *opening, *closing, *escaped;
};

static struct display_text enclose(const char *bytes, struct quoting quoting) {
    struct display_text shown;
    char *end = stpcpy(shown.text, quoting.opening);
    while (*bytes && end < shown.text + sizeof shown.text - PIECE_BYTES - ENDING_BYTES) {
        char piece[PIECE_BYTES];
        if (take_piece(&bytes, piece) && strchr(quoting.escaped, *piece))
            *end++ = '\\';
        end = stpcpy(end, piece);
    }
    stpcpy(stpcpy(end, *bytes ? "..." : ""), quoting.closing);
    return shown;
}

struct display_text display_bytes(const char *bytes) {
    return enclose(bytes, (struct quoting){"", "", ""});
}

struct display_text display_shell_word(const char *bytes) {
    for (const char *rest = bytes; *rest;) {
        char piece[PIECE_BYTES];
        if (!take_piece(&rest, piece))
            return enclose(bytes, (struct quoting){"$'", "'", "\\'"});
    }
    static const char special[] = " !\"#$&'()*;<>?[\\]^`{|}~";
    if (strchr(bytes, '\''))
        return enclose(bytes, (struct quoting){"", "", special});
    const char *quote = !*bytes || strpbrk(bytes, special) ? "'" : "";
    return enclose(bytes, (struct quoting){quote, quote, ""});
}

struct display_text display_error(int error) {
    return display_bytes(strerror(error));
}
