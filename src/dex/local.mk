# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/dex/abilities.def \
	src/dex/abilities.h \
	src/dex/charms.c \
	src/dex/charms.def \
	src/dex/charms.h \
	src/dex/conditions.h \
	src/dex/effects.def \
	src/dex/forms.c \
	src/dex/forms.def \
	src/dex/forms.h \
	src/dex/items.c \
	src/dex/items.def \
	src/dex/items.h \
	src/dex/moves.c \
	src/dex/moves.h \
	src/dex/perks.c \
	src/dex/perks.h \
	src/dex/shuffle.c \
	src/dex/shuffle.h \
	src/dex/species.c \
	src/dex/species.h \
	src/dex/stats.c \
	src/dex/stats.h \
	src/dex/types.c \
	src/dex/types.h
