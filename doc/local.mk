# SPDX-License-Identifier: GPL-3.0-or-later
dist_man_MANS += doc/pokeroguec.cfg.5 doc/pokeroguec-level.5
dist_doc_DATA = AUTHORS INSTALL NEWS README.md
# In a folder of the same name, so that the README's links hold.
manualsdir = $(docdir)/doc
dist_manuals_DATA = doc/architecture.md doc/balance.md doc/battle.svg doc/battles.md \
	doc/formats.md doc/guide.md doc/review.md doc/speed.md doc/teams.md doc/testing.md

# The installed manual says where bugs go, if configure was told.
man6_MANS = man/pokeroguec.6
EXTRA_DIST += doc/pokeroguec.6
CLEANFILES += $(man6_MANS)
man/pokeroguec.6: doc/pokeroguec.6 Makefile
	$(AM_V_GEN)$(MKDIR_P) man && $(AWK) -v address='$(BUG_ADDRESS)' \
	    '/^\.SH SEE ALSO/ && address { print ".SH REPORTING BUGS\nReport bugs to\n.nh\n<" address ">." } 1' \
	    $(srcdir)/doc/pokeroguec.6 >$@

# A test holds the sample to `pokeroguec default-config`, so that cross-builds need not run it.
sampleconfigdir = $(pkgdatadir)
dist_sampleconfig_DATA = data/pokeroguec.cfg

EXTRA_DIST += build-aux/screenshots build-aux/screen-to-svg
screenshots: all
	$(UNINSTALLED_ENVIRONMENT) $(srcdir)/build-aux/screenshots \
	    '$(abs_builddir)/pokeroguec$(EXEEXT)' $(srcdir)
.PHONY: screenshots
