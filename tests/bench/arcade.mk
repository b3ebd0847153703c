# SPDX-License-Identifier: GPL-3.0-or-later
EXTRA_DIST += tests/bench/arcade.py
BENCHES += bench-arcade

bench-arcade: pokeroguec$(EXEEXT)
	$(srcdir)/tests/bench/arcade.py pokeroguec$(EXEEXT) $(srcdir)/data/levels/*.level
