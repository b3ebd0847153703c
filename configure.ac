AC_PREREQ([2.69])
AC_INIT([pokeroguec], [0.9])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AM_MAINTAINER_MODE([enable])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_VERSION([0.19.8])

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([LIBCONFIG], [libconfig >= 1.5])
PKG_CHECK_MODULES([CHECK], [check >= 0.13])
AC_CHECK_HEADERS([ncursesw/curses.h ncurses.h], [break])

AC_SUBST([WARNING_CFLAGS],
         ['-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes'])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
