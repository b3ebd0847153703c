# The figures of doc/balance.md.
EXTRA_DIST += doc/balance.md tests/bench/balance.py
BENCHES += bench-balance

bench-balance: pokeroguec$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/tests/bench/balance.py ./pokeroguec$(EXEEXT)

# Hours of CPU time, so no part of `make bench`.
.PHONY: bench-balance-slow
bench-balance-slow: pokeroguec$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/tests/bench/balance.py ./pokeroguec$(EXEEXT) \
		--part=starters --part=charms
