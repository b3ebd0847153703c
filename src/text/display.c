/* display.c - UTF-8 text as the user's terminal can safely show it. */
#include "text/display.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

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

struct display_glyph display_next(const char **text) {
    int32_t character = utf8_next(text);
    if (character >= ' ' && character <= '~')
        return (struct display_glyph){{(wchar_t)character}, 1};

    int columns = utf8_is_control(character) ? -1 : wcwidth((wchar_t)character);
    char encoded[MB_LEN_MAX];
    mbstate_t state = {0};
    if (columns >= 0 && wcrtomb(encoded, (wchar_t)character, &state) != (size_t)-1)
        return (struct display_glyph){{(wchar_t)character}, columns};

    struct display_glyph glyph = {0};
    for (const wchar_t *plain = stand_in((wchar_t)character); *plain; plain++)
        glyph.characters[glyph.columns++] = *plain;
    return glyph;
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

static void put_text(FILE *stream, const char *text) {
    while (*text) {
        if (*text == '\n' || *text == '\t' || (*text >= ' ' && *text <= '~'))
            putc(*text++, stream);
        else
            fprintf(stream, "%ls", display_next(&text).characters);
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
    put_text(stream, text);
    free(text);
}
