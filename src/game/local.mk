libgame_a_SOURCES += \
	src/game/arcade/arcade.c \
	src/game/arcade/arcade.h \
	src/game/classic/classic.c \
	src/game/classic/classic.h \
	src/game/command.h \
	src/game/course.c \
	src/game/course.h \
	src/game/game.c \
	src/game/game.h \
	src/game/rules.h \
	src/game/snapshot.c \
	src/game/snapshot.h \
	src/game/walk.c \
	src/game/walk.h
