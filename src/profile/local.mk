libgame_a_SOURCES += \
	src/profile/profile.c \
	src/profile/profile.h \
	src/profile/profile_file.c \
	src/profile/profile_format.c \
	src/profile/profile_format.h
