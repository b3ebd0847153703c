check_PROGRAMS += \
	tests/e2e/check_files_test \
	tests/e2e/map_command_test
