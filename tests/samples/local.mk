# Run files for later releases to open. A format's samples stay once it has been released;
# `make samples` makes those of today's format afresh.
EXTRA_DIST += tests/samples/classic-1.run tests/samples/arcade-1.run \
	tests/samples/adventure-1.run tests/samples/prompts tests/samples/prompts.h
EXTRA_PROGRAMS += tests/samples/make_samples
tests_samples_make_samples_LDADD = $(GAME_LIBS)

samples: tests/samples/make_samples$(EXEEXT)
	cd $(srcdir)/tests/samples && \
	    $(UNINSTALLED_ENVIRONMENT) '$(abs_top_builddir)/tests/samples/make_samples$(EXEEXT)'

.PHONY: samples
