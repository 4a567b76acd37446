#include "profile/ranch/herd_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

void herd_list_add(struct herd_list *list, const struct placement *member)
{
    list->members =
        must(array_reserve(list->members, &list->capacity, list->count + 1, sizeof *member));
    list->members[list->count++] = *member;
}

struct herd_list herd_list_of_field(const struct field *field)
{
    size_t room = (size_t)field_actor_count(field) + (size_t)field_object_count(field);
    struct placement *members = must_allocate(room, sizeof *members);
    return (struct herd_list){members, herd_read(field, members, room), room};
}

void herd_list_free(struct herd_list *list)
{
    free(list->members);
    *list = (struct herd_list){0};
}

static bool is_of_same_brood(const struct placement *a, const struct placement *b)
{
    size_t ancestors_size = (LINEAGE_SIZE - KIN_PARENT_1) * sizeof(struct kin);
    return a->lineage.kin[KIN_SELF].variant == b->lineage.kin[KIN_SELF].variant &&
           memcmp(&a->lineage.kin[KIN_PARENT_1], &b->lineage.kin[KIN_PARENT_1], ancestors_size) ==
               0;
}

/* An egg has no name, but it stays where it was laid. */
static bool is_recognised(const struct placement *a, const struct placement *b)
{
    return a->kind == b->kind && memcmp(&a->lineage, &b->lineage, sizeof a->lineage) == 0 &&
           (a->kind != KIND_EGG || a->at.x == b->at.x);
}

static bool could_be_egg_and_young(const struct placement *a, const struct placement *b)
{
    return a->kind != b->kind && is_of_same_brood(a, b);
}

bool herd_member_is_unchanged(const struct placement *before, const struct placement *after)
{
    return is_recognised(before, after) && points_same(before->at, after->at) &&
           before->age == after->age &&
           memcmp(&before->condition, &after->condition, sizeof before->condition) == 0;
}

struct pairing herd_list_pair(const struct herd_list *earlier, const struct herd_list *later)
{
    /* The surest likeness goes first, so that a hatchling is not taken for its elder sibling. */
    static bool (*const likenesses[])(const struct placement *, const struct placement *) = {
        herd_member_is_unchanged, is_recognised, could_be_egg_and_young, is_of_same_brood};
    struct pairing pairing = {must_allocate(earlier->count, sizeof *pairing.heirs),
                              must_allocate(later->count, sizeof *pairing.taken)};
    for (size_t round = 0; round < COUNT_OF(likenesses); round++)
        for (size_t i = 0; i < earlier->count; i++)
            for (size_t j = 0; j < later->count && !pairing.heirs[i]; j++)
                if (!pairing.taken[j] &&
                    likenesses[round](&earlier->members[i], &later->members[j])) {
                    pairing.heirs[i] = &later->members[j];
                    pairing.taken[j] = true;
                }
    return pairing;
}

void pairing_free(struct pairing pairing)
{
    free((void *)pairing.heirs);
    free(pairing.taken);
}
