# SPDX-License-Identifier: GPL-3.0-or-later
# The figures of doc/review.md.
EXTRA_DIST += tests/bench/review.py
BENCHES += bench-review
REVIEW_BENCH = $(UNINSTALLED_ENVIRONMENT) PYTHONDONTWRITEBYTECODE=1 \
	$(srcdir)/tests/bench/review.py ./pokeroguec$(EXEEXT)

bench-review: pokeroguec$(EXEEXT)
	$(REVIEW_BENCH)

# Keeps the comment of the table, and replaces its rows.
.PHONY: review-fit
review-fit: pokeroguec$(EXEEXT)
	grep -v '^CALIBRATION' $(srcdir)/src/review/calibration.def > calibration.tmp
	$(REVIEW_BENCH) --fit >> calibration.tmp
	mv calibration.tmp $(srcdir)/src/review/calibration.def
