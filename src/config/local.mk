libgame_a_SOURCES += \
	src/config/action.c \
	src/config/action.h \
	src/config/actions.def \
	src/config/color.c \
	src/config/color.h \
	src/config/color_name.c \
	src/config/color_name.h \
	src/config/key.h \
	src/config/key_name.c \
	src/config/key_name.h \
	src/config/key_presets.c \
	src/config/key_presets.h \
	src/config/keymap.c \
	src/config/keymap.h \
	src/config/read.c \
	src/config/read.h \
	src/config/read_keys.c \
	src/config/read_keys.h \
	src/config/settings.c \
	src/config/settings.h \
	src/config/style.c \
	src/config/style.h \
	src/config/styles.def \
	src/config/write.c \
	src/config/write.h
