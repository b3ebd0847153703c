# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/picture/backdrop.c \
	src/picture/backdrop.h \
	src/picture/backdrops.def \
	src/picture/bodies.def \
	src/picture/coats.def \
	src/picture/creature_figure.c \
	src/picture/creature_figure.h \
	src/picture/face.c \
	src/picture/face.h \
	src/picture/features.def \
	src/picture/figure.c \
	src/picture/figure.h \
	src/picture/flourish.c \
	src/picture/flourish.h \
	src/picture/flourishes.def \
	src/picture/liveries.def \
	src/picture/physique.c \
	src/picture/physique.h \
	src/picture/pixmap.c \
	src/picture/pixmap.h \
	src/picture/scene.c \
	src/picture/scene.h \
	src/picture/sprite.c \
	src/picture/sprite.h \
	src/picture/sprite_folder.c \
	src/picture/sprite_folder.h
