/* Names gathered from several tables, for a choice of words or a completion. */
#ifndef WEASELS_NAMING_NAME_LIST_H
#define WEASELS_NAMING_NAME_LIST_H

#include <stddef.h>

enum { MOST_NAMES = 511 };

/* Start it zeroed. It holds each name once, and ends with NULL. */
struct name_list {
    const char *names[MOST_NAMES + 1];
    size_t count;
};

void name_list_add(struct name_list *list, const char *name);
void name_list_add_all(struct name_list *list, const char *const *names);

#endif
