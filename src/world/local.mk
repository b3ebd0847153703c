# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/world/distances.c \
	src/world/distances.h \
	src/world/landscape.c \
	src/world/landscape.h \
	src/world/motion.h \
	src/world/noise.c \
	src/world/noise.h \
	src/world/place.c \
	src/world/place.h \
	src/world/region.c \
	src/world/region.h \
	src/world/regions.def \
	src/world/roads.c \
	src/world/roads.h \
	src/world/terrain.c \
	src/world/terrain.def \
	src/world/terrain.h \
	src/world/world.c \
	src/world/world.h
