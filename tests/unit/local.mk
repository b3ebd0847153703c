check_PROGRAMS += \
	tests/unit/base_test \
	tests/unit/color_test \
	tests/unit/config_errors_test \
	tests/unit/config_test \
	tests/unit/decoder_test \
	tests/unit/format_manuals_test \
	tests/unit/level_errors_test \
	tests/unit/level_test \
	tests/unit/paths_test
