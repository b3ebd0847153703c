# SPDX-License-Identifier: GPL-3.0-or-later
AC_PREREQ([2.69])
AC_INIT([pokeroguec], [2.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AM_MAINTAINER_MODE([enable])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_VERSION([0.19.8])
AM_CONDITIONAL([TRANSLATED], [test "$USE_NLS" = yes])

AC_ARG_WITH([bug-address],
  [AS_HELP_STRING([--with-bug-address=ADDRESS],
    [the e-mail address or URL that --help and the manual give for bugs])])
AS_CASE([$with_bug_address],
  [no], [with_bug_address=],
  [yes | *[[!A-Za-z0-9@:/._~+=?%\&-]]*],
  [AC_MSG_ERROR([--with-bug-address takes an e-mail address or a URL, not '$with_bug_address'])])
AC_SUBST([BUG_ADDRESS], [$with_bug_address])
AC_DEFINE_UNQUOTED([BUG_ADDRESS], ["$with_bug_address"], [Where bugs go, or an empty string.])

# Libraries.
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([the pkg-config package is needed to make configure])])
PKG_PROG_PKG_CONFIG

dnl MISSING_LIBRARY(what, Debian's package, Fedora's package)
AC_DEFUN([MISSING_LIBRARY],
  [AC_MSG_ERROR([$1 is missing: install $2 (Debian, Ubuntu) or $3 (Fedora)])])

AM_ICONV
AS_IF([test "$am_cv_func_iconv" != yes],
  [AC_MSG_ERROR([iconv is missing: the C library has none, so install GNU libiconv])])

# What macOS has for st_mtim.
AC_CHECK_MEMBERS([struct stat.st_mtimespec])

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are missing])])

# Without pkg-config, or a .pc file, the linker is asked instead.
other_libs=$LIBS
other_cppflags=$CPPFLAGS
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [CURSES_CFLAGS= CURSES_LIBS=])
LIBS=$CURSES_LIBS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
curses_header=no
AC_CHECK_HEADERS([ncursesw/curses.h ncurses.h curses.h], [curses_header=yes; break])
AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses curses], [], [curses_header=no], [$other_libs])
AS_IF([test $curses_header = no],
  [MISSING_LIBRARY([wide-character ncurses], [libncurses-dev], [ncurses-devel])])
AC_SEARCH_LIBS([tigetstr], [tinfow tinfo], [],
  [MISSING_LIBRARY([the terminfo library], [libncurses-dev], [ncurses-devel])], [$other_libs])
AC_CHECK_FUNCS([init_extended_pair])
CURSES_LIBS=$LIBS
LIBS=$other_libs
CPPFLAGS=$other_cppflags

PKG_CHECK_MODULES([LIBCONFIG], [libconfig >= 1.5], [],
  [LIBCONFIG_CFLAGS= LIBCONFIG_LIBS=
   AC_CHECK_HEADER([libconfig.h],
     [AC_CHECK_LIB([config], [config_setting_lookup], [LIBCONFIG_LIBS=-lconfig])])
   AS_IF([test -z "$LIBCONFIG_LIBS"],
     [MISSING_LIBRARY([libconfig 1.5 or later], [libconfig-dev], [libconfig-devel])])])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes],
  [have_check=no CHECK_CFLAGS= CHECK_LIBS=
   AC_MSG_WARN([Check 0.13 or later is missing, so 'make check' will fail: install check (Debian, Ubuntu) or check-devel (Fedora), and pkg-config])])
AM_CONDITIONAL([HAVE_CHECK], [test $have_check = yes])

PKG_CHECK_MODULES([VTERM], [vterm],
  [AC_DEFINE([HAVE_VTERM], [1], [Define if the tests can read a screen through libvterm.])],
  [VTERM_CFLAGS= VTERM_LIBS=
   AC_MSG_WARN([libvterm is missing, so the tests on a terminal will be skipped: install libvterm-dev (Debian, Ubuntu) or libvterm-devel (Fedora)])])

# Compiler flags. They come before CFLAGS, so that the user's win.
dnl IF_COMPILER_ACCEPTS(flag, action)
AC_DEFUN([IF_COMPILER_ACCEPTS],
  [AC_MSG_CHECKING([whether $CC accepts $1])
   user_cflags=$CFLAGS
   CFLAGS="-Werror $1"
   AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int probe;]])],
     [AC_MSG_RESULT([yes]); $2], [AC_MSG_RESULT([no])])
   CFLAGS=$user_cflags])

WARNING_CFLAGS=
for flag in -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 \
  -Wstrict-prototypes -Wmissing-prototypes; do
  IF_COMPILER_ACCEPTS([$flag], [WARNING_CFLAGS="$WARNING_CFLAGS $flag"])
done
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [stop at any compiler warning])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

# Assertions and debugging information would otherwise carry the build's paths.
IF_COMPILER_ACCEPTS([-ffile-prefix-map=a=b],
  [PATH_CFLAGS='-ffile-prefix-map="$(abs_top_srcdir)"=. -ffile-prefix-map="$(abs_top_builddir)"=.'])
AC_SUBST([PATH_CFLAGS])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
