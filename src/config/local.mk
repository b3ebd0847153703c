libgame_a_SOURCES += \
	src/config/key.h
