# SPDX-License-Identifier: GPL-3.0-or-later
BENCHES += bench-goals
EXTRA_DIST += tests/bench/goals.py
EXTRA_PROGRAMS += tests/bench/floor tests/bench/engine_bench
tests_bench_floor_LDADD = $(CURSES_LIBS)
tests_bench_engine_bench_LDADD = $(GAME_LIBS)

bench-goals: pokeroguec$(EXEEXT) tests/bench/floor$(EXEEXT) tests/bench/engine_bench$(EXEEXT)
	$(srcdir)/tests/bench/goals.py --runs=$(BENCH_RUNS) pokeroguec$(EXEEXT) \
	    tests/bench/floor$(EXEEXT) tests/bench/engine_bench$(EXEEXT)
