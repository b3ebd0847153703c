# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/profile/achievements.c \
	src/profile/achievements.def \
	src/profile/achievements.h \
	src/profile/credit.c \
	src/profile/credit.h \
	src/profile/measures.c \
	src/profile/measures.h \
	src/profile/profile.c \
	src/profile/profile.h \
	src/profile/profile_file.c \
	src/profile/profile_format.c \
	src/profile/profile_format.h \
	src/profile/streak.c \
	src/profile/streak.h
