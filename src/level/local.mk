# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/level/builtin.c \
	src/level/builtin.h \
	src/level/caption.c \
	src/level/caption.h \
	src/level/cave.c \
	src/level/cave.h \
	src/level/doors.c \
	src/level/doors.h \
	src/level/goal.c \
	src/level/goal.h \
	src/level/level.c \
	src/level/level.h \
	src/level/map_text.c \
	src/level/map_text.h \
	src/level/mark_colors.def \
	src/level/marks.c \
	src/level/marks.h \
	src/level/mirror.c \
	src/level/mirror.h \
	src/level/phrase.c \
	src/level/phrase.h \
	src/level/reach.c \
	src/level/reach.h \
	src/level/rules.c \
	src/level/rules.h \
	src/level/script.c \
	src/level/script.h
