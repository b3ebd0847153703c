# SPDX-License-Identifier: GPL-3.0-or-later
# The tables are compiled in. Only a maintainer runs the script that writes them.
libgame_a_SOURCES += \
	data/dex/evolutions.def \
	data/dex/learnsets.def \
	data/dex/machines.def \
	data/dex/moves.def \
	data/dex/names.def \
	data/dex/natures.def \
	data/dex/species.def \
	data/dex/types.def

dexdocdir = $(docdir)/dex
dist_dexdoc_DATA = data/dex/NOTICE

EXTRA_DIST += \
	build-aux/dex/moves.py \
	build-aux/dex/regenerate.py \
	build-aux/dex/sources.py \
	build-aux/dex/species.py
