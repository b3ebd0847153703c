# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/team/code.c \
	src/team/code.h \
	src/team/entry_reader.c \
	src/team/entry_reader.h \
	src/team/names.c \
	src/team/names.h \
	src/team/sheet.c \
	src/team/sheet.h \
	src/team/text_reader.c \
	src/team/text_reader.h \
	src/team/text_writer.c \
	src/team/text_writer.h
