# SPDX-License-Identifier: GPL-3.0-or-later
EXTRA_DIST += \
	tests/data/README \
	tests/data/teams \
	tests/data/damage.tsv \
	tests/data/duels.tsv \
	tests/data/item_damage.tsv tests/data/item_duels.tsv tests/data/corrections.tsv \
	tests/data/peer_duels.tsv
