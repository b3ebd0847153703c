/* team_fuzz.c - any text is refused with a cause, or is a team that reads back from its own. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/code.h"
#include "team/text_reader.h"
#include "team/text_writer.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>

static void require_round_trip(const struct team_sheet *sheet) {
    struct team_sheet again;
    struct diag diag = {0};
    char *text = team_text_write(sheet);
    REQUIRE(team_text_read((const uint8_t *)text, strlen(text), 1, &again, &diag));
    REQUIRE(strcmp(team_code_write(sheet).text, team_code_write(&again).text) == 0);
    for (int i = 0; i < sheet->count; i++)
        REQUIRE(strcmp(sheet->entries[i].nickname, again.entries[i].nickname) == 0);
    diag_free(&diag);
    free(text);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct team_sheet sheet;
    struct diag diag = {0};
    bool sound = team_text_read(input, length, 1 + (length % 8 == 0), &sheet, &diag);
    fuzz_require_explained(&diag, sound, length);
    if (!sound)
        return;
    REQUIRE(fuzz_is_plain_text(sheet.name));
    for (int i = 0; i < sheet.count; i++)
        REQUIRE(fuzz_is_plain_text(sheet.entries[i].nickname));
    require_round_trip(&sheet);
}
