tests_libsupport_a_SOURCES += \
	tests/support/suite.c \
	tests/support/suite.h
