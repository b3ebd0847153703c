libgame_a_SOURCES += \
	src/cli/arguments.c \
	src/cli/arguments.h \
	src/cli/check_config.c \
	src/cli/check_level.c \
	src/cli/commands.def \
	src/cli/commands.h \
	src/cli/config_file.c \
	src/cli/config_file.h \
	src/cli/creature_spec.c \
	src/cli/creature_spec.h \
	src/cli/damage.c \
	src/cli/default_config.c \
	src/cli/dex.c \
	src/cli/duel.c \
	src/cli/game_options.c \
	src/cli/game_options.h \
	src/cli/interactive.c \
	src/cli/interactive.h \
	src/cli/map.c \
	src/cli/replay.c \
	src/cli/report.c \
	src/cli/report.h \
	src/cli/scores.c \
	src/cli/simulate.c \
	src/cli/start.c \
	src/cli/start.h \
	src/cli/verify.c
