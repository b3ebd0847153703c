# SPDX-License-Identifier: GPL-3.0-or-later
# `make lint` runs every check; each is also a target of its own.
LINTS = lint-layers lint-licence lint-format lint-scripts lint-man lint-desktop lint-po lint-tidy
EXTRA_DIST += .clang-format .clang-tidy tests/.clang-tidy \
	build-aux/lint-layers build-aux/lint-po build-aux/lint-scripts

CLANG_FORMAT = clang-format
CLANG_TIDY = clang-tidy
# For some files only: make lint-tidy TIDY_FILES='src/base/*.c'
TIDY_FILES = `find src tests -name '*.c' | sort`

lint: $(LINTS)

lint-layers:
	cd $(srcdir) && build-aux/lint-layers

lint-licence:
	cd $(srcdir) && ! find src tests data build-aux/dex \( -name '*.[ch]' -o -name '*.def' \
	    -o -name '*.py' -o -name '*.mk' \) -exec grep -L 'SPDX-License-Identifier: ' {} + | \
	    sed 's/$$/: no SPDX line/' | grep .

lint-format:
	cd $(srcdir) && find src tests -name '*.[ch]' -exec $(CLANG_FORMAT) --dry-run --Werror {} +

lint-scripts:
	cd $(srcdir) && build-aux/lint-scripts

lint-man:
	cd $(srcdir) && mandoc -Tlint doc/*.[56]

lint-desktop:
	desktop-file-validate $(srcdir)/data/desktop/pokeroguec.desktop
	appstreamcli validate --no-net $(srcdir)/$(dist_metainfo_DATA)

lint-po:
	cd $(srcdir) && build-aux/lint-po $(PACKAGE)

# clang-tidy's count of the warnings that it hid is noise; -fno-caret-diagnostics drops it.
lint-tidy: config.h
	files=$$(cd $(srcdir) && echo $(TIDY_FILES)) && \
	for file in $$files; do echo $(srcdir)/$$file; done | \
	    xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I {} $(CLANG_TIDY) --quiet {} -- \
	        -std=c11 -fno-caret-diagnostics $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(CPPFLAGS)

.PHONY: lint $(LINTS)
