/* A real sshd on loopback, as scripts/private-sshd runs it, with an arcade as its only command. */
#ifndef WEASELS_TESTS_SSHD_H
#define WEASELS_TESTS_SSHD_H

#include <limits.h>

#include "support/job.h"

struct sshd {
    struct job job;
    char config[PATH_MAX]; /* for `ssh -F`, whose hosts are player1, player2 and so on */
};

/* The arcade is FOLDER/arcade. On false it has printed why. */
bool sshd_start(struct sshd *sshd, const char *program, const char *folder, int32_t players);

/* Ends its connections too. */
void sshd_stop(struct sshd *sshd);

#endif
