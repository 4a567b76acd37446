/* A guided search of a field. It studies a promising plan's run, tries changes that are aimed at
 * what happens in it, and keeps those that get further or show something new. */
#ifndef WEASELS_SOLVE_FIELD_FIELD_SEARCH_H
#define WEASELS_SOLVE_FIELD_FIELD_SEARCH_H

#include "solve/common/quest.h"

extern const struct strategy field_strategy;

#endif
