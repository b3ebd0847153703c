libgame_a_SOURCES += \
	src/text/display.c \
	src/text/display.h \
	src/text/narration.c \
	src/text/narration.h \
	src/text/translate.c \
	src/text/translate.h
