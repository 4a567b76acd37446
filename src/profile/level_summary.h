/* What a list shows of a level. It is read without loading the level, which is much quicker. */
#ifndef WEASELS_PROFILE_LEVEL_SUMMARY_H
#define WEASELS_PROFILE_LEVEL_SUMMARY_H

#include <stdbool.h>

struct level_summary {
    char *title; /* or else its file's name; to be freed */
    bool broken;
};

struct level_summary level_summary_of(const char *name);

#endif
