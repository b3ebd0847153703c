EXTRA_DIST += tests/bench/arcade.py
BENCHES += bench-arcade

bench-arcade: pokeroguec$(EXEEXT)
	$(srcdir)/tests/bench/arcade.py pokeroguec$(EXEEXT) $(srcdir)/data/levels/*.level
