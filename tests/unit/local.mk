check_PROGRAMS += \
	tests/unit/adventure_battles_test \
	tests/unit/adventure_random_test \
	tests/unit/adventure_world_test \
	tests/unit/arcade_rules_test \
	tests/unit/base_test \
	tests/unit/bot_test \
	tests/unit/classic_rules_test \
	tests/unit/color_test \
	tests/unit/config_errors_test \
	tests/unit/config_test \
	tests/unit/creature_art_test \
	tests/unit/decoder_test \
	tests/unit/display_test \
	tests/unit/distances_test \
	tests/unit/format_manuals_test \
	tests/unit/level_errors_test \
	tests/unit/level_script_test \
	tests/unit/level_test \
	tests/unit/patch_test \
	tests/unit/paths_test \
	tests/unit/random_play_test \
	tests/unit/run_damage_test \
	tests/unit/run_play_test \
	tests/unit/saves_test \
	tests/unit/scores_test \
	tests/unit/shipped_levels_test \
	tests/unit/world_test
