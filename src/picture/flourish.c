/* flourish.c - the sparks that show a move, or something that befalls a creature. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/flourish.h"

#include "base/arith.h"
#include "base/rng.h"
#include "dex/types.h"

/* Times are thousandths. A spark lives for this much of its flourish, and they set off in turn. */
enum { WHOLE = 1000, LIFE = 520, SPARKS_PER_RING = 16 };

/* What tells a spark from its fellows. */
struct lot {
    int index;
    int across, along; /* each from -100 to 100 */
};

/* Near enough to 100 times the sine, where WHOLE is a turn. */
static int wave(int turn) {
    int half = (turn % WHOLE + WHOLE) % WHOLE * 2, along = half % WHOLE;
    return (half < WHOLE ? 1 : -1) * along * (WHOLE - along) / 2500;
}

static struct joint between(const struct flight *flight, int age) {
    return (struct joint){flight->from.x + (flight->to.x - flight->from.x) * age / WHOLE,
                          flight->from.y + (flight->to.y - flight->from.y) * age / WHOLE,
                          flight->to.radius};
}

/* In hundredths of a creature's radius. */
static struct joint beside(struct joint centre, int x, int y) {
    return joint_placed((struct joint){x, y, 100}, centre);
}

static struct joint around(struct joint centre, int turn, int reach) {
    return beside(centre, wave(turn + WHOLE / 4) * reach / 100, wave(turn) * reach / 100);
}

static struct joint path_beam(const struct flight *flight, struct lot lot, int age) {
    return beside(between(flight, age), 0, lot.across / 8);
}

static struct joint path_stream(const struct flight *flight, struct lot lot, int age) {
    return beside(between(flight, age), 0, lot.across * age / (2 * WHOLE) + wave(2 * age) / 8);
}

static struct joint path_flutter(const struct flight *flight, struct lot lot, int age) {
    return beside(between(flight, age), 0, lot.across / 3 + wave(2 * age + 5 * lot.along) / 2);
}

static struct joint path_lob(const struct flight *flight, struct lot lot, int age) {
    return beside(between(flight, age), lot.along * age / (3 * WHOLE),
                  wave(age / 2) * (80 + lot.across / 6) / 100);
}

static struct joint path_rings(const struct flight *flight, struct lot lot, int age) {
    int turn = WHOLE * lot.index / SPARKS_PER_RING, reach = 30 + 70 * age / WHOLE;
    return beside(between(flight, age), wave(turn + WHOLE / 4) * reach / 250,
                  wave(turn) * reach / 100);
}

static struct joint path_fall(const struct flight *flight, struct lot lot, int age) {
    struct joint at = beside(flight->to, lot.across, -60);
    at.y = flight->sky + (at.y - flight->sky) * (age * age / WHOLE) / WHOLE;
    return at;
}

static struct joint path_bolt(const struct flight *flight, struct lot lot, int age) {
    int fork = lot.index % 3 - 1, zigzag = (age * 3 + 300 * (fork + 1)) % WHOLE;
    zigzag = int_min(zigzag, WHOLE - zigzag) / 7 - 35;
    struct joint at = beside(flight->to, zigzag + fork * (WHOLE - age) / 7, -70);
    at.y = flight->sky + (at.y - flight->sky) * age / WHOLE;
    return at;
}

static struct joint path_rise(const struct flight *flight, struct lot lot, int age) {
    return beside(flight->to, lot.across, -80 + lot.along / 4 + 170 * age / WHOLE);
}

static struct joint path_erupt(const struct flight *flight, struct lot lot, int age) {
    return beside(flight->to, lot.across * (600 + age) / WHOLE,
                  -100 + wave(age / 2) * (120 + lot.along / 2) / 100);
}

static struct joint path_swirl(const struct flight *flight, struct lot lot, int age) {
    return beside(flight->to, wave(2 * age + 3 * lot.along) * (70 + age / 20) / 100,
                  -80 + 170 * age / WHOLE);
}

static struct joint path_burst(const struct flight *flight, struct lot lot, int age) {
    return around(flight->to, 382 * lot.index, 15 + (120 + lot.along / 4) * age / WHOLE);
}

static struct joint path_close_in(const struct flight *flight, struct lot lot, int age) {
    return around(flight->to, 382 * lot.index, 150 - 130 * age / WHOLE);
}

static struct joint path_slash(const struct flight *flight, struct lot lot, int age) {
    return beside(flight->to, 30 + 45 * lot.index - 150 * age / WHOLE, 90 - 180 * age / WHOLE);
}

static const struct flourish {
    struct joint (*path)(const struct flight *flight, struct lot lot, int age);
    int count;
    int size;  /* in hundredths of a creature's radius */
    int trail; /* how much of its path a spark covers at once */
    enum coat coats[2];
    enum style style;
    char glyphs[4];
} flourishes[FLOURISH_COUNT] = {
#define FLOURISH(id, path, count, size, trail, coat, other_coat, style, glyphs)                    \
    [FLOURISH_##id] = {path_##path,   count, size, trail, {COAT_##coat, COAT_##other_coat},        \
                       STYLE_##style, glyphs},
#include "picture/flourishes.def"
#undef FLOURISH
};

enum flourish_id flourish_of_type(int type) {
    static const enum flourish_id ids[TYPE_COUNT] = {
#define TYPE(id, ...) [TYPE_##id] = FLOURISH_##id,
#include "data/dex/types.def"
#undef TYPE
    };
    return ids[type >= 0 && type < TYPE_COUNT ? type : TYPE_NORMAL];
}

int flourish_sparks(enum flourish_id id, struct flight flight, int permille,
                    struct spark out[SPARKS_MAX]) {
    const struct flourish *flourish = &flourishes[id];
    int together = flourish->path == path_rings ? SPARKS_PER_RING : 1, count = 0;
    struct rng rng = {id};
    for (int i = 0; i < int_min(flourish->count, SPARKS_MAX); i++) {
        struct lot lot = {.index = i, .across = rng_between(&rng, -100, 100)};
        lot.along = rng_between(&rng, -100, 100);
        int start = (WHOLE - LIFE) * (i - i % together) / (flourish->count - together);
        int age = (permille - start) * WHOLE / LIFE;
        if (age < 0 || age > WHOLE)
            continue;
        struct joint head = flourish->path(&flight, lot, age);
        struct joint tail = flourish->path(&flight, lot, int_max(age - flourish->trail, 0));
        head.radius = flight.to.radius * flourish->size * (100 + lot.along / 4) / 10000;
        tail.radius = head.radius / 2;
        out[count++] = (struct spark){{PART_LIMB, (int)flourish->coats[i % 3 == 2], {head, tail}},
                                      flourish->style,
                                      flourish->glyphs[i % 3]};
    }
    return count;
}
