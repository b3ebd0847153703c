/* runs.h - making run files, and tampering with them. Names are relative to the home. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_RUNS_H
#define POKEROGUEC_TESTS_SUPPORT_RUNS_H
#include "play/play.h"
#include "play/verify.h"

/* Makes the scratch home this process's HOME and working folder. */
void runs_move_home(void);
struct bytes runs_read(const char *name);
void runs_write(const char *name, const uint8_t *bytes, size_t length);
void runs_assert_bytes(const char *name, const uint8_t *bytes, size_t length);
size_t runs_size(const char *name);
/* Makes writes fail past that size of file, here and in programs started meanwhile; 0 ends it. */
void runs_limit_file_size(size_t bytes);

/* These keep no scores, and fail the test on a error. `name` may be NULL for a start. */
struct play *runs_start(enum mode mode, uint64_t seed, const char *name);
struct play *runs_resume(const char *name);
/* The causes for which the file cannot be resumed, as input_faults gives them. */
char *runs_refusal(const char *name);
struct verification runs_verify(const char *name);

/* Stands for the archive and the state. */
uint32_t runs_fingerprint(const struct game *game);
/* The fingerprint after each number of commands. */
enum { HISTORY_MAX = 6000 };
struct history {
    uint32_t after[HISTORY_MAX];
};
/* The bot plays that many commands, or until the result is decided. `history` may be NULL. */
void runs_play(struct play *play, int commands, struct history *history);

/* The offset of the frame that holds the byte at `offset`. */
size_t runs_frame_at(const struct bytes *file, size_t offset);
/* Puts right the checks of the frame at that offset, as a forger would. */
void runs_reseal(struct bytes *file, size_t frame);

#endif
