libgame_a_SOURCES += \
	src/syntax/word.c \
	src/syntax/word.h
