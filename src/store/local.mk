libgame_a_SOURCES += \
	src/store/clock.c \
	src/store/clock.h
