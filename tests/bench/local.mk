# `make bench` runs the targets in BENCHES one at a time, so that none disturbs another.
EXTRA_DIST += tests/bench/termbench

bench: all
	@status=0; for target in $(BENCHES); do \
	    echo "== $$target"; \
	    $(UNINSTALLED_ENVIRONMENT) $(MAKE) $(AM_MAKEFLAGS) -s $$target || status=1; \
	done; exit $$status

.PHONY: bench $(BENCHES)
