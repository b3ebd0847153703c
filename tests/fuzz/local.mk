# SPDX-License-Identifier: GPL-3.0-or-later
# libFuzzer targets, for a build by clang with -fsanitize=fuzzer-no-link. `make check` needs none.
FUZZ_SECONDS = 60
FUZZES = fuzz-code fuzz-config fuzz-keys fuzz-level fuzz-profile fuzz-run fuzz-scores fuzz-sprite \
	fuzz-team
FUZZERS = \
	tests/fuzz/code_fuzz \
	tests/fuzz/config_fuzz \
	tests/fuzz/keys_fuzz \
	tests/fuzz/level_fuzz \
	tests/fuzz/profile_fuzz \
	tests/fuzz/run_fuzz \
	tests/fuzz/scores_fuzz \
	tests/fuzz/sprite_fuzz \
	tests/fuzz/team_fuzz
EXTRA_PROGRAMS += $(FUZZERS) tests/fuzz/make_seeds
CLEANFILES += $(FUZZERS) tests/fuzz/make_seeds$(EXEEXT) tests/fuzz/libtarget.a tests/fuzz/*.log
EXTRA_DIST += tests/fuzz/run tests/fuzz/seeds

EXTRA_LIBRARIES = tests/fuzz/libtarget.a
tests_fuzz_libtarget_a_SOURCES = tests/fuzz/target.c tests/fuzz/target.h \
	tests/fuzz/workout.c tests/fuzz/workout.h
FUZZ_LIBS = tests/fuzz/libtarget.a $(GAME_LIBS)

tests_fuzz_config_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_config_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_keys_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_keys_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_level_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_level_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_profile_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_profile_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_run_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_run_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_scores_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_scores_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_sprite_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_sprite_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_team_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_team_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_code_fuzz_LDADD = $(FUZZ_LIBS)
tests_fuzz_code_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_make_seeds_LDADD = $(GAME_LIBS)

fuzz: $(FUZZES)

$(FUZZES): $(FUZZERS) tests/fuzz/make_seeds$(EXEEXT)
	@$(SANITIZER_ENVIRONMENT) $(srcdir)/tests/fuzz/run $(@:fuzz-%=%) $(FUZZ_SECONDS) '$(abs_top_srcdir)'

.PHONY: fuzz $(FUZZES)
