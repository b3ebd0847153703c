# SPDX-License-Identifier: GPL-3.0-or-later
# The figures of doc/balance.md.
EXTRA_DIST += tests/bench/balance.py
BENCHES += bench-balance

bench-balance: pokeroguec$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/tests/bench/balance.py ./pokeroguec$(EXEEXT)

# Hours of CPU time, so no part of `make bench`.
.PHONY: bench-balance-slow
bench-balance-slow: pokeroguec$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/tests/bench/balance.py ./pokeroguec$(EXEEXT) \
		--part=starters --part=charms

# Measures the starters again, after a change to the rules of battle.
EXTRA_PROGRAMS += tests/bench/starter_costs
tests_bench_starter_costs_LDADD = $(GAME_LIBS)
.PHONY: starter-costs
starter-costs: tests/bench/starter_costs$(EXEEXT)
	tests/bench/starter_costs$(EXEEXT) > starter_costs.tmp
	mv starter_costs.tmp $(srcdir)/src/game/adventure/starter_costs.def
