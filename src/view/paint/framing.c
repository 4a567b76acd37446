#include "view/paint/framing.h"

/* In canvas pixels from the view's edge. A new view leaves room to walk before a thing is lost. */
enum { LOST_MARGIN = 2, FRAMED_MARGIN = 5 };

/* A move must gain so many times its loss, and more by one part in so many of all there is. */
enum { LEAST_RETURN = 2, LEAST_SHARE = 8 };

void sights_add(struct sights *sights, struct point at, int32_t worth)
{
    if (sights->count < MOST_SIGHTS)
        sights->items[sights->count++] = (struct sight){at, worth};
}

static struct box seen_within(const struct camera *camera, int32_t margin)
{
    return box_grown(camera_seen(camera), -margin * camera->zoom, -margin * camera->zoom);
}

/* No camera has a margin beyond the world's edge, so what is near that counts as further in. */
static struct point inland(const struct camera *camera, struct point at)
{
    int32_t margin = (FRAMED_MARGIN + 1) * camera->zoom;
    return (struct point){max32(margin, min32(at.x, camera->world.width - margin)),
                          max32(margin, min32(at.y, camera->world.height - margin))};
}

/* The box round `first`, and round as many of the sights as fit in one view with it. */
static struct box gather(const struct camera *camera, const struct sights *sights, struct box first)
{
    struct box room = seen_within(camera, FRAMED_MARGIN);
    struct box group = first;
    for (int32_t i = 0; i < sights->count; i++) {
        struct box wider =
            box_around_both(group, box_around(inland(camera, sights->items[i].at), 0, 0));
        if (wider.width <= room.width && wider.height <= room.height)
            group = wider;
    }
    return group;
}

/* It moves only along an axis where it must. */
static struct camera centred_on(const struct camera *camera, struct box group)
{
    struct box room = seen_within(camera, FRAMED_MARGIN);
    struct camera moved = *camera;
    camera_centre_on(&moved, box_middle(group));
    if (group.left >= room.left && group.left + group.width <= room.left + room.width)
        moved.origin.x = camera->origin.x;
    if (group.top >= room.top && group.top + group.height <= room.top + room.height)
        moved.origin.y = camera->origin.y;
    return moved;
}

static int32_t profit_of_move(const struct camera *from, const struct camera *to,
                              const struct sights *sights)
{
    int32_t profit = 0;
    for (int32_t i = 0; i < sights->count; i++) {
        struct point at = inland(from, sights->items[i].at);
        bool was_seen = box_contains(seen_within(from, LOST_MARGIN), at);
        if (was_seen != box_contains(seen_within(to, LOST_MARGIN), at))
            profit += sights->items[i].worth * (was_seen ? -LEAST_RETURN : 1);
    }
    return profit;
}

struct camera framing_choose(const struct camera *camera, const struct sights *sights,
                             const struct point *kept)
{
    struct camera best = *camera;
    int32_t whole_worth = 0;
    for (int32_t i = 0; i < sights->count; i++)
        whole_worth += sights->items[i].worth;
    int32_t best_profit = max32(0, whole_worth / LEAST_SHARE - 1);
    for (int32_t i = 0; i < sights->count; i++) {
        struct box first = box_around(inland(camera, sights->items[i].at), 0, 0);
        if (kept)
            first = box_around_both(first, box_around(inland(camera, *kept), 0, 0));
        struct camera moved = centred_on(camera, gather(camera, sights, first));
        if (kept && !box_contains(seen_within(&moved, LOST_MARGIN), inland(camera, *kept)))
            continue;
        int32_t profit = profit_of_move(camera, &moved, sights);
        if (profit > best_profit) {
            best = moved;
            best_profit = profit;
        }
    }
    return best;
}
