#include "field/lineup.h"

#include <stdlib.h>

static int by_x_then_item(const void *one, const void *other)
{
    const struct lineup_member *a = one;
    const struct lineup_member *b = other;
    return a->at.x != b->at.x ? sign32(a->at.x - b->at.x) : sign32(a->item - b->item);
}

void lineup_sort(struct lineup *lineup)
{
    if (lineup->count > 1)
        qsort(lineup->members, (size_t)lineup->count, sizeof *lineup->members, by_x_then_item);
}

static int32_t count_left_of(const struct lineup *lineup, int32_t x)
{
    int32_t low = 0;
    int32_t high = lineup->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (lineup->members[middle].at.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t lineup_nearest(const struct lineup *lineup, struct point from,
                       const struct lineup_filter *filter)
{
    int32_t nearest = -1;
    int32_t least = INT32_MAX;
    int32_t right = count_left_of(lineup, from.x);
    int32_t left = right - 1;
    while (left >= 0 || right < lineup->count) {
        bool leftward =
            right == lineup->count || (left >= 0 && from.x - lineup->members[left].at.x <
                                                        lineup->members[right].at.x - from.x);
        const struct lineup_member *member = &lineup->members[leftward ? left-- : right++];
        if (abs32(member->at.x - from.x) > least)
            break;
        int32_t distance = taxi_distance(member->at, from);
        if ((distance < least || (distance == least && member->item < nearest)) &&
            (!filter || filter->accepts(filter->context, member->item))) {
            nearest = member->item;
            least = distance;
        }
    }
    return nearest;
}
