/* A program in the foreground of a pseudo-terminal, as a shell would start it. A small session
 * leader stands in for the shell, since the kernel does not let an orphan stop. */
#ifndef WEASELS_TESTS_JOB_H
#define WEASELS_TESTS_JOB_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

#include "base/geometry.h"

struct job_options {
    const char *const *command;
    const char *const *environment; /* "NAME=VALUE" sets and "NAME" unsets; may be NULL */
    const char *home;
    struct point size;
    bool ignores_hangup;
};

enum job_state { JOB_RUNNING, JOB_STOPPED, JOB_ENDED };

struct job {
    int master; /* never blocks; -1 after a hangup */
    int slave;
    int reports; /* from the leader: the program's id, then each of its wait statuses */
    pid_t leader, process;
    enum job_state state;
    int exit_status; /* or 128 plus the signal that killed it */
    struct termios original;
};

bool job_start(struct job *job, struct job_options options);
/* Kills the program if it still runs. */
void job_end(struct job *job);

enum job_state job_state(struct job *job);
bool job_signal(struct job *job, int number);
void job_resize(const struct job *job, struct point size);
void job_hang_up(struct job *job);
bool job_line_is_restored(const struct job *job);
/* The bytes that a shell would find typed. */
int job_unread_input(const struct job *job);

#endif
