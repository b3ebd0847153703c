# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/review/calibration.c \
	src/review/calibration.def \
	src/review/calibration.h \
	src/review/graph.c \
	src/review/graph.h \
	src/review/judge.c \
	src/review/judge.h \
	src/review/review.c \
	src/review/review.h \
	src/review/review_text.c \
	src/review/review_text.h
