libgame_a_SOURCES += \
	src/level/level.h
