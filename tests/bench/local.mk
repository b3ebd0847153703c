# SPDX-License-Identifier: GPL-3.0-or-later
# `make bench` runs the targets in BENCHES one at a time, so that none disturbs another.
EXTRA_DIST += tests/bench/termbench tests/bench/classic.py
CLEANFILES += $(EXTRA_PROGRAMS)
BENCH_RUNS = 5

bench: all
	@status=0; for target in $(BENCHES); do \
	    echo "== $$target"; \
	    $(UNINSTALLED_ENVIRONMENT) $(MAKE) $(AM_MAKEFLAGS) -s $$target || status=1; \
	done; exit $$status

BENCHES += bench-classic
EXTRA_PROGRAMS += tests/bench/turn_bench
tests_bench_turn_bench_LDADD = $(GAME_LIBS)

bench-classic: pokeroguec$(EXEEXT) tests/bench/turn_bench$(EXEEXT)
	$(srcdir)/tests/bench/classic.py --runs=$(BENCH_RUNS) \
	    pokeroguec$(EXEEXT) tests/bench/turn_bench$(EXEEXT)

include tests/bench/arcade.mk
include tests/bench/goals.mk

.PHONY: bench $(BENCHES)
