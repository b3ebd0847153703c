levelsdir = $(pkgdatadir)/levels
dist_levels_DATA = \
	data/levels/01-open-field.level \
	data/levels/02-crossing.level \
	data/levels/03-gatehouse.level \
	data/levels/04-thin-ice.level \
	data/levels/05-clockwork.level \
	data/levels/06-hedge-maze.level \
	data/levels/07-switchback.level \
	data/levels/08-archipelago.level \
	data/levels/09-museum.level \
	data/levels/10-floodgates.level \
	data/levels/11-last-stand.level \
	data/levels/12-dragons-keep.level
EXTRA_DIST += data/levels/texts.def
