# SPDX-License-Identifier: GPL-3.0-or-later
levelsdir = $(pkgdatadir)/levels
dist_levels_DATA = \
	data/levels/01-open-field.level \
	data/levels/02-crossing.level \
	data/levels/03-thin-ice.level \
	data/levels/04-gatehouse.level \
	data/levels/05-archipelago.level \
	data/levels/06-clockwork.level \
	data/levels/07-hedge-maze.level \
	data/levels/08-museum.level \
	data/levels/09-switchback.level \
	data/levels/10-floodgates.level \
	data/levels/11-last-stand.level \
	data/levels/12-dragons-keep.level
EXTRA_DIST += data/levels/texts.def

# An adventure's levels are compiled in, so that a run need hold only the one that it is in.
# Which of them a seed gives depends on this order.
BUILTIN_LEVELS = \
	data/gyms/electric-circuit.level \
	data/gyms/electric-dynamo.level \
	data/gyms/fire-braziers.level \
	data/gyms/fire-furnace.level \
	data/gyms/ghost-crypt.level \
	data/gyms/ghost-veil.level \
	data/gyms/grass-greenhouse.level \
	data/gyms/grass-thicket.level \
	data/gyms/ice-glacier.level \
	data/gyms/ice-rink.level \
	data/gyms/league.level \
	data/gyms/psychic-mirrors.level \
	data/gyms/psychic-runes.level \
	data/gyms/rock-quarry.level \
	data/gyms/rock-scales.level \
	data/gyms/water-sluices.level \
	data/gyms/water-tide.level \
	data/landmarks/cave-echoes.level \
	data/landmarks/cave-forks.level \
	data/landmarks/cave-grotto.level \
	data/landmarks/cave-lake.level \
	data/landmarks/cave-mine.level \
	data/landmarks/cave-roost.level \
	data/landmarks/ruin-keys.level \
	data/landmarks/ruin-labyrinth.level \
	data/landmarks/ruin-seals.level \
	data/landmarks/ruin-sundial.level \
	data/landmarks/ruin-traps.level \
	data/landmarks/tower-bells.level \
	data/landmarks/tower-clock.level \
	data/landmarks/tower-library.level \
	data/landmarks/tower-lifts.level \
	data/landmarks/tower-wind.level
EXTRA_DIST += $(BUILTIN_LEVELS)
CLEANFILES += data/builtin_levels.inc

src/level/builtin.$(OBJEXT): data/builtin_levels.inc
data/builtin_levels.inc: $(BUILTIN_LEVELS) data/levels/local.mk
	$(AM_V_GEN)$(MKDIR_P) data && for level in $(BUILTIN_LEVELS); do \
		echo "{\"$$level\"," && \
		sed -e '/^;/d' -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$(srcdir)/$$level" && \
		echo '},' || exit; \
	done >$@.tmp && mv $@.tmp $@
