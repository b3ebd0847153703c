# SPDX-License-Identifier: GPL-3.0-or-later
teamsdir = $(pkgdatadir)/teams
dist_teams_DATA = \
	data/teams/band.txt \
	data/teams/dance.txt \
	data/teams/paralysis.txt \
	data/teams/rain.txt \
	data/teams/relay.txt \
	data/teams/sand.txt \
	data/teams/sleep.txt \
	data/teams/spikes.txt \
	data/teams/stall.txt \
	data/teams/starters.txt \
	data/teams/sun.txt \
	data/teams/trades.txt
EXTRA_DIST += data/teams/teams.def
