# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/play/crediting.c \
	src/play/crediting.h \
	src/play/daily_text.c \
	src/play/daily_text.h \
	src/play/history.c \
	src/play/history.h \
	src/play/launch.c \
	src/play/launch.h \
	src/play/par.c \
	src/play/par.h \
	src/play/play.c \
	src/play/play.h \
	src/play/profile_text.c \
	src/play/profile_text.h \
	src/play/recorder.c \
	src/play/recorder.h \
	src/play/replay.c \
	src/play/replay.h \
	src/play/resume.c \
	src/play/resume.h \
	src/play/run_story.c \
	src/play/run_story.h \
	src/play/score_queue.c \
	src/play/score_queue.h \
	src/play/score_sheet.c \
	src/play/score_sheet.h \
	src/play/scoring.c \
	src/play/scoring.h \
	src/play/team_library.c \
	src/play/team_library.h \
	src/play/verify.c \
	src/play/verify.h
