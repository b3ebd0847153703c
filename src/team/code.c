/* code.c - a team as one word that can be sent in a message. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/code.h"

#include "base/checksum.h"
#include "dex/forms.h"
#include "syntax/word.h"

#include <stdio.h>

#define PREFIX "PRC1-"

/* Crockford's, which leaves out the letters that are misread. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { DIGIT_BITS = 5, ENTRY_DIGITS = 34, CHECK_DIGITS = 7, PREFIX_LENGTH = sizeof PREFIX - 1 };
_Static_assert(PREFIX_LENGTH + PARTY_MAX * ENTRY_DIGITS + CHECK_DIGITS <= TEAM_CODE_MAX,
               "a code must fit in a short message");

/* The values of an entry's digits, read or written a bit at a time. */
struct bits {
    uint8_t digits[ENTRY_DIGITS];
    int position;
    bool reading, failed;
};

static int bits_field(struct bits *bits, int value, int width, int low, int high) {
    int found = 0;
    for (int bit = width - 1; bit >= 0; bit--, bits->position++) {
        uint8_t *digit = &bits->digits[bits->position / DIGIT_BITS];
        int shift = DIGIT_BITS - 1 - bits->position % DIGIT_BITS;
        if (!bits->reading)
            *digit |= (uint8_t)((value >> bit & 1) << shift);
        found |= (*digit >> shift & 1) << bit;
    }
    bits->failed |= found < low || found > high;
    return int_clamp(found, low, high);
}

static void bits_u8(struct bits *bits, uint8_t *value, int width, int low, int high) {
    *value = (uint8_t)bits_field(bits, *value, width, low, high);
}

static void bits_u16(struct bits *bits, uint16_t *value, int width, int low, int high) {
    *value = (uint16_t)bits_field(bits, *value, width, low, high);
}

/* Serves for both directions, as a codec does. Codes have been released, so this never changes. */
static void entry_bits(struct bits *bits, struct team_entry *entry) {
    struct creature *creature = &entry->creature;
    bits_u16(bits, &creature->species, 9, 1, SPECIES_COUNT - 1);
    bits_u8(bits, &creature->form, 4, 0, FORM_ID_COUNT - 1);
    bits_u8(bits, &creature->level, 7, 1, CREATURE_LEVEL_MAX);
    bits_u8(bits, &creature->item, 8, 0, ITEM_COUNT - 1);
    bits_u8(bits, &creature->ability, 7, 0, ABILITY_COUNT - 1);
    bits_u8(bits, &creature->nature, 5, 0, NATURE_COUNT - 1);
    bits_u8(bits, &creature->gender, 2, GENDER_NONE, GENDER_FEMALE);
    bits_u8(bits, &creature->friendship, 8, 0, FRIENDSHIP_MAX);
    bits_u8(bits, &creature->hidden_type, 5, 0, TYPE_COUNT - 1);
    entry->shiny = bits_field(bits, entry->shiny, 1, 0, 1);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        bits_u16(bits, &creature->moves[slot], 9, 0, MOVE_COUNT - 1);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        bits_u8(bits, &creature->ivs[stat], 5, 0, IV_MAX);
        bits_u8(bits, &creature->evs[stat], 8, 0, EV_MAX);
    }
    bits->failed |= !form_suits(creature->form, creature->species);
    bits->failed |= creature->item && item_table[creature->item].kind != ITEM_KIND_HELD;
}

struct team_code team_code_write(const struct team_sheet *sheet) {
    struct team_code code = {PREFIX};
    size_t length = PREFIX_LENGTH;
    for (int i = 0; i < sheet->count; i++) {
        struct bits bits = {0};
        struct team_entry entry = sheet->entries[i];
        entry_bits(&bits, &entry);
        for (int digit = 0; digit < ENTRY_DIGITS; digit++)
            code.text[length++] = digits[bits.digits[digit]];
    }
    uint32_t check = checksum_add(CHECKSUM_START, code.text, length);
    for (int digit = CHECK_DIGITS - 1; digit >= 0; digit--)
        code.text[length++] = digits[check >> digit * DIGIT_BITS & ((1 << DIGIT_BITS) - 1)];
    return code;
}

/* In upper case and without what mail and chats add. False if there is more than a code's worth. */
static bool gather(const char *text, size_t length, struct team_code *code) {
    *code = (struct team_code){""};
    size_t count = 0;
    for (size_t i = 0; i < length && text[i]; i++) {
        if (strchr(" \t\r\n>=`\xc2\xa0", text[i]))
            continue;
        if (count == TEAM_CODE_MAX)
            return false;
        code->text[count++] =
            (char)(text[i] >= 'a' && text[i] <= 'z' ? text[i] - 'a' + 'A' : text[i]);
    }
    return true;
}

/* Of any version. */
static bool has_prefix(const struct team_code *code) {
    const char *version = word_after(code->text, "prc");
    return version && word_is_digit(version[0]) && version[1] == '-';
}

/* The check tells a code whose prefix is mistyped or left off from any other word. */
static bool is_sound_but_for_prefix(const struct team_code *code) {
    for (int skipped = 0; skipped <= PREFIX_LENGTH + 1; skipped++) {
        char mended[PREFIX_LENGTH + sizeof code->text];
        snprintf(mended, sizeof mended, "%s%s", PREFIX, code->text + skipped);
        struct team_sheet sheet;
        if (team_code_read(mended, sizeof mended, &sheet) == TEAM_CODE_SOUND)
            return true;
    }
    return false;
}

bool team_code_starts(const char *text) {
    struct team_code code;
    gather(text, TEAM_CODE_MAX, &code);
    if (!has_prefix(&code))
        return is_sound_but_for_prefix(&code);
    /* A nickname may start in the same way, but the species in brackets follows it. */
    return text[strcspn(text, "(\n")] != '(';
}

static bool read_entry(const char *text, struct team_entry *entry) {
    struct bits bits = {.reading = true};
    for (int i = 0; i < ENTRY_DIGITS; i++) {
        const char *digit = strchr(digits, text[i]);
        if (!digit)
            return false;
        bits.digits[i] = (uint8_t)(digit - digits);
    }
    entry_bits(&bits, entry);
    if (!bits.failed)
        team_entry_settle(entry);
    return !bits.failed;
}

enum team_code_fault team_code_read(const char *text, size_t length, struct team_sheet *out) {
    struct team_code code;
    bool fits = gather(text, length, &code);
    if (has_prefix(&code) && strncmp(code.text, PREFIX, PREFIX_LENGTH) > 0)
        return TEAM_CODE_NEWER;
    int count = ((int)strlen(code.text) - PREFIX_LENGTH - CHECK_DIGITS) / ENTRY_DIGITS;
    if (!fits || count < 1 || count > PARTY_MAX)
        return TEAM_CODE_MISTYPED;

    *out = (struct team_sheet){.count = count};
    const char *next = code.text + PREFIX_LENGTH;
    for (int i = 0; i < count; i++, next += ENTRY_DIGITS)
        if (!read_entry(next, &out->entries[i]))
            return TEAM_CODE_MISTYPED;
    /* A team has just one code, so this tests the prefix, the length and the check at once. */
    return strcmp(team_code_write(out).text, code.text) == 0 ? TEAM_CODE_SOUND : TEAM_CODE_MISTYPED;
}
