libgame_a_SOURCES += \
	src/ui/terminal/curses.h \
	src/ui/terminal/decoder.c \
	src/ui/terminal/decoder.h \
	src/ui/terminal/keyboard.c \
	src/ui/terminal/keyboard.h \
	src/ui/terminal/palette.c \
	src/ui/terminal/palette.h \
	src/ui/terminal/sequences.c \
	src/ui/terminal/sequences.h \
	src/ui/terminal/signals.c \
	src/ui/terminal/signals.h \
	src/ui/terminal/terminal.c \
	src/ui/terminal/terminal.h \
	src/ui/terminal/terminfo.c \
	src/ui/terminal/terminfo.h
