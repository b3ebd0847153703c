libgame_a_SOURCES += \
	src/cli/arguments.c \
	src/cli/arguments.h \
	src/cli/check_config.c \
	src/cli/check_level.c \
	src/cli/commands.def \
	src/cli/commands.h \
	src/cli/config_file.c \
	src/cli/config_file.h \
	src/cli/default_config.c \
	src/cli/map.c \
	src/cli/report.c \
	src/cli/report.h
