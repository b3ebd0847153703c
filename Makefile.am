# SPDX-License-Identifier: GPL-3.0-or-later
# One non-recursive build: each folder lists its own files in a local.mk.
SUBDIRS = po .

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir) \
	-DLOCALEDIR='"$(localedir)"' -DPKGDATADIR='"$(pkgdatadir)"' \
	$(CURSES_CFLAGS) $(LIBCONFIG_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = $(WARNING_CFLAGS) $(PATH_CFLAGS)
ARFLAGS = cr

# Everything but main, so that the tests link the code that ships.
noinst_LIBRARIES = libgame.a
libgame_a_SOURCES =
GAME_LIBS = libgame.a $(CURSES_LIBS) $(LIBCONFIG_LIBS) $(LIBINTL) $(LIBICONV)

bin_PROGRAMS = pokeroguec
pokeroguec_SOURCES = src/cli/main.c
pokeroguec_LDADD = $(GAME_LIBS)

check_PROGRAMS =
EXTRA_PROGRAMS =
EXTRA_DIST = quickstart build-aux/need-packages
CLEANFILES =
dist_man_MANS =
# The targets that `make bench` runs.
BENCHES =

# What lets the program run before it is installed.
UNINSTALLED_ENVIRONMENT = POKEROGUEC_LOCALEDIR='$(abs_top_builddir)/locale' \
	POKEROGUEC_DATADIR='$(abs_top_srcdir)/data'

include src/base/local.mk
include src/world/local.mk
include src/dex/local.mk
include src/battle/local.mk
include src/syntax/local.mk
include src/level/local.mk
include src/field/local.mk
include src/game/local.mk
include src/bot/local.mk
include src/text/local.mk
include src/team/local.mk
include src/store/local.mk
include src/profile/local.mk
include src/play/local.mk
include src/review/local.mk
include src/config/local.mk
include src/picture/local.mk
include src/ui/local.mk
include src/cli/local.mk
include doc/local.mk
include data/levels/local.mk
include data/teams/local.mk
include data/desktop/local.mk
include data/completion/local.mk
include build-aux/catalogues.mk
include build-aux/lint.mk
include data/dex/local.mk
include tests/local.mk
