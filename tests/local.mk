# SPDX-License-Identifier: GPL-3.0-or-later
# Each tests/*/NAME_test.c is one program.
check_LIBRARIES =
tests_libsupport_a_SOURCES =
LDADD = tests/libsupport.a $(GAME_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)
TESTS = $(check_PROGRAMS) tests/completions-are-current
EXTRA_DIST += tests/check-is-missing tests/completions-are-current tests/leaks.supp

# UBSan only prints its findings unless it is told to stop.
SANITIZER_ENVIRONMENT = UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1:$$UBSAN_OPTIONS" \
	LSAN_OPTIONS="suppressions='$(abs_top_srcdir)/tests/leaks.supp':print_suppressions=0:$$LSAN_OPTIONS"
AM_TESTS_ENVIRONMENT = export $(UNINSTALLED_ENVIRONMENT) \
	TOP_SRCDIR='$(abs_top_srcdir)' \
	TESTED_PROGRAM='$(abs_top_builddir)/pokeroguec$(EXEEXT)' $(SANITIZER_ENVIRONMENT);

if HAVE_CHECK
check_LIBRARIES += tests/libsupport.a
include tests/support/local.mk
include tests/unit/local.mk
include tests/e2e/local.mk
else
TESTS += tests/check-is-missing
AM_TESTS_FD_REDIRECT = 9>&2
endif

include tests/data/battle.mk
include tests/bench/local.mk
include tests/bench/runs.mk
include tests/fuzz/local.mk
include tests/bench/balance.mk
include tests/bench/review.mk
include tests/samples/local.mk

EXTRA_DIST += tests/debian/build-and-play tests/debian/changelog tests/debian/control \
	tests/debian/copyright tests/debian/rules tests/debian/source/format
EXTRA_DIST += tests/installcheck tests/make-locale tests/portability
installcheck-local:
	DESTDIR='$(DESTDIR)' $(srcdir)/tests/installcheck \
	    "$(DESTDIR)$(bindir)/`echo pokeroguec | sed '$(transform)'`$(EXEEXT)" \
	    '$(DESTDIR)$(datadir)' "`test $(USE_NLS) = no || echo '$(DESTDIR)$(localedir)'`"
include tests/bench/battle.mk
