EXTRA_DIST += \
	tests/data/README \
	tests/data/damage.tsv \
	tests/data/duels.tsv \
	tests/data/peer_duels.tsv
