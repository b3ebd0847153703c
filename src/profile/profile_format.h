/* profile_format.h - the bytes of the profile file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_PROFILE_FORMAT_H
#define POKEROGUEC_PROFILE_PROFILE_FORMAT_H
#include "store/kept_file.h"

/* Its contents are a struct profile. */
extern const struct kept_format profile_format;

#endif
