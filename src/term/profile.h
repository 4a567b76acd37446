/* What the environment and terminfo say about the player's terminal. */
#ifndef WEASELS_TERM_PROFILE_H
#define WEASELS_TERM_PROFILE_H

#include <stdbool.h>
#include <stddef.h>

#include "term/terminal.h"

struct profile {
    char name[64];                 /* of the terminfo entry in use */
    enum terminal_backend backend; /* never BACKEND_AUTO */
    struct display display;
    bool remote;           /* over SSH */
    bool ansi;             /* it obeys or ignores any control sequence */
    bool erases_in_colour; /* erased cells take the pen's background */
    char restore[256];     /* undoes whatever was done to it, at any point in a picture */
};

/* Also sets LC_CTYPE. On failure, `problem` says why. */
bool profile_detect(struct profile *profile, const struct terminal_options *options, char *problem,
                    size_t problem_size);

#endif
