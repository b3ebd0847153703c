/* config_fuzz.c - any config is refused with a cause, or gives what `check-config` prints. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/read.h"
#include "config/write.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>
#include <string.h>

static bool read_config(struct settings *settings, const uint8_t *input, size_t length) {
    struct diag diag = {0};
    settings_default(settings);
    bool accepted = settings_read(settings, input, length, &diag);
    /* Its words differ by version, so the tolerant reader must find every fault first. */
    for (int i = 0; i < diag.count; i++)
        REQUIRE(strncmp(diag.entries[i].cause, "libconfig", strlen("libconfig")) != 0);
    fuzz_require_explained(&diag, accepted, length);
    return accepted;
}

static struct bytes printed(const struct settings *settings) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    REQUIRE(stream);
    settings_write(settings, stream);
    REQUIRE(fclose(stream) == 0);
    return (struct bytes){(uint8_t *)text, length, length};
}

void fuzz_one(const uint8_t *input, size_t length) {
    static struct settings first, second;
    if (!read_config(&first, input, length))
        return;
    struct bytes text = printed(&first);
    REQUIRE(read_config(&second, text.data, text.length));
    struct bytes again = printed(&second);
    REQUIRE(bytes_equal(&text, &again));
    bytes_free(&text);
    bytes_free(&again);
}
