# SPDX-License-Identifier: GPL-3.0-or-later
# Files for later releases to open, in a folder for each release. `make samples` writes only the
# folder `unreleased`, which a release renames to its number.
EXTRA_DIST += $(srcdir)/tests/samples/[0-9]* tests/samples/profile-1 tests/samples/prompts.h
EXTRA_PROGRAMS += tests/samples/make_samples
tests_samples_make_samples_LDADD = $(GAME_LIBS)

samples: tests/samples/make_samples$(EXEEXT)
	rm -rf $(srcdir)/tests/samples/unreleased
	$(MKDIR_P) $(srcdir)/tests/samples/unreleased/prompts
	cd $(srcdir)/tests/samples/unreleased && \
	    $(UNINSTALLED_ENVIRONMENT) '$(abs_top_builddir)/tests/samples/make_samples$(EXEEXT)'

.PHONY: samples
