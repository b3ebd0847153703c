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
gymsdir = $(pkgdatadir)/gyms
dist_gyms_DATA = \
	data/gyms/1-rock.level \
	data/gyms/2-water.level \
	data/gyms/3-electric.level \
	data/gyms/4-grass.level \
	data/gyms/5-psychic.level \
	data/gyms/6-fire.level \
	data/gyms/7-ice.level \
	data/gyms/8-ghost.level \
	data/gyms/9-league.level
EXTRA_DIST += data/levels/texts.def
