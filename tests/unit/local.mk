check_PROGRAMS += \
	tests/unit/base_test
