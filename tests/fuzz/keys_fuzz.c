/* keys_fuzz.c - any bytes from a terminal give only real keys, and a silence ends any muddle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/utf8.h"
#include "config/key_name.h"
#include "tests/fuzz/target.h"
#include "ui/terminal/decoder.h"

/* No terminal sends this byte in UTF-8, so it also stands for a silence after it. */
enum { SILENCE = 0xff, ESCAPE_DELAY_MS = 25 };

static size_t take_keys(struct decoded *decoded) {
    REQUIRE(decoded->count >= 0 && decoded->count <= DECODER_HELD_MAX + 1);
    for (int i = 0; i < decoded->count; i++) {
        int32_t key = decoded->keys[i] & ~DECODER_PASTED;
        if (key & DECODER_CLICKED) {
            REQUIRE((key & ~DECODER_CLICKED) < 1 << MOUSE_BITS);
            continue;
        }
        if (key != decoded->keys[i] &&
            (key == PRESS_PASTE || key == '\r' || key == '\n' || key == '\t'))
            continue;
        REQUIRE((key & ~WITH_ANY) > PRESS_NONE && (key & ~WITH_ANY) <= PRESS_F12);
        REQUIRE(key == decoded->keys[i] || (key <= UTF8_LAST_CHARACTER && !utf8_is_control(key)));
        char label[KEY_LABEL_BYTES];
        key_label(key, label);
        REQUIRE(label[0] != '\0' && fuzz_is_plain_text(label));
    }
    size_t count = (size_t)decoded->count;
    decoded->count = 0;
    return count;
}

void fuzz_one(const uint8_t *input, size_t length) {
    static const struct key_sequence described[] = {
        {"\033A", PRESS_UP}, {"\033[M", PRESS_F1}, {"\033[[A", PRESS_F1}, {0}};
    struct decoder decoder = {.described = length % 2 ? described : NULL, .wants_mouse = true};
    struct decoded decoded = {0};
    size_t keys = 0;
    for (size_t i = 0; i < length; i++) {
        decoder_feed(&decoder, input[i], &decoded);
        if (input[i] == SILENCE && decoder_patience_ms(&decoder, ESCAPE_DELAY_MS) >= 0)
            decoder_give_up(&decoder, &decoded);
        keys += take_keys(&decoded);
    }
    decoder_give_up(&decoder, &decoded);
    keys += take_keys(&decoded);
    REQUIRE(keys <= length);
    REQUIRE(decoder_patience_ms(&decoder, ESCAPE_DELAY_MS) < 0);
    decoder_feed(&decoder, 'Q', &decoded);
    REQUIRE(decoded.count == 1 && decoded.keys[0] == 'Q');
}
