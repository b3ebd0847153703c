# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/field/crates.c \
	src/field/crates.h \
	src/field/field.c \
	src/field/field.h \
	src/field/interpreter.c \
	src/field/interpreter.h \
	src/field/level_route.c \
	src/field/level_route.h \
	src/field/level_state.c \
	src/field/level_state.h \
	src/field/props.c \
	src/field/props.h \
	src/field/schedule.c \
	src/field/schedule.h \
	src/field/steering.c \
	src/field/steering.h \
	src/field/trainers.c \
	src/field/trainers.def \
	src/field/trainers.h
