/* target.c - what each fuzz target is made of. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/target.h"

#include "base/utf8.h"
#include "store/paths.h"
#include "store/seal.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* What libFuzzer calls; it has no header for C. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *input, size_t length);

enum { OPEN_FOLDERS = 4 };
static char scratch[] = "/tmp/pokeroguec-fuzz-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8"));
    REQUIRE(mkdtemp(scratch) && setenv("XDG_DATA_HOME", scratch, 1) == 0);
    atexit(remove_scratch);
    char *folder = paths_user_data("");
    REQUIRE(mkdir(folder, S_IRWXU) == 0);
    free(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t length) {
    fuzz_one(input, length);
    return 0;
}

void fuzz_fail(const char *claim, const char *file, int line) {
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, claim);
    remove_scratch();
    abort();
}

bool fuzz_is_plain_text(const char *text) {
    while (*text) {
        int32_t character = utf8_next(&text);
        if (character == UTF8_INVALID || utf8_is_control(character))
            return false;
    }
    return true;
}

void fuzz_require_explained(struct diag *diag, bool accepted, size_t length) {
    REQUIRE(accepted == (diag->error_count == 0));
    for (int i = 0; i < diag->count; i++) {
        REQUIRE(diag->entries[i].cause[0] != '\0');
        REQUIRE(diag->entries[i].line >= 0 && (size_t)diag->entries[i].line <= length + 1);
    }
    diag_free(diag);
}

struct bytes fuzz_sealed(const uint8_t *input, size_t length) {
    struct bytes file = {0};
    bytes_append(&file, input, length > SEAL_TRAILER_LENGTH ? length - SEAL_TRAILER_LENGTH : 0);
    seal_end(&file);
    return file;
}

char *fuzz_store(const char *name, const struct bytes *content) {
    char *path = paths_user_data(name);
    /* Some file systems sync a file that is rewritten in place. */
    remove(path);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(content->data, 1, content->length, file) == content->length);
    REQUIRE(fclose(file) == 0);
    return path;
}
