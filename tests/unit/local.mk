check_PROGRAMS += \
	tests/unit/base_test \
	tests/unit/decoder_test
