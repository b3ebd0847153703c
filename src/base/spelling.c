/* spelling.c - finding the name that someone probably meant. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/spelling.h"

#include "base/arith.h"
#include "base/utf8.h"

/* Longer words are compared by their start. */
enum { WORD_CHARACTERS = 40 };

static int fold(const char *word, int32_t out[WORD_CHARACTERS]) {
    int length = 0;
    while (*word && length < WORD_CHARACTERS) {
        int32_t character = utf8_next(&word);
        out[length++] = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    }
    return length;
}

/* Insertions, deletions, substitutions and swaps of neighbours. */
static int count_edits(const char *from, const char *to) {
    int32_t a[WORD_CHARACTERS];
    int32_t b[WORD_CHARACTERS];
    int a_length = fold(from, a);
    int b_length = fold(to, b);
    int edits[WORD_CHARACTERS + 1][WORD_CHARACTERS + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = int_min(int_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                               edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = int_min(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

void spelling_offer(struct spelling *spelling, const char *name) {
    int edits = count_edits(spelling->typed, name);
    if (!spelling->nearest || edits < spelling->edits) {
        spelling->nearest = name;
        spelling->edits = edits;
    }
}

bool spelling_is_near_miss(const struct spelling *spelling) {
    int32_t characters[WORD_CHARACTERS];
    return spelling->nearest && spelling->edits <= 1 + fold(spelling->typed, characters) / 3;
}

bool spelling_is_surely_a_slip(const struct spelling *spelling) {
    int32_t characters[WORD_CHARACTERS];
    return spelling->nearest &&
           spelling->edits <= int_max(1, fold(spelling->typed, characters) / 3);
}
