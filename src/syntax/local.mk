# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/syntax/document.c \
	src/syntax/document.h \
	src/syntax/literal.c \
	src/syntax/literal.h \
	src/syntax/source.c \
	src/syntax/source.h \
	src/syntax/tidy.c \
	src/syntax/tidy.h \
	src/syntax/token.c \
	src/syntax/token.h \
	src/syntax/unquoted.c \
	src/syntax/unquoted.h \
	src/syntax/value.c \
	src/syntax/value.h \
	src/syntax/word.c \
	src/syntax/word.h
