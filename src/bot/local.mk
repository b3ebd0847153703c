libgame_a_SOURCES += \
	src/bot/bot.c \
	src/bot/bot.h \
	src/bot/dodger.c \
	src/bot/dodger.h \
	src/bot/route.c \
	src/bot/route.h \
	src/bot/seeker.c \
	src/bot/seeker.h
