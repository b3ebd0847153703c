/* version.h - what --version prints. */
#ifndef POKEROGUEC_CLI_VERSION_H
#define POKEROGUEC_CLI_VERSION_H

void version_print(void);

#endif
