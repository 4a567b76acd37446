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

static bool is_namesake(const struct placement *a, const struct placement *b)
{
    return a->kind == b->kind && memcmp(&a->lineage, &b->lineage, sizeof a->lineage) == 0;
}

/* One is the other's egg, as far as can be told. */
static bool is_hatched_from(const struct placement *a, const struct placement *b)
{
    size_t ancestors_size = (LINEAGE_SIZE - KIN_PARENT_1) * sizeof(struct kin);
    return a->kind != b->kind && memcmp(&a->lineage.kin[KIN_PARENT_1],
                                        &b->lineage.kin[KIN_PARENT_1], ancestors_size) == 0;
}

static bool is_unchanged(const struct placement *a, const struct placement *b)
{
    return is_namesake(a, b) && points_same(a->at, b->at) && a->age == b->age &&
           memcmp(&a->condition, &b->condition, sizeof a->condition) == 0;
}

/* What has become of the base's members in a later list. */
struct pairing {
    const struct placement **heirs; /* for each of the base; NULL if it is gone */
    bool *taken;                    /* for each of the later list */
};

static struct pairing pair_up(const struct herd_list *base, const struct herd_list *later)
{
    /* The surest likeness goes first, so that a hatchling is not taken for its elder sibling. */
    static bool (*const likenesses[])(const struct placement *, const struct placement *) = {
        is_unchanged, is_namesake, is_hatched_from};
    struct pairing pairing = {must_allocate(base->count, sizeof *pairing.heirs),
                              must_allocate(later->count, sizeof *pairing.taken)};
    for (size_t round = 0; round < COUNT_OF(likenesses); round++)
        for (size_t i = 0; i < base->count; i++)
            for (size_t j = 0; j < later->count && !pairing.heirs[i]; j++)
                if (!pairing.taken[j] && likenesses[round](&base->members[i], &later->members[j])) {
                    pairing.heirs[i] = &later->members[j];
                    pairing.taken[j] = true;
                }
    return pairing;
}

/* NULL if it is gone: rewound out of being, say. */
static const struct placement *survivor(const struct placement *base, const struct placement *mine,
                                        const struct placement *theirs)
{
    if (!theirs)
        return mine;
    bool they_hatched_it = base->kind == KIND_EGG && theirs->kind != KIND_EGG;
    if (!mine)
        return they_hatched_it ? theirs : NULL;
    if (is_unchanged(base, mine) || (they_hatched_it && mine->kind == KIND_EGG))
        return theirs;
    return mine;
}

static void add_newcomers(struct herd_list *merged, const struct herd_list *list,
                          struct pairing pairing)
{
    for (size_t i = 0; i < list->count; i++)
        if (!pairing.taken[i])
            herd_list_add(merged, &list->members[i]);
    free((void *)pairing.heirs);
    free(pairing.taken);
}

struct herd_list herd_list_merge(const struct herd_list *base, const struct herd_list *mine,
                                 const struct herd_list *theirs)
{
    struct herd_list merged = {0};
    struct pairing in_mine = pair_up(base, mine);
    struct pairing in_theirs = pair_up(base, theirs);
    for (size_t i = 0; i < base->count; i++) {
        const struct placement *member =
            survivor(&base->members[i], in_mine.heirs[i], in_theirs.heirs[i]);
        if (member)
            herd_list_add(&merged, member);
    }
    add_newcomers(&merged, mine, in_mine);
    add_newcomers(&merged, theirs, in_theirs);
    return merged;
}
