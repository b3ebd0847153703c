# SPDX-License-Identifier: GPL-3.0-or-later
# What run files cost. The files are written in the build folder, so its disk is the one measured.
BENCHES += bench-runs
EXTRA_PROGRAMS += tests/bench/run_bench
tests_bench_run_bench_LDADD = $(GAME_LIBS)

bench-runs: tests/bench/run_bench$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) tests/bench/run_bench$(EXEEXT) $(srcdir)/tests/samples/1.0/adventure.run; \
	    status=$$?; rm -rf run_bench.home; exit $$status

BENCHES += bench-growth
EXTRA_PROGRAMS += tests/bench/growth_bench
tests_bench_growth_bench_LDADD = $(GAME_LIBS)

bench-growth: tests/bench/growth_bench$(EXEEXT)
	rm -rf growth_bench.home
	$(UNINSTALLED_ENVIRONMENT) tests/bench/growth_bench$(EXEEXT); \
	    status=$$?; rm -rf growth_bench.home; exit $$status
