/* profile_fuzz.c - any profile with a right checksum is refused, or is shown and written back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/profile_text.h"
#include "profile/profile_format.h"
#include "tests/fuzz/target.h"

static void require_shown(const struct profile *profile) {
    struct article article = ARTICLE_FOR_SHELL;
    profile_text_add_all(&article, profile, 20270101);
    REQUIRE(article.count > 0);
    for (int i = 0; i < article.count; i++)
        REQUIRE(fuzz_is_plain_text(article.lines[i].text));
    article_free(&article);
}

static void require_written_back(const struct profile *profile) {
    struct bytes file = {0};
    struct profile again = {0};
    profile_format.write(profile, &file);
    REQUIRE(profile_format.read(&file, &again) == SEAL_SOUND);
    REQUIRE(again.run_count == profile->run_count);
    REQUIRE(profile_count_starters(&again) == profile_count_starters(profile));
    profile_free(&again);
    bytes_free(&file);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct bytes file = fuzz_sealed(input, length);
    struct profile profile = {0};
    if (profile_format.read(&file, &profile) == SEAL_SOUND) {
        require_shown(&profile);
        require_written_back(&profile);
    } else {
        REQUIRE(profile.run_count == 0 && !profile.runs);
    }
    profile_free(&profile);
    bytes_free(&file);
}
