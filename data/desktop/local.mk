# SPDX-License-Identifier: GPL-3.0-or-later
desktopdir = $(datadir)/applications
dist_desktop_DATA = data/desktop/pokeroguec.desktop
icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/desktop/pokeroguec.svg
metainfodir = $(datadir)/metainfo
dist_metainfo_DATA = data/desktop/local.pokeroguec.pokeroguec.metainfo.xml
