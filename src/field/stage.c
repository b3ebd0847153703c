/* stage.c - a level being played on a field. */
#include "field/stage.h"

#include "base/checksum.h"
#include "field/interpreter.h"
#include "field/props.h"
#include "field/schedule.h"

_Static_assert((int)LEVEL_ENEMIES_MAX <= (int)FIELD_MAX_ACTORS, "every enemy is an actor");

void stage_start(struct stage *stage, struct field *field, const struct level *level,
                 struct stage_entry entry, struct events *events) {
    bool turns = entry.turn_based || level->pace == PACE_TURNS;
    field_start(field, &level->place, turns ? FIELD_IN_TURNS : FIELD_REAL_TIME, level->start,
                entry.rng);
    *stage = (struct stage){
        .level = level, .score = entry.score, .lives = entry.lives, .dots_left = level->dot_count};
    props_lay_out(stage, field);
    interpreter_run(stage, field, (struct happenings){.start = true}, events);
}

char stage_glyph(const struct stage *stage, struct point cell) {
    char glyph = stage->level->glyphs[cell.y][cell.x];
    int mark = level_mark_index(glyph);
    bool shown = mark == LEVEL_NO_MARK
                     ? glyph == GLYPH_DOT || glyph == GLYPH_BONUS || glyph == GLYPH_EXIT
                     : !(stage->open_doors & mark_bit(mark));
    return (char)(shown && stage->present[cell.y][cell.x] ? glyph : GLYPH_FLOOR);
}

static uint32_t add_looks(uint32_t sum, const struct actor *actor) {
    uint8_t shown[] = {(uint8_t)actor->at.x, (uint8_t)actor->at.y, actor->absent, actor->motion};
    return checksum_add(sum, shown, sizeof shown);
}

uint32_t stage_looks(const struct stage *stage, const struct field *field) {
    uint8_t health[] = {(uint8_t)stage->energy, stage_player_is_safe(stage, field)};
    uint32_t sum = checksum_add(CHECKSUM_START, health, sizeof health);
    sum = checksum_add(sum, &stage->score, sizeof stage->score);
    sum = checksum_add(sum, &stage->lives, sizeof stage->lives);
    sum = checksum_add(sum, &stage->open_doors, sizeof stage->open_doors);
    sum = checksum_add(sum, stage->present, sizeof stage->present);
    for (int i = 0; i < field->actor_count; i++)
        sum = add_looks(sum, &field->actors[i]);
    return add_looks(sum, &field->player);
}

bool stage_exit_is_open(const struct stage *stage) {
    return stage->level->goal == GOAL_EXIT ||
           (stage->level->goal == GOAL_BOTH && stage->dots_left == 0);
}

bool stage_awaits_step(const struct stage *stage, const struct field *field) {
    return !stage->stepped && !field->player.sliding;
}

static void note_enemies_underfoot(struct field *field) {
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent && point_equal(field->actors[i].at, field->player.at))
            field_add_contact(field, i);
}

/* The first enemy met does its damage, and the safety that follows covers the rest. */
static void settle_contacts(struct stage *stage, struct field *field, struct happenings happenings,
                            struct events *events) {
    note_enemies_underfoot(field);
    happenings.hit = field->contact_count > 0 && field->now > stage->safe_until;
    field->contact_count = 0;
    if (happenings.hit) {
        int mark = field->actors[field->contacts[0]].kind;
        int damage = stage->level->marks[mark].damage;
        happenings.touched = mark_bit(mark);
        stage->energy = int_max(stage->energy - damage, 0);
        events_push(events,
                    (struct event){.kind = EVENT_HIT, .amount = damage, .after = stage->energy});
        props_keep_player_safe(stage, field);
        if (stage->energy == 0)
            interpreter_lose_life(stage, field, events);
    }
    interpreter_run(stage, field, happenings, events);
}

static struct happenings pick_up(struct stage *stage, struct point cell) {
    struct happenings happenings = {0};
    uint8_t *present = &stage->present[cell.y][cell.x];
    char glyph = stage->level->glyphs[cell.y][cell.x];
    int mark = level_mark_index(glyph);
    if (*present && (glyph == GLYPH_DOT || glyph == GLYPH_BONUS)) {
        *present = false;
        interpreter_add(&stage->score, glyph == GLYPH_DOT ? STAGE_DOT_POINTS : STAGE_BONUS_POINTS);
        happenings.dots_cleared = --stage->dots_left == 0;
    } else if (*present && mark != LEVEL_NO_MARK) {
        *present = stage->level->marks[mark].kind != MARK_ITEM;
        happenings.touched = mark_bit(mark);
    }
    return happenings;
}

static void enter_cell(struct stage *stage, struct field *field, enum direction direction,
                       struct events *events) {
    field_step(field, &field->player, direction);
    note_enemies_underfoot(field);
    bool on_exit = stage_glyph(stage, field->player.at) == GLYPH_EXIT;
    struct happenings happenings = pick_up(stage, field->player.at);
    interpreter_run(stage, field, happenings, events);

    bool met = stage->level->goal == GOAL_DOTS ? happenings.dots_cleared
                                               : on_exit && stage_exit_is_open(stage);
    if (met && stage->outcome == STAGE_RUNNING)
        stage->outcome = STAGE_CLEARED;
    else if (on_exit && stage->dots_left > 0)
        events_push(events, (struct event){.kind = EVENT_EXIT_SHUT, .amount = stage->dots_left});
}

static void pass_time(struct stage *stage, struct field *field, struct events *events) {
    int time = field->pace == FIELD_IN_TURNS ? FIELD_SECOND : FIELD_TICK;
    if (stage->outcome != STAGE_RUNNING)
        return;
    schedule_advance(field, time);
    settle_contacts(stage, field, (struct happenings){.elapsed = time}, events);
}

void stage_step(struct stage *stage, struct field *field, enum direction direction,
                struct events *events) {
    enter_cell(stage, field, direction, events);
    if (field->pace == FIELD_REAL_TIME) {
        stage->stepped = true;
        if (stage->outcome == STAGE_RUNNING)
            settle_contacts(stage, field, (struct happenings){0}, events);
        return;
    }
    while (stage->outcome == STAGE_RUNNING && field_slides_on(field, &field->player))
        enter_cell(stage, field, direction, events);
    pass_time(stage, field, events);
}

void stage_wait(struct stage *stage, struct field *field, struct events *events) {
    if (!stage->stepped && field_slides_on(field, &field->player))
        enter_cell(stage, field, field->player.heading, events);
    stage->stepped = false;
    pass_time(stage, field, events);
}

/* Whether the field holds this level's ground and enemies, and the dots add up. */
static bool fits_level(const struct stage *stage, const struct field *field) {
    const struct level *level = stage->level;
    bool fits = field->pace != FIELD_MAP && field->place.width == level->place.width &&
                field->place.height == level->place.height &&
                field->actor_count == level->enemy_count;
    if (field->pace == FIELD_IN_TURNS && stage->outcome == STAGE_RUNNING)
        fits = fits && stage_awaits_step(stage, field);
    for (int i = 0; fits && i < field->actor_count; i++) {
        const struct actor *enemy = &field->actors[i];
        fits = enemy->kind < LEVEL_MARKS && level->marks[enemy->kind].cell_count > 0 &&
               level->marks[enemy->kind].kind == MARK_ENEMY && enemy->motion <= MOTION_STILL;
    }
    int dots = 0;
    for (int y = 0; y < level->place.height; y++) {
        for (int x = 0; x < level->place.width; x++) {
            char glyph = stage_glyph(stage, (struct point){x, y});
            dots += glyph == GLYPH_DOT || glyph == GLYPH_BONUS;
        }
    }
    return fits && dots == stage->dots_left;
}

void stage_codec(struct codec *codec, struct stage *stage, const struct field *field) {
    const struct level *level = stage->level;
    codec_u8(codec, &stage->outcome, STAGE_RUNNING, STAGE_LOST);
    codec_bool(codec, &stage->stepped);
    codec_int(codec, &stage->score, -STAGE_SUM_MAX, STAGE_SUM_MAX);
    codec_int(codec, &stage->dots_left, 0, level->dot_count);
    codec_int(codec, &stage->lives, stage->outcome == STAGE_RUNNING, STAGE_LIVES_MAX);
    codec_int(codec, &stage->energy, 0, STAGE_FULL_ENERGY);
    codec_i64(codec, &stage->safe_until, 0, INT64_MAX);
    codec_u64(codec, &stage->open_doors);
    for (int i = 0; i < level->counter_count; i++)
        codec_int(codec, &stage->counters[i], -STAGE_SUM_MAX, STAGE_SUM_MAX);
    codec_block(codec, stage->spent, (size_t)level->rule_count, true);
    for (int y = 0; y < level->place.height; y++)
        codec_block(codec, stage->present[y], (size_t)level->place.width, true);
    if (codec_is_reading(codec))
        codec_require(codec, fits_level(stage, field));
}
