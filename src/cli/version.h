/* version.h - what --version prints. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_VERSION_H
#define POKEROGUEC_CLI_VERSION_H

void version_print(void);

#endif
