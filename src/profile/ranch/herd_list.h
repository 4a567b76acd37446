/* A ranch's animals and eggs, and who is who in two lists of them. */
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

/* Whether nothing at all has happened to it. */
bool herd_member_is_unchanged(const struct placement *before, const struct placement *after);

/* What has become of one list's members in another. */
struct pairing {
    const struct placement **heirs; /* for each of the earlier list; NULL if it is not there */
    bool *taken;                    /* for each of the later list */
};

/* An egg and what hatched from it are one member, by whatever name. Those of one variant and the
 * same ancestors are paired as far as their numbers allow, so no birth is ever counted twice. */
struct pairing herd_list_pair(const struct herd_list *earlier, const struct herd_list *later);
void pairing_free(struct pairing pairing);

#endif
