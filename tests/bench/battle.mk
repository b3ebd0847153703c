# SPDX-License-Identifier: GPL-3.0-or-later
# The peer's scripts run from a copy in the build folder, beside the npm packages that they need.
PEER_FILES = \
	tests/bench/peer/package.json \
	tests/bench/peer/peer_battles.js \
	tests/bench/peer/peer_duels.js \
	tests/bench/peer/peer_teams.js
EXTRA_DIST += $(PEER_FILES) tests/bench/battles.py

_build_peer/stamp: $(PEER_FILES)
	$(MKDIR_P) _build_peer
	for file in $(PEER_FILES); do cp -f $(srcdir)/$$file _build_peer; done
	cd _build_peer && npm install --silent --ignore-scripts --no-audit --no-fund
	touch $@

mostlyclean-local:
	rm -rf _build_peer

BENCHES += bench-battle
EXTRA_PROGRAMS += tests/bench/choice_bench
tests_bench_choice_bench_LDADD = $(GAME_LIBS)

bench-battle: pokeroguec$(EXEEXT) tests/bench/choice_bench$(EXEEXT) _build_peer/stamp
	$(srcdir)/tests/bench/battles.py pokeroguec$(EXEEXT) _build_peer/peer_battles.js
	$(srcdir)/tests/bench/battles.py pokeroguec$(EXEEXT) _build_peer/peer_battles.js \
	    --teams $(srcdir)/tests/data/teams/01.txt $(srcdir)/tests/data/teams/02.txt
	node _build_peer/peer_teams.js ./pokeroguec$(EXEEXT) $(srcdir)/tests/data/teams/*.txt \
	    $(srcdir)/data/teams/*.txt
	tests/bench/choice_bench$(EXEEXT)

lint: lint-peer
lint-peer: _build_peer/stamp
	cd _build_peer && npm run --silent lint

.PHONY: lint-peer
