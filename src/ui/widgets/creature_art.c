/* creature_art.c - a species as coloured character art, from its body shape and types. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/creature_art.h"

#include "base/arith.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/pixels.h"

#include <string.h>

static const struct sprite {
    enum body_shape shape;
    enum stature stature;
    const char *rows[ART_ROWS + 1];
} sprites[] = {
#define SPRITE(shape, stature, ...) {SHAPE_##shape, STATURE_##stature, {__VA_ARGS__}},
#include "ui/widgets/sprites.def"
#undef SPRITE
};

static const struct emblem {
    const char *crest, *markings;
    char tail, aura;
} emblems[TYPE_COUNT] = {
    [TYPE_NORMAL] = {" ,,", ".:\"", '@', ' '},  [TYPE_FIRE] = {"()(", "^*:", '&', '\''},
    [TYPE_WATER] = {".o'", "~=.", '}', 'o'},    [TYPE_ELECTRIC] = {"\\z/", "z=:", 'Z', '*'},
    [TYPE_GRASS] = {"\\|/", "\"*,", '%', ','},  [TYPE_ICE] = {"^A^", "*+:", '*', '*'},
    [TYPE_FIGHTING] = {"_n_", "=x#", 'O', '-'}, [TYPE_POISON] = {"o.O", "%*:", 'V', 'o'},
    [TYPE_GROUND] = {"_^_", ":=#", 'n', '.'},   [TYPE_FLYING] = {"///", "~,=", '=', '~'},
    [TYPE_PSYCHIC] = {"(*)", "+:*", '*', '+'},  [TYPE_BUG] = {"q p", "=#:", 'V', '.'},
    [TYPE_ROCK] = {"/^\\", "#%x", '#', '.'},    [TYPE_GHOST] = {"~ ~", "~:;", 'S', '~'},
    [TYPE_DRAGON] = {"\\v/", "^=#", 'A', '\''}, [TYPE_DARK] = {"\\_/", "#x;", 'Y', ':'},
    [TYPE_STEEL] = {"[+]", "=+#", 'X', '+'},
};

struct figure {
    struct cell {
        char glyph; /* 0 where nothing is drawn */
        enum style style;
    } cells[ART_ROWS][ART_COLUMNS];
};

/* What tells one species from others of its shape. */
struct features {
    const struct emblem *emblem;
    enum style body, accent, trim;
    char eye, mouth, ear, marking;
    bool winged;
};

/* NULL if the shape has no such stature. */
static const struct sprite *find_sprite(int species, enum stature stature) {
    bool sturdy = physique_of(species).sturdy;
    const struct sprite *found = NULL;
    for (int i = 0; i < COUNT_OF(sprites); i++)
        if (sprites[i].shape == species_table[species].shape && sprites[i].stature == stature &&
            (sturdy || !found))
            found = &sprites[i];
    return found;
}

/* Every shape has a small and a grown form, and only the common ones a middle one. */
static const struct sprite *sprite_of(int species) {
    struct physique physique = physique_of(species);
    const struct sprite *sprite = find_sprite(species, physique.stature);
    return sprite ? sprite : find_sprite(species, physique.young ? STATURE_SMALL : STATURE_GROWN);
}

static char pick(const char *glyphs, int number) { return glyphs[(size_t)number % strlen(glyphs)]; }

static struct features features_of(int species, enum art_pose pose) {
    static const char *const eyes[] = {
        [POSE_USUAL] = "oOo^o@O", [POSE_HURT] = ">", [POSE_ASLEEP] = "-", [POSE_FAINTED] = "x"};
    const uint8_t *types = species_table[species].types;
    int second = types[1] == TYPE_NONE ? types[0] : types[1];
    int family = physique_of(species).family;
    return (struct features){
        .emblem = &emblems[types[0] == TYPE_NORMAL ? second : types[0]],
        .body = card_type_style(types[0]),
        .accent = card_type_style(second),
        .trim = second == types[0] ? STYLE_TEXT : card_type_style(second),
        .eye = pick(eyes[pose], species),
        .mouth = pick("wvu", family),
        .ear = pick("^nA^,", family / 2),
        .marking = pick(emblems[second].markings, species),
        .winged = species_has_type(species, TYPE_FLYING),
    };
}

static void put(struct figure *figure, int x, int y, char glyph, enum style style) {
    if (glyph != ' ' && x >= 0 && x < ART_COLUMNS && y >= 0 && y < ART_ROWS &&
        !figure->cells[y][x].glyph)
        figure->cells[y][x] = (struct cell){glyph, style};
}

static void put_text(struct figure *figure, int x, int y, const char *text, enum style style) {
    for (; *text; text++)
        put(figure, x++, y, *text, style);
}

static void put_row(struct figure *figure, int left, int y, const char *row,
                    const struct features *features) {
    for (int i = 0; row[i]; i++) {
        int x = left + i;
        if (row[i] == 'C') {
            put_text(figure, x, y, features->emblem->crest, features->trim);
            i += 2;
        } else if (row[i] == 'E') {
            put(figure, x, y, features->eye, STYLE_EYE);
        } else if (row[i] == 'U') {
            put(figure, x, y, features->mouth, STYLE_TEXT);
        } else if (row[i] == 'A') {
            put(figure, x, y, features->ear, features->body);
        } else if (row[i] == 'M') {
            put(figure, x, y, features->marking, features->accent);
        } else if (row[i] == 'T') {
            put(figure, x, y, features->emblem->tail, features->trim);
        } else if (row[i] != 'W') {
            put(figure, x, y, row[i], features->body);
        }
    }
}

static void put_wing(struct figure *figure, int x, int y, enum style style) {
    put_text(figure, x + 1, y - 1, "_.--.,", style);
    put_text(figure, x, y, "/ /////", style);
}

/* Specks that float beside the body, never inside its outline. */
static void put_aura(struct figure *figure, int species, char glyph, enum style style) {
    for (int y = species % 2; y < ART_ROWS - 1; y += 2) {
        int first = 0, last = ART_COLUMNS - 1;
        while (first < last && !figure->cells[y][first].glyph)
            first++;
        while (last > first && !figure->cells[y][last].glyph)
            last--;
        put(figure, first - 2 - (species + y) % 3, y, glyph, style);
        put(figure, last + 2 + (species + y + 1) % 3, y, glyph, style);
    }
}

static void compose(struct figure *figure, int species, enum art_pose pose) {
    const struct sprite *sprite = sprite_of(species);
    struct features features = features_of(species, pose);
    int height = 0, width = 0;
    for (; sprite->rows[height]; height++)
        width = int_max(width, (int)strlen(sprite->rows[height]));
    int left = (ART_COLUMNS - width) / 2, top = ART_ROWS - height;

    for (int y = 0; y < height; y++)
        put_row(figure, left, top + y, sprite->rows[y], &features);
    for (int y = 0; y < height && features.winged; y++) {
        const char *wing = strchr(sprite->rows[y], 'W');
        if (wing)
            put_wing(figure, left + (int)(wing - sprite->rows[y]), top + y, features.accent);
    }
    if (physique_of(species).mighty && pose == POSE_USUAL)
        put_aura(figure, species, species_table[species].legendary ? '*' : features.emblem->aura,
                 features.accent);
}

static char mirrored(char glyph) {
    static const char pairs[] = "/\\()<>[]{}`'qp";
    const char *found = strchr(pairs, glyph);
    if (!found)
        return glyph;
    return pairs[(found - pairs) ^ 1];
}

static bool is_species(int species) { return species > SPECIES_NONE && species < SPECIES_COUNT; }

void art_draw_letters(struct canvas *canvas, struct area area, int left, int species,
                      bool facing_right, enum art_pose pose) {
    if (canvas->without_art || !is_species(species))
        return;
    struct figure figure = {0};
    compose(&figure, species, pose);
    for (int y = int_max(ART_ROWS - area.rows, 0); y < ART_ROWS; y++)
        for (int x = 0; x < ART_COLUMNS; x++) {
            struct cell cell = figure.cells[y][facing_right ? ART_COLUMNS - 1 - x : x];
            int column = left + x;
            if (!cell.glyph || column < 0 || column >= area.columns)
                continue;
            if (facing_right)
                cell.glyph = mirrored(cell.glyph);
            canvas_fill(canvas,
                        (struct area){area.x + column, area.y + area.rows - ART_ROWS + y, 1, 1},
                        pose == POSE_FAINTED ? STYLE_BEATEN
                        : pose == POSE_HURT  ? STYLE_DANGER
                                             : cell.style,
                        cell.glyph);
        }
}

void art_draw_posed(struct canvas *canvas, struct area area, int species, bool facing_right,
                    enum art_pose pose) {
    if (!pixels_are_shown(canvas) || !is_species(species) || area_is_empty(area)) {
        art_draw_letters(canvas, area, (area.columns - ART_COLUMNS) / 2, species, facing_right,
                         pose);
        return;
    }
    struct pixmap picture =
        pixels_of_species(canvas, species, pose, area.columns, area.rows * PIXELS_PER_ROW);
    if (facing_right)
        pixmap_mirror(&picture);
    pixels_draw(canvas, area, &picture);
    pixmap_free(&picture);
}

void art_draw(struct canvas *canvas, struct area area, int species, bool facing_right) {
    art_draw_posed(canvas, area, species, facing_right, POSE_USUAL);
}
