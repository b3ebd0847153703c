# Each tests/*/NAME_test.c is one program.
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES =
LDADD = tests/libsupport.a $(GAME_LIBS) $(CHECK_LIBS)
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = export TOP_SRCDIR='$(abs_top_srcdir)';

include tests/support/local.mk
include tests/unit/local.mk
