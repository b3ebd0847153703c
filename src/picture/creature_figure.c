/* creature_figure.c - a species as a painted figure, from its body shape, types and family. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/creature_figure.h"

#include "base/arith.h"
#include "base/rng.h"
#include "dex/species.h"
#include "picture/face.h"
#include "picture/figure.h"

enum { PARTS_MAX = 64, FACES_MAX = 3 };
/* Below the first height there are no pixels to spare for a small form to be smaller, and below the
 * second none for lines within the figure. */
enum { LEAST_HEIGHT = 16, LEAST_EDGED_HEIGHT = 24 };
enum { CRAMPED_HEAD_PERCENT = 130 };
/* The lists are in whole numbers, so they are put together this much larger. */
enum { DRAFT_SIZE = 1000 };

/* The words of the two tables, beside those of figure.h. */
enum { SKIN = COAT_COUNT, BELLY, TRIM, IVORY = COAT_CREAM, GOLD = COAT_YELLOW, PANE = COAT_WHITE };
enum { OLDER = PAINT_FIRST_FREE, ELDEST = OLDER << 1 };
enum socket {
    SOCKET_HEAD = PART_FIRST_FREE,
    SOCKET_BIRD_HEAD,
    SOCKET_BUG_HEAD,
    SOCKET_EARS,
    SOCKET_SNOUT,
    SOCKET_MARKS,
    SOCKET_CREST,
    SOCKET_BACK,
    SOCKET_TAIL,
    SOCKET_FACE,
    SOCKET_EYES, /* a face without a mouth */
};
/* clang-format off */
#define SOCKET(kind, x, y, size) {SOCKET_##kind, 0, {{(x), (y), (size)}}}
#define SKINS(first, second, third) {COAT_##first, COAT_##second, COAT_##third}
/* clang-format on */

static const struct part *const bodies[] = {
#define BODY(shape, ...) [SHAPE_##shape] = PARTS(__VA_ARGS__),
#include "picture/bodies.def"
#undef BODY
};

static const struct choice {
    int socket;
    const struct part *parts;
} choices[] = {
#define CHOICE(kind, ...) {SOCKET_##kind, PARTS(__VA_ARGS__)},
#include "picture/features.def"
#undef CHOICE
};

static const struct livery {
    int trim, skins[3];
    const struct part *crest, *back, *tail;
} liveries[TYPE_COUNT] = {
#define LIVERY(type, trim, skins, ...) [TYPE_##type] = {COAT_##trim, SKINS skins, __VA_ARGS__},
#include "picture/liveries.def"
#undef LIVERY
};

static const struct build {
    int height_percent, head_percent;
    int missing; /* the marks of the parts that it lacks */
    enum eyes eyes;
} builds[] = {
    [STATURE_SMALL] = {68, 122, OLDER | ELDEST, EYES_WIDE},
    [STATURE_MIDDLE] = {84, 108, ELDEST, EYES_WIDE},
    [STATURE_GROWN] = {100, 96, 0, EYES_FIERCE},
};

/* A species, with every socket filled. */
struct draft {
    struct physique physique;
    struct build build;
    const struct livery *first, *second;
    int part_count, face_count;
    struct part parts[PARTS_MAX], faces[FACES_MAX];
};

/* In a few pixels every form needs a large head and little else, or it has no face. */
static struct build build_of(enum stature stature, int most_height) {
    struct build build = builds[stature];
    if (most_height >= LEAST_EDGED_HEIGHT)
        return build;
    return (struct build){build.height_percent, CRAMPED_HEAD_PERCENT, build.missing | ELDEST,
                          EYES_WIDE};
}

/* The same for a whole family, and unrelated from one `topic` to the next. */
static int family_pick(const struct draft *draft, int topic, int count) {
    struct rng rng = {(uint64_t)(draft->physique.family * SPECIES_COUNT + topic)};
    return rng_below(&rng, count);
}

static int coat_of(const struct draft *draft, int coat) {
    int skin = draft->first->skins[family_pick(draft, SKIN, COUNT_OF(draft->first->skins))];
    int trim = draft->second->trim == skin ? draft->first->trim : draft->second->trim;
    int belly = skin == COAT_CREAM ? COAT_WHITE : COAT_CREAM;
    return coat == SKIN ? skin : coat == TRIM ? trim : coat == BELLY ? belly : coat;
}

static const struct part *filling(const struct draft *draft, int socket) {
    if (socket == SOCKET_CREST)
        return draft->first->crest;
    if (socket == SOCKET_BACK || socket == SOCKET_TAIL)
        return socket == SOCKET_BACK ? draft->second->back : draft->second->tail;
    int first = 0, count = 0;
    for (int i = COUNT_OF(choices) - 1; i >= 0; i--)
        if (choices[i].socket == socket) {
            first = i;
            count++;
        }
    return choices[first + family_pick(draft, socket, count)].parts;
}

static void add_part(struct draft *draft, struct part part) {
    int coat = part.paint & PAINT_COAT;
    part.paint += coat_of(draft, coat) - coat;
    for (int i = 0; i < 2 && part.kind == PART_LIMB && draft->physique.sturdy; i++)
        part.joints[i].radius += part.joints[i].radius / 6;
    if (draft->part_count < PARTS_MAX)
        draft->parts[draft->part_count++] = part;
}

/* NOLINTNEXTLINE(misc-no-recursion): a head has sockets, but what fills those has none. */
static void add_parts(struct draft *draft, const struct part *parts, struct joint place) {
    const struct build *build = &draft->build;
    for (; parts->kind != PART_END; parts++) {
        if (parts->paint & build->missing)
            continue;
        struct part part = part_placed(*parts, place);
        if (part.kind >= SOCKET_HEAD && part.kind <= SOCKET_BUG_HEAD)
            part.joints[0].radius = part.joints[0].radius * build->head_percent / 100;
        if (part.kind < PART_FIRST_FREE)
            add_part(draft, part);
        else if (part.kind < SOCKET_FACE)
            add_parts(draft, filling(draft, part.kind), part.joints[0]);
        else if (draft->face_count < FACES_MAX)
            draft->faces[draft->face_count++] = part;
    }
}

/* Where it fills that room, but for a pixel all round. */
static struct joint place_within(const struct draft *draft, int width, int height) {
    struct bounds bounds = BOUNDS_EMPTY;
    for (int i = 0; i < draft->part_count; i++)
        if (!(draft->parts[i].paint & PATCH))
            bounds_take_in(&bounds, &draft->parts[i]);
    int size = int_min(100 * SUBPIXELS * (width - 2) / (bounds.right - bounds.left),
                       100 * SUBPIXELS * (height - 2) / (bounds.top - bounds.bottom));
    size = int_max(size, 0);
    return (struct joint){SUBPIXELS - bounds.left * size / 100,
                          SUBPIXELS - bounds.bottom * size / 100, size};
}

static void paint(struct pixmap *pixmap, const struct draft *draft, enum art_pose pose) {
    struct joint place = place_within(draft, pixmap->width, pixmap->height);
    for (int i = 0; i < draft->part_count; i++) {
        struct part part = part_placed(draft->parts[i], place);
        if (pixmap->height < LEAST_EDGED_HEIGHT)
            part.paint &= ~EDGED;
        part_paint(pixmap, &part);
    }
    int32_t outline = coat_colour(coat_of(draft, SKIN), TONE_OUTLINE);
    for (int i = 0; i < draft->face_count; i++) {
        struct face face = {.eyes = pose == POSE_USUAL ? draft->build.eyes : EYES_SHUT,
                            .has_mouth = draft->faces[i].kind == SOCKET_FACE,
                            .line_colour = outline};
        face_paint(pixmap, face, joint_placed(draft->faces[i].joints[0], place));
    }
    pixmap_outline(pixmap, outline);
}

struct pixmap creature_figure(int species, enum art_pose pose, int most_width, int most_height) {
    const uint8_t *types = species_table[species].types;
    struct draft draft = {.physique = physique_of(species),
                          .first = &liveries[types[0]],
                          .second = &liveries[types[types[1] != TYPE_NONE]]};
    draft.build = build_of(draft.physique.stature, most_height);
    add_parts(&draft, bodies[species_table[species].shape], (struct joint){0, 0, DRAFT_SIZE});

    int percent = draft.build.height_percent;
    struct pixmap room =
        pixmap_new(int_min(int_max(most_width * percent / 100, 3 * LEAST_HEIGHT / 2), most_width),
                   int_min(int_max(most_height * percent / 100, LEAST_HEIGHT), most_height));
    paint(&room, &draft, pose);
    struct pixmap figure = pixmap_trimmed(&room);
    pixmap_free(&room);
    return figure;
}
