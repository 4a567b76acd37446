/* The count over weasels that hide one another. */
#include <stdlib.h>

#include "base/must.h"
#include "view/field/actors.h"
#include "worlds/field/weasel/weasel.h"

struct member {
    struct point at;
    int32_t heading; /* walkers that only cross are no crowd; 0 for all others */
    bool counted;
};

static int compare_members(const void *first, const void *second)
{
    const struct member *a = first;
    const struct member *b = second;
    if (a->at.x != b->at.x)
        return sign32(a->at.x - b->at.x);
    return a->at.y != b->at.y ? sign32(a->at.y - b->at.y) : a->heading - b->heading;
}

static size_t gather(const struct painter *painter, const struct field *field,
                     struct member *members)
{
    struct box seen = camera_seen(painter->camera);
    size_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct weasel *weasel = &field->actors[i].weasel;
        struct point at = actor_at(&weasel->actor);
        if (weasel->actor.entity.kind == KIND_WEASEL && !weasel->actor.entity.removed &&
            weasel_is_lively(weasel) && box_contains(seen, at))
            members[count++] = (struct member){
                at, weasel_state(weasel) == WEASEL_WALKING ? weasel->actor.dir : 0, false};
    }
    qsort(members, count, sizeof *members, compare_members);
    return count;
}

/* Counts those on the first one's spot. They come in order of x. */
static int32_t count_crowd(struct member *first, const struct member *end, int32_t reach)
{
    int32_t count = 0;
    for (struct member *other = first; other < end && other->at.x <= first->at.x + reach; other++) {
        if (!other->counted && other->heading == first->heading &&
            abs32(other->at.y - first->at.y) <= 2 * reach) {
            other->counted = true;
            count++;
        }
    }
    return count;
}

void crowds_draw(const struct painter *painter, const struct field *field)
{
    enum { LABEL_WIDTH = 9, LABEL_HEIGHT = 7 };
    struct member *members = must_allocate((size_t)field_actor_count(field), sizeof *members);
    const struct member *end = members + gather(painter, field, members);
    int32_t zoom = painter->camera->zoom;
    struct box taken = {0};
    for (struct member *member = members; member < end; member++) {
        int32_t count = member->counted ? 0 : count_crowd(member, end, min32(zoom, 2));
        struct point label = camera_feet_to_canvas(painter->camera, member->at);
        label.y -= WEASEL_HEIGHT / zoom + 2;
        if (count < 2 || box_contains(taken, label))
            continue;
        paint_number(painter, count, label);
        taken = box_around(label, LABEL_WIDTH, LABEL_HEIGHT);
    }
    free(members);
}
