# SPDX-License-Identifier: GPL-3.0-or-later
# gettext finds a catalogue only as LANGUAGE/LC_MESSAGES/DOMAIN.mo, so the uninstalled program gets
# such a tree under locale/. The stock rules in po/ would not notice an edited .po file.
if TRANSLATED
all-local:
	@test '$(GMSGFMT)' = : || (cd po && $(MAKE) $(AM_MAKEFLAGS) -s update-gmo)
	@for language in `sed 's/#.*//' $(srcdir)/po/LINGUAS`; do \
	    built=$(srcdir)/po/$$language.gmo; \
	    folder=locale/$$language/LC_MESSAGES; \
	    cmp -s $$built $$folder/$(PACKAGE).mo || \
	        { $(MKDIR_P) $$folder && $(INSTALL_DATA) $$built $$folder/$(PACKAGE).mo; } || exit; \
	done
endif

clean-local:
	rm -rf locale

# Nor would they bring the template up to date for a release.
dist-hook:
	test '$(XGETTEXT)' = : || { \
	    (cd po && $(MAKE) $(AM_MAKEFLAGS) -s $(PACKAGE).pot-update) && \
	    rm -f $(distdir)/po/$(PACKAGE).pot && cp -p $(srcdir)/po/$(PACKAGE).pot $(distdir)/po && \
	    touch $(distdir)/po/stamp-po; }
