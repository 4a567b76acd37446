/* A ranch's animals and eggs, and how two copies of the game reconcile theirs. */
#ifndef WEASELS_PROFILE_RANCH_HERD_LIST_H
#define WEASELS_PROFILE_RANCH_HERD_LIST_H

#include "worlds/field/ranch/herd.h"

/* A zeroed list is a valid empty one. */
struct herd_list {
    struct placement *members;
    size_t count, capacity;
};

void herd_list_add(struct herd_list *list, const struct placement *member);
struct herd_list herd_list_of_field(const struct field *field);
void herd_list_free(struct herd_list *list);

/* `mine` and `theirs` both went on from `base`. The result has every birth of either. */
struct herd_list herd_list_merge(const struct herd_list *base, const struct herd_list *mine,
                                 const struct herd_list *theirs);

#endif
