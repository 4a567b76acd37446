/* The count over weasels that hide one another. Places are in canvas pixels. */
#include <stdlib.h>

#include "base/must.h"
#include "view/field/actors.h"
#include "worlds/field/weasel/weasel.h"

/* So near another, a weasel cannot be made out. */
enum { SPOT_REACH_X = 3, SPOT_REACH_Y = 2 };

/* A crowd just out of sight may have its label, or some of its members, in sight. */
enum { MARGIN = 32 };

struct member {
    const struct weasel *weasel;
    struct point feet;
    bool counted;
};

struct crowd {
    struct box feet;
    int32_t count;
};

struct label {
    struct point at;
    int32_t count;
};

static int compare_members(const void *first, const void *second)
{
    const struct member *a = first;
    const struct member *b = second;
    return sign32(a->feet.x != b->feet.x ? a->feet.x - b->feet.x : a->feet.y - b->feet.y);
}

static size_t gather(const struct painter *painter, const struct field *field,
                     struct member *members)
{
    struct box near = box_grown(canvas_bounds(painter->canvas), MARGIN, MARGIN);
    size_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct weasel *weasel = &field->actors[i].weasel;
        struct point feet = camera_feet_to_canvas(painter->camera, actor_at(&weasel->actor));
        if (weasel->actor.entity.kind == KIND_WEASEL && !weasel->actor.entity.removed &&
            weasel_is_lively(weasel) && box_contains(near, feet))
            members[count++] = (struct member){weasel, feet, false};
    }
    qsort(members, count, sizeof *members, compare_members);
    return count;
}

/* From close by, two walkers that pass each other both show, and a label would only flicker. */
static bool pass_in_view(const struct weasel *a, const struct weasel *b, int32_t zoom)
{
    return zoom <= 2 && weasel_state(a) == WEASEL_WALKING && weasel_state(b) == WEASEL_WALKING &&
           a->actor.dir != b->actor.dir && !points_same(actor_at(&a->actor), actor_at(&b->actor));
}

static bool may_join(const struct member *member, struct box spot)
{
    return !member->counted && box_contains(spot, member->feet);
}

/* Counts those on the first one's spot, and marks them; the count is 0 if they are no crowd.
 * Members come in order of x, and the spot grows with each, so that no pile is cut in two. */
static struct crowd find_crowd(struct member *first, const struct member *end, int32_t zoom)
{
    enum { WIDEST_SPOT = 24 };
    struct box spot = box_around(first->feet, SPOT_REACH_X, SPOT_REACH_Y);
    const struct member *last = first;
    struct crowd crowd = {box_around(first->feet, 0, 0), 0};
    for (struct member *other = first; other < end && other->feet.x < spot.left + spot.width;
         other++) {
        if (may_join(other, spot)) {
            other->counted = true;
            last = other;
            crowd.feet = box_around_both(crowd.feet, box_around(other->feet, 0, 0));
            crowd.count++;
            int32_t width = min32(other->feet.x - first->feet.x + SPOT_REACH_X + 1, WIDEST_SPOT);
            spot.width = SPOT_REACH_X + width;
        }
    }
    if (crowd.count < 2 || (crowd.count == 2 && pass_in_view(first->weasel, last->weasel, zoom)))
        crowd.count = 0;
    return crowd;
}

/* Moves a label that the world's edge would cut. */
static struct label kept_within(struct box world, struct label label)
{
    struct box box = count_box(label.count, label.at);
    label.at.x += clamp32(box.left, world.left, world.left + world.width - box.width) - box.left;
    label.at.y += max32(box.top, world.top) - box.top;
    return label;
}

/* Labels that would overlap become one, over the larger crowd. Returns how many there are now. */
static size_t add_label(struct label *labels, size_t count, struct box world, struct label label)
{
    label = kept_within(world, label);
    struct box box = count_box(label.count, label.at);
    for (size_t i = count; i-- > 0;) {
        struct label other = labels[i];
        if (!boxes_touch(box, count_box(other.count, other.at)))
            continue;
        struct point at = other.count >= label.count ? other.at : label.at;
        label = kept_within(world, (struct label){at, label.count + other.count});
        box = count_box(label.count, label.at);
        labels[i] = labels[--count];
        /* It may have grown into one that it cleared before. */
        i = count;
    }
    labels[count] = label;
    return count + 1;
}

static struct caption caption_of(const struct camera *camera, struct crowd crowd)
{
    struct point feet =
        camera_to_world(camera, (struct point){box_middle(crowd.feet).x, crowd.feet.top});
    feet.y += (camera->zoom - 1) / 2;
    return (struct caption){CAPTION_CROWD, box_standing(feet, 1, WEASEL_HEIGHT), crowd.count};
}

void crowds_draw(const struct painter *painter, const struct field *field)
{
    const struct camera *camera = painter->camera;
    struct box world =
        camera_box_to_canvas(camera, (struct box){0, 0, camera->world.width, camera->world.height});
    struct member *members = must_allocate((size_t)field_actor_count(field), sizeof *members);
    struct label *labels = must_allocate((size_t)field_actor_count(field), sizeof *labels);
    const struct member *end = members + gather(painter, field, members);
    size_t label_count = 0;
    for (struct member *member = members; member < end; member++) {
        struct crowd crowd =
            member->counted ? (struct crowd){0} : find_crowd(member, end, camera->zoom);
        struct point overhead = {box_middle(crowd.feet).x,
                                 crowd.feet.top - WEASEL_HEIGHT / camera->zoom - 2};
        if (crowd.count > 0 && painter->options->captions)
            captions_add(painter->options->captions, caption_of(camera, crowd));
        else if (crowd.count > 0)
            label_count =
                add_label(labels, label_count, world, (struct label){overhead, crowd.count});
    }
    for (size_t i = 0; i < label_count; i++)
        paint_count(painter, labels[i].count, labels[i].at);
    free(labels);
    free(members);
}
