check_PROGRAMS += \
	tests/e2e/map_command_test
