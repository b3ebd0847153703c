# SPDX-License-Identifier: GPL-3.0-or-later
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = data/completion/pokeroguec
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = data/completion/_pokeroguec
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_fishcompletion_DATA = data/completion/pokeroguec.fish
EXTRA_DIST += build-aux/completions data/completion/values data/completion/write.awk

# They are shipped ready made, so that a cross-build need not run the program.
WRITE_COMPLETION = $(srcdir)/build-aux/completions ./pokeroguec$(EXEEXT)
completions: pokeroguec$(EXEEXT)
	$(WRITE_COMPLETION) bash >$(srcdir)/$(dist_bashcompletion_DATA)
	$(WRITE_COMPLETION) zsh >$(srcdir)/$(dist_zshcompletion_DATA)
	$(WRITE_COMPLETION) fish >$(srcdir)/$(dist_fishcompletion_DATA)
.PHONY: completions
