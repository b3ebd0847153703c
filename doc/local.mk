dist_man_MANS += doc/pokeroguec.6 doc/pokeroguec.cfg.5 doc/pokeroguec-level.5
dist_doc_DATA = README doc/guide.md doc/battles.md doc/teams.md doc/review.md
EXTRA_DIST += doc/architecture.md doc/formats.md doc/speed.md

# A test holds the sample to `pokeroguec default-config`, so that cross-builds need not run it.
sampleconfigdir = $(pkgdatadir)
dist_sampleconfig_DATA = data/pokeroguec.cfg

EXTRA_DIST += build-aux/screenshots
screenshots: all
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/build-aux/screenshots \
	    '$(abs_builddir)/pokeroguec$(EXEEXT)' $(srcdir)/README
.PHONY: screenshots
