# SPDX-License-Identifier: GPL-3.0-or-later
libgame_a_SOURCES += \
	src/base/arith.h \
	src/base/bytes.c \
	src/base/bytes.h \
	src/base/checksum.h \
	src/base/codec.c \
	src/base/codec.h \
	src/base/diag.c \
	src/base/diag.h \
	src/base/events.h \
	src/base/grid.h \
	src/base/heap.c \
	src/base/heap.h \
	src/base/markers.h \
	src/base/memory.c \
	src/base/memory.h \
	src/base/number.c \
	src/base/number.h \
	src/base/rng.c \
	src/base/rng.h \
	src/base/spelling.c \
	src/base/spelling.h \
	src/base/utf8.c \
	src/base/utf8.h
