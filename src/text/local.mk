libgame_a_SOURCES += \
	src/text/display.c \
	src/text/display.h \
	src/text/translate.c \
	src/text/translate.h
