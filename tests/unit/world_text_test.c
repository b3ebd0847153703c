/* world_text_test.c - an adventure's events in words, and the log that keeps them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/suite.h"
#include "text/sentence.h"
#include "text/world_text.h"
#include "ui/journal.h"

#include <stdio.h>
#include <stdlib.h>

START_TEST(each_event_but_a_hint_has_a_sentence_whatever_its_values) {
    static const int32_t values[] = {INT32_MIN, -1, 0, 1, 4, 8, 255, 387, INT32_MAX};
    for (int kind = EVENT_HINT; kind <= EVENT_ITEM_FOUND; kind++) {
        for (int i = 0; i < COUNT_OF(values) * COUNT_OF(values); i++) {
            int32_t who = values[i / COUNT_OF(values)], what = values[i % COUNT_OF(values)];
            char text[PHRASE_BYTES];
            ck_assert_int_eq(
                world_text((struct event){kind, who, what, what, who}, text, sizeof text),
                kind != EVENT_HINT);
        }
    }
}
END_TEST

static void assert_offset(struct point from, struct point to, const char *expected) {
    struct phrase_text offset = offset_text(from, to);
    ck_assert_str_eq(offset.text, expected);
}

START_TEST(an_offset_leaves_out_what_is_zero) {
    struct point from = {3, -2};
    assert_offset(from, (struct point){1, 3}, "5 south 2 west");
    assert_offset(from, (struct point){3, -3}, "1 north");
    assert_offset(from, from, "here");
}
END_TEST

START_TEST(a_list_has_separators_only_between_its_items_and_never_overflows) {
    char list[sizeof "ab, cd, e"] = "";
    sentence_add_item(list, sizeof list, ",", "ab");
    ck_assert_str_eq(list, "ab");
    sentence_add_item(list, sizeof list, ",", "cd");
    ck_assert_str_eq(list, "ab, cd");
    sentence_add_item(list, sizeof list, ",", "ef");
    sentence_add_item(list, sizeof list, ",", "gh");
    ck_assert_str_eq(list, "ab, cd, e");
}
END_TEST

START_TEST(a_full_journal_drops_its_oldest_entries) {
    static struct journal journal;
    for (int i = 0; i < JOURNAL_ENTRIES + 5; i++) {
        char number[PHRASE_BYTES];
        snprintf(number, sizeof number, "%d", i);
        journal_add(&journal, number);
    }
    ck_assert_int_eq(journal.count, JOURNAL_ENTRIES);
    ck_assert_str_eq(journal_entry(&journal, 0), "5");
    ck_assert_int_eq(strtol(journal_entry(&journal, JOURNAL_ENTRIES - 1), NULL, 10),
                     JOURNAL_ENTRIES + 4);
}
END_TEST

/* A gym's score is paid just as its leader's battle begins. */
START_TEST(money_is_not_told_as_a_win) {
    char text[PHRASE_BYTES];
    world_text((struct event){.kind = EVENT_MONEY_WON, .amount = 210}, text, sizeof text);
    ck_assert_str_eq(text, "You earn $210.");
}
END_TEST

START_TEST(a_machine_is_named_with_its_move) {
    char text[PHRASE_BYTES];
    world_text((struct event){.kind = EVENT_ITEM_GAINED, .what = ITEM_TM39, .amount = 1}, text,
               sizeof text);
    ck_assert_str_eq(text, "You get TM39 Rock Tomb x1.");
    ck_assert_str_eq(item_text(ITEM_POTION).text, "Potion");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("world text", each_event_but_a_hint_has_a_sentence_whatever_its_values,
                 an_offset_leaves_out_what_is_zero,
                 a_list_has_separators_only_between_its_items_and_never_overflows,
                 a_full_journal_drops_its_oldest_entries, money_is_not_told_as_a_win,
                 a_machine_is_named_with_its_move);
}
