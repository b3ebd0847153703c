/* map_text.c - the map at the top of a level file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/map_text.h"

#include "base/utf8.h"
#include "syntax/source.h"
#include "syntax/word.h"

#include <string.h>

#define BLANKS " \t"

enum { SEPARATOR_DASHES = 3 };

struct line {
    const char *text;
    const char *end; /* before any trailing blanks */
    int number;
};

struct artist {
    struct map_text *map_text;
    struct level *level;
    int rows; /* so far, blank ones too, from the first that is not */
    int start_count;
    bool too_wide;
    struct diag *diag;
};

static const char *skip_blanks(const char *text) { return text + strspn(text, BLANKS); }

static bool is_dash(int32_t character) {
    return character == '-' || (character >= 0x2010 && character <= 0x2015);
}

static bool is_only_dashes(struct line line) {
    const char *at = skip_blanks(line.text);
    if (at >= line.end)
        return false;
    while (at < line.end)
        if (!is_dash(utf8_next(&at)))
            return false;
    return true;
}

static bool is_separator(struct line line) {
    const char *at = skip_blanks(line.text);
    size_t dashes = strspn(at, "-");
    return dashes >= SEPARATOR_DASHES && at + dashes == line.end;
}

/* A word, a sign and a value, which no row of marks and ice can be mistaken for. */
static bool is_setting(struct line line) {
    const char *name = skip_blanks(line.text), *at = name;
    while (word_is_letter(*at))
        at++;
    bool named = at - name > 1;
    at = skip_blanks(at);
    if (!named || (*at != '=' && *at != ':'))
        return false;
    at = skip_blanks(at + 1);
    return *at == '"' || *at == '{' || *at == '(' || word_is_digit(*at);
}

static void place_start(struct artist *artist, struct point cell, int line) {
    if (artist->start_count++ == 0)
        artist->level->start = cell;
    else
        diag_error(artist->diag, line, cell.x + 1,
                   N_("this is a second start '@'; the first is on line %d"),
                   artist->map_text->row_lines[artist->level->start.y]);
}

static bool place_glyph(struct artist *artist, struct point cell, char glyph, int line) {
    struct level *level = artist->level;
    enum terrain ground = TERRAIN_FLOOR;
    int mark = level_mark_index(glyph);
    if (glyph == GLYPH_WALL || glyph == GLYPH_ROCK)
        ground = TERRAIN_WALL;
    else if (glyph == GLYPH_ICE)
        ground = TERRAIN_ICE;
    else if (glyph == GLYPH_WATER)
        ground = TERRAIN_WATER;
    else if (glyph == GLYPH_DOT || glyph == GLYPH_BONUS)
        level->dot_count++;
    else if (glyph == GLYPH_EXIT)
        artist->map_text->exit_count++;
    else if (glyph == GLYPH_START)
        place_start(artist, cell, line);
    else if (glyph == '_' || glyph == GLYPH_FLOOR)
        glyph = GLYPH_FLOOR;
    else if (mark == LEVEL_NO_MARK)
        return false;
    else if (level->marks[mark].cell_count++ == 0)
        level->marks[mark].first = cell;
    level->glyphs[cell.y][cell.x] = glyph;
    level->place.ground[cell.y][cell.x] = (uint8_t)ground;
    return true;
}

static void report_glyph(int32_t character, int line, int column, struct diag *diag) {
    char encoded[UTF8_MAX_BYTES + 1];
    utf8_encode(character, encoded);
    if (character == '\t')
        diag_error(diag, line, column, N_("a tab in the map has no fixed width; use spaces"));
    else if (character != SOURCE_REPLACEMENT || diag->error_count == 0)
        diag_error(diag, line, column,
                   N_("unknown glyph '%s' (U+%04X); a map is made of letters, spaces and %s"),
                   word_excerpt(encoded).text, (unsigned)character, "# % _ @ . * > = ~");
}

static void read_row(struct artist *artist, struct line line) {
    struct place *place = &artist->level->place;
    struct point cell = {0, artist->rows};
    artist->map_text->row_lines[cell.y] = line.number;
    place->height = cell.y + 1;

    const char *at = line.text;
    for (int32_t previous = 0; at < line.end && cell.x < GRID_WIDTH; cell.x++) {
        int32_t character = utf8_next(&at);
        bool known = character <= '~' && place_glyph(artist, cell, (char)character, line.number);
        if (!known && character != previous)
            report_glyph(character, line.number, cell.x + 1, artist->diag);
        previous = character;
    }
    place->width = int_max(place->width, cell.x);
    if (at < line.end && !artist->too_wide) {
        diag_error(artist->diag, line.number, GRID_WIDTH + 1,
                   N_("the map is too wide: the limit is %d columns"), GRID_WIDTH);
        artist->too_wide = true;
        artist->map_text->complete = false;
    }
}

static void read_line(struct artist *artist, struct line line) {
    bool blank = line.end == line.text;
    if (*skip_blanks(line.text) == ';' || (blank && artist->rows == 0))
        return;
    if (!blank && artist->rows < GRID_HEIGHT) {
        read_row(artist, line);
    } else if (!blank && artist->level->place.height <= GRID_HEIGHT) {
        diag_error(artist->diag, line.number, 1, N_("the map is too tall: the limit is %d rows"),
                   GRID_HEIGHT);
        artist->level->place.height = GRID_HEIGHT + 1;
        artist->map_text->complete = false;
    }
    artist->rows++;
}

static void read_lines(struct artist *artist) {
    const char *text = artist->level->source;
    int number = 1;
    for (bool in_map = true; in_map && *text; number++) {
        size_t length = strcspn(text, "\n");
        struct line line = {text, text + length, number};
        while (line.end > line.text && strchr(BLANKS, line.end[-1]))
            line.end--;
        bool script_starts = is_setting(line);
        in_map = !script_starts && !is_only_dashes(line);
        if (in_map)
            read_line(artist, line);
        else if (!is_separator(line))
            diag_error(artist->diag, number, 1,
                       N_("a line of three dashes, ---, must come between the map and the script"));
        if (script_starts)
            break;
        text += length + (text[length] == '\n');
    }
    artist->map_text->script = text;
    artist->map_text->script_line = number;
}

void map_text_read(struct map_text *map_text, struct level *level, struct diag *diag) {
    *map_text = (struct map_text){.row_lines = {1}, .complete = true};
    memset(level->glyphs, GLYPH_FLOOR, sizeof level->glyphs);
    memset(level->place.ground, TERRAIN_FLOOR, sizeof level->place.ground);
    level->place.tight_corners = true;

    struct artist artist = {.map_text = map_text, .level = level, .diag = diag};
    read_lines(&artist);
    level->place.height = int_min(level->place.height, GRID_HEIGHT);
    if (level->place.height == 0) {
        diag_error(diag, 1, 0,
                   N_("there is no map: a level starts with one, with '@' as the start"));
        map_text->complete = false;
    } else if (artist.start_count == 0 && map_text->complete) {
        diag_error(diag, map_text->row_lines[0], 1,
                   N_("the map has no start; put '@' where the player begins"));
    }
}
