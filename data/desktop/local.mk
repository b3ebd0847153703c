desktopdir = $(datadir)/applications
dist_desktop_DATA = data/desktop/pokeroguec.desktop
icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/desktop/pokeroguec.svg
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/pokeroguec
