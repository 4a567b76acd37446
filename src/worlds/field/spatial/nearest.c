#include "worlds/field/spatial/nearest.h"

#include <stdlib.h>

#include "base/array.h"

/* Members from `first` up to, but not including, `end`. */
struct stretch {
    int32_t first, end;
};

/* The nearer is better, and then the lower item. */
struct rank {
    int32_t distance, item;
};

struct search {
    const struct nearest_member *members;
    struct point from;
    const struct nearest_filter *filter;
    struct rank best;
};

static int32_t middle_of(struct stretch stretch)
{
    return (stretch.first + stretch.end) / 2;
}

static struct stretch left_half(struct stretch stretch)
{
    return (struct stretch){stretch.first, middle_of(stretch)};
}

static struct stretch right_half(struct stretch stretch)
{
    return (struct stretch){middle_of(stretch) + 1, stretch.end};
}

static int by_place_then_item(const void *one, const void *other)
{
    const struct nearest_member *a = one;
    const struct nearest_member *b = other;
    if (a->at.x != b->at.x)
        return sign32(a->at.x - b->at.x);
    return a->at.y != b->at.y ? sign32(a->at.y - b->at.y) : sign32(a->item - b->item);
}

/* Notes the bounds of a stretch, which is not empty, in its middle member. */
static const struct nearest_member *sum_up(struct nearest_member *members, struct stretch stretch)
{
    struct nearest_member *middle = &members[middle_of(stretch)];
    const struct stretch halves[] = {left_half(stretch), right_half(stretch)};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        struct stretch half = halves[i];
        if (half.first == half.end)
            continue;
        const struct nearest_member *part = sum_up(members, half);
        middle->top = min32(middle->top, part->top);
        middle->bottom = max32(middle->bottom, part->bottom);
        middle->lowest_item = min32(middle->lowest_item, part->lowest_item);
    }
    return middle;
}

void nearest_sort(struct nearest_set *set)
{
    if (set->count <= 1)
        return;
    qsort(set->members, (size_t)set->count, sizeof *set->members, by_place_then_item);
    sum_up(set->members, (struct stretch){0, set->count});
}

static bool is_better(struct rank a, struct rank b)
{
    return a.distance != b.distance ? a.distance < b.distance : a.item < b.item;
}

/* No member of the stretch is better than this. */
static struct rank best_possible(const struct search *search, struct stretch stretch)
{
    if (stretch.first == stretch.end)
        return (struct rank){INT32_MAX, 0};
    const struct nearest_member *members = search->members;
    const struct nearest_member *middle = &members[middle_of(stretch)];
    struct point nearest = {
        clamp32(search->from.x, members[stretch.first].at.x, members[stretch.end - 1].at.x),
        clamp32(search->from.y, middle->top, middle->bottom)};
    return (struct rank){taxi_distance(nearest, search->from), middle->lowest_item};
}

struct prospect {
    struct stretch stretch;
    struct rank hope;
};

static struct prospect prospect_of(const struct search *search, struct stretch stretch)
{
    return (struct prospect){stretch, best_possible(search, stretch)};
}

static void search_stretch(struct search *search, struct stretch stretch)
{
    const struct nearest_member *middle = &search->members[middle_of(stretch)];
    struct rank rank = {taxi_distance(middle->at, search->from), middle->item};
    if (is_better(rank, search->best) &&
        (!search->filter || search->filter->accepts(search->filter->context, middle->item)))
        search->best = rank;
    struct prospect sooner = prospect_of(search, left_half(stretch));
    struct prospect later = prospect_of(search, right_half(stretch));
    if (is_better(later.hope, sooner.hope)) {
        struct prospect better = later;
        later = sooner;
        sooner = better;
    }
    if (is_better(sooner.hope, search->best))
        search_stretch(search, sooner.stretch);
    if (is_better(later.hope, search->best))
        search_stretch(search, later.stretch);
}

int32_t nearest_find(const struct nearest_set *set, struct point from,
                     const struct nearest_filter *filter)
{
    struct search search = {set->members, from, filter, {INT32_MAX, -1}};
    if (set->count > 0)
        search_stretch(&search, (struct stretch){0, set->count});
    return search.best.item;
}
