libgame_a_SOURCES += \
	src/text/battle_text.c \
	src/text/battle_text.h \
	src/text/charm_text.c \
	src/text/charm_text.h \
	src/text/dex_descriptions.c \
	src/text/dex_descriptions.h \
	src/text/dex_names.c \
	src/text/dex_names.h \
	src/text/display.c \
	src/text/display.h \
	src/text/ending_text.c \
	src/text/ending_text.h \
	src/text/narration.c \
	src/text/narration.h \
	src/text/opponent_names.c \
	src/text/opponent_names.h \
	src/text/reward_text.c \
	src/text/reward_text.h \
	src/text/sentence.c \
	src/text/sentence.h \
	src/text/thing_text.c \
	src/text/thing_text.h \
	src/text/translate.c \
	src/text/translate.h \
	src/text/world_text.c \
	src/text/world_text.h
