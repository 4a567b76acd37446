/* The name that a user gives to a mark or a branch. */
#ifndef WEASELS_DEBUG_ENGINE_LABEL_H
#define WEASELS_DEBUG_ENGINE_LABEL_H

#include "text/words.h"

enum { LONGEST_LABEL = 31 }; /* bytes */

struct label {
    char text[LONGEST_LABEL + 1];
};

/* One word of printable text. Labels are compared with text_same. */
struct label label_parse(struct words *words);

#endif
