# The two files that players write: their manuals, and the sample config.
# A test holds the sample to `pokeroguec default-config`, so that cross-builds need not run it.
dist_man_MANS += doc/pokeroguec.cfg.5 doc/pokeroguec-level.5
sampleconfigdir = $(pkgdatadir)
dist_sampleconfig_DATA = data/pokeroguec.cfg
EXTRA_DIST += doc/formats.md
