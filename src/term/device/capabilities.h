/* What the environment and terminfo say about the player's terminal. */
#ifndef WEASELS_TERM_DEVICE_CAPABILITIES_H
#define WEASELS_TERM_DEVICE_CAPABILITIES_H

#include <stdbool.h>
#include <stddef.h>

#include "term/device/terminal_options.h"

struct capabilities {
    char name[64];                 /* of the terminfo entry in use */
    enum terminal_backend backend; /* never BACKEND_AUTO */
    struct display display;
    bool remote;            /* over SSH */
    bool ansi;              /* it obeys or ignores any control sequence */
    bool erases_in_colour;  /* erased cells take the pen's background */
    bool may_be_gnu_screen; /* under another's name, behind ssh or sudo; only asking can tell */
    char restore[256];      /* undoes whatever was done to it, at any point in a picture */
};

/* Also sets LC_CTYPE. On failure, `problem` says why. */
bool capabilities_detect(struct capabilities *capabilities, const struct terminal_options *options,
                         char *problem, size_t problem_size);

/* For GNU screen under another terminal's name: it does not erase in colour, whatever TERM says.
 * No back end may be open. */
void capabilities_adapt_to_gnu_screen(struct capabilities *capabilities);

#endif
