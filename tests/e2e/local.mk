check_PROGRAMS += \
	tests/e2e/adventure_options_test \
	tests/e2e/arcade_play_test \
	tests/e2e/battle_screen_test \
	tests/e2e/check_files_test \
	tests/e2e/classic_keys_test \
	tests/e2e/classic_screen_test \
	tests/e2e/command_line_test \
	tests/e2e/continue_test \
	tests/e2e/dex_commands_test \
	tests/e2e/languages_test \
	tests/e2e/latin1_test \
	tests/e2e/limits_test \
	tests/e2e/map_command_test \
	tests/e2e/monkey_test \
	tests/e2e/no_cut_text_test \
	tests/e2e/parting_words_test \
	tests/e2e/party_pages_test \
	tests/e2e/prompt_screens_test \
	tests/e2e/rebinding_test \
	tests/e2e/replay_test \
	tests/e2e/run_commands_test \
	tests/e2e/screen_reader_test \
	tests/e2e/terminal_test \
	tests/e2e/terminal_types_test \
	tests/e2e/title_menu_test \
	tests/e2e/trainer_list_test \
	tests/e2e/world_screen_test
