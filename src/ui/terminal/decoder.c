/* decoder.c - keys from the bytes that a terminal sends. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/decoder.h"

#include "base/arith.h"
#include "base/utf8.h"

#include <string.h>

enum { ESC = 0x1b, BEL = 0x07, MOUSE_REPORT_BYTES = 3, INTRODUCER_LENGTH = 2 };
/* Nobody waits on these, so they can outlast a stall on a slow link. */
enum { SEQUENCE_PATIENCE_MS = 500, PASTE_PATIENCE_MS = 2000 };
/* A player may be waiting on this one. */
enum { STRING_PATIENCE_MS = 150 };

static const char paste_start[] = "\033[200~";
static const char paste_end[] = "\033[201~";
static const char mouse_start[] = "\033[M";

static void emit(struct decoded *out, int32_t key) {
    if (key != PRESS_NONE)
        out->keys[out->count++] = key;
}

static void enter(struct decoder *decoder, enum decoder_state state) {
    decoder->state = state;
    decoder->progress = 0;
}

static void remember(struct decoder *decoder, uint8_t byte) {
    if (decoder->length < DECODER_HELD_MAX)
        decoder->text[decoder->length++] = (char)byte;
    decoder->text[decoder->length] = '\0';
}

static void start_escape(struct decoder *decoder) {
    enter(decoder, DECODER_ESCAPE);
    decoder->length = 0;
    remember(decoder, ESC);
}

/* Whether the byte belongs to a character, finished or not. */
static bool feed_character(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    wchar_t wide = 0;
    size_t used = mbrtowc(&wide, (const char *)&byte, 1, &decoder->character);
    if (used == (size_t)-1) {
        memset(&decoder->character, 0, sizeof decoder->character);
        return false;
    }
    int32_t character = (int32_t)wide;
    /* Some C libraries turn bytes that the locale lacks into surrogates. */
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (used != (size_t)-2 && character <= UTF8_LAST_CHARACTER && !surrogate &&
        !utf8_is_control(character))
        emit(out, character);
    return true;
}

static int32_t key_of_ascii(const struct decoder *decoder, uint8_t byte) {
    int32_t key = PRESS_NONE;
    if (utf8_is_control(byte))
        key = sequences_find((char[]){(char)byte, '\0'}, decoder->described);
    return key != PRESS_NONE ? key : byte;
}

static void feed_ground(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    enter(decoder, DECODER_GROUND);
    /* A broken character must not cost the key after it, so that byte starts afresh. */
    if (byte >= ' ' && !mbsinit(&decoder->character) && feed_character(decoder, byte, out))
        return;
    memset(&decoder->character, 0, sizeof decoder->character);
    if (byte == ESC)
        start_escape(decoder);
    else if (byte < 0x80)
        emit(out, key_of_ascii(decoder, byte));
    else
        feed_character(decoder, byte, out);
}

static void feed_escape(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    remember(decoder, byte);
    int32_t key = sequences_find(decoder->text, decoder->described);
    if (key != PRESS_NONE) {
        emit(out, key);
        enter(decoder, DECODER_GROUND);
    } else if (byte == '[' || byte == 'O') {
        enter(decoder, DECODER_SEQUENCE);
    } else if (byte == ']' || byte == 'P' || byte == '_' || byte == '^') {
        enter(decoder, DECODER_STRING);
    } else if (byte != ESC && byte != '\0' && byte < 0x80) {
        emit(out, WITH_ALT | key_of_ascii(decoder, byte));
        enter(decoder, DECODER_GROUND);
    } else {
        emit(out, PRESS_ESCAPE);
        feed_ground(decoder, byte, out);
    }
}

static void emit_mouse(const struct decoder *decoder, struct decoded *out) {
    struct mouse mouse;
    if (decoder->wants_mouse && mouse_parse(decoder->text, &mouse))
        emit(out, DECODER_CLICKED | mouse_pack(mouse));
}

/* Of a sequence whose last byte has just been remembered. */
static bool is_finished(const struct decoder *decoder, uint8_t byte) {
    const char *parameters = decoder->text + INTRODUCER_LENGTH;
    /* The Linux console's F1 to F5 go on for one byte more, */
    if (strcmp(decoder->text, "\033[[") == 0)
        return false;
    /* and rxvt ends its shifted keys with what is elsewhere an intermediate byte. */
    if (byte == '$')
        return strcmp(parameters + strspn(parameters, "0123456789"), "$") == 0;
    return byte >= '@';
}

static void feed_sequence(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    if (byte < ' ' || byte > '~') {
        feed_ground(decoder, byte, out);
        return;
    }
    remember(decoder, byte);
    if (!is_finished(decoder, byte))
        return;
    int32_t key = sequences_find(decoder->text, decoder->described);
    emit(out, key);
    emit_mouse(decoder, out);
    if (strcmp(decoder->text, paste_start) == 0) {
        emit(out, DECODER_PASTED | PRESS_PASTE);
        enter(decoder, DECODER_PASTE);
    } else {
        bool is_mouse = key == PRESS_NONE && strcmp(decoder->text, mouse_start) == 0;
        enter(decoder, is_mouse ? DECODER_MOUSE : DECODER_GROUND);
    }
}

/* What is held was typed after all. No byte of it but the first is an ESC. */
static void release_held(struct decoder *decoder, struct decoded *out) {
    if (decoder->length == DECODER_HELD_MAX)
        return;
    if (decoder->length == INTRODUCER_LENGTH) {
        emit(out, WITH_ALT | decoder->text[1]);
        return;
    }
    emit(out, PRESS_ESCAPE);
    for (int i = 1; i < decoder->length; i++)
        feed_ground(decoder, (uint8_t)decoder->text[i], out);
}

static void feed_string(struct decoder *decoder, uint8_t byte) {
    if (byte == BEL)
        enter(decoder, DECODER_GROUND);
    else if (byte == ESC)
        enter(decoder, DECODER_STRING_ESCAPE);
    else
        remember(decoder, byte);
}

static void feed_string_escape(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    if (byte == '\\') {
        enter(decoder, DECODER_GROUND);
        return;
    }
    release_held(decoder, out);
    feed_ground(decoder, ESC, out);
    feed_escape(decoder, byte, out);
}

static void feed_mouse(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    remember(decoder, byte);
    if (++decoder->progress < MOUSE_REPORT_BYTES)
        return;
    emit_mouse(decoder, out);
    enter(decoder, DECODER_GROUND);
}

static void feed_paste(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    if (byte == (uint8_t)paste_end[decoder->progress])
        decoder->progress++;
    else
        decoder->progress = byte == ESC ? 1 : 0;
    if (paste_end[decoder->progress] == '\0')
        enter(decoder, DECODER_GROUND);
    int before = out->count;
    if (byte == '\r' || byte == '\n' || byte == '\t')
        emit(out, byte);
    else if (decoder->state == DECODER_PASTE && decoder->progress == 0)
        feed_character(decoder, byte, out);
    if (out->count > before)
        out->keys[before] |= DECODER_PASTED;
}

void decoder_feed(struct decoder *decoder, uint8_t byte, struct decoded *out) {
    switch (decoder->state) {
    case DECODER_GROUND:
        feed_ground(decoder, byte, out);
        break;
    case DECODER_ESCAPE:
        feed_escape(decoder, byte, out);
        break;
    case DECODER_SEQUENCE:
        feed_sequence(decoder, byte, out);
        break;
    case DECODER_STRING:
        feed_string(decoder, byte);
        break;
    case DECODER_STRING_ESCAPE:
        feed_string_escape(decoder, byte, out);
        break;
    case DECODER_MOUSE:
        feed_mouse(decoder, byte, out);
        break;
    case DECODER_PASTE:
        feed_paste(decoder, byte, out);
        break;
    }
}

int decoder_held_count(const struct decoder *decoder) {
    bool in_string = decoder->state == DECODER_STRING || decoder->state == DECODER_STRING_ESCAPE;
    return in_string && decoder->length < DECODER_HELD_MAX ? decoder->length : 0;
}

int decoder_patience_ms(const struct decoder *decoder, int escape_delay_ms) {
    if (decoder->state == DECODER_GROUND)
        return -1;
    if (decoder->state == DECODER_ESCAPE)
        return escape_delay_ms;
    if (decoder_held_count(decoder) > 0)
        return int_max(escape_delay_ms, STRING_PATIENCE_MS);
    return int_max(escape_delay_ms,
                   decoder->state == DECODER_PASTE ? PASTE_PATIENCE_MS : SEQUENCE_PATIENCE_MS);
}

void decoder_give_up(struct decoder *decoder, struct decoded *out) {
    bool ends_in_escape = decoder->state == DECODER_STRING_ESCAPE;
    /* An introducer with nothing after it was typed too. */
    bool only_introduced = decoder->state != DECODER_GROUND && decoder->length <= INTRODUCER_LENGTH;
    if (only_introduced || decoder_held_count(decoder) > 0)
        release_held(decoder, out);
    if (ends_in_escape)
        emit(out, PRESS_ESCAPE);
    enter(decoder, DECODER_GROUND);
}
