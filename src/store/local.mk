libgame_a_SOURCES += \
	src/store/clock.c \
	src/store/clock.h \
	src/store/file.c \
	src/store/file.h \
	src/store/level_file.c \
	src/store/level_file.h \
	src/store/paths.c \
	src/store/paths.h \
	src/store/score_format.c \
	src/store/score_format.h \
	src/store/scores.c \
	src/store/scores.h \
	src/store/shelf.c \
	src/store/shelf.h
