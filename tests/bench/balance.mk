# The figures of doc/balance.md.
EXTRA_DIST += doc/balance.md tests/bench/balance.py
BENCHES += bench-balance

bench-balance: pokeroguec$(EXEEXT)
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/tests/bench/balance.py ./pokeroguec$(EXEEXT)
