tests_libsupport_a_SOURCES += \
	tests/support/arcade_pty.c \
	tests/support/arcade_pty.h \
	tests/support/classic_pty.c \
	tests/support/classic_pty.h \
	tests/support/emulator.c \
	tests/support/emulator.h \
	tests/support/expedition.c \
	tests/support/expedition.h \
	tests/support/home.c \
	tests/support/home.h \
	tests/support/inputs.c \
	tests/support/inputs.h \
	tests/support/job.c \
	tests/support/job.h \
	tests/support/program.c \
	tests/support/program.h \
	tests/support/pty.c \
	tests/support/pty.h \
	tests/support/runs.c \
	tests/support/runs.h \
	tests/support/scenario.c \
	tests/support/scenario.h \
	tests/support/shipped.c \
	tests/support/shipped.h \
	tests/support/suite.c \
	tests/support/suite.h \
	tests/support/whim.h
