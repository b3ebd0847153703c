# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/bot/adventure/adventurer.c \
	src/bot/adventure/adventurer.h \
	src/bot/adventure/appraisal.c \
	src/bot/adventure/appraisal.h \
	src/bot/adventure/coach.c \
	src/bot/adventure/coach.h \
	src/bot/adventure/delver.c \
	src/bot/adventure/delver.h \
	src/bot/adventure/drafter.c \
	src/bot/adventure/drafter.h \
	src/bot/adventure/encounter_choice.c \
	src/bot/adventure/encounter_choice.h \
	src/bot/adventure/forager.c \
	src/bot/adventure/forager.h \
	src/bot/adventure/navigator.c \
	src/bot/adventure/navigator.h \
	src/bot/adventure/nurse.c \
	src/bot/adventure/nurse.h \
	src/bot/adventure/shopper.c \
	src/bot/adventure/shopper.h \
	src/bot/adventure/tactician.c \
	src/bot/adventure/tactician.h \
	src/bot/bot.c \
	src/bot/bot.h \
	src/bot/classic_bot.c \
	src/bot/classic_bot.h \
	src/bot/level_bot.c \
	src/bot/level_bot.h \
	src/bot/puzzle.c \
	src/bot/puzzle.h \
	src/bot/route.c \
	src/bot/versus_bot.c \
	src/bot/versus_bot.h \
	src/bot/route.h
