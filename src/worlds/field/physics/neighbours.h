/* Finds the actors near a place, through the spatial index. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_NEIGHBOURS_H
#define WEASELS_WORLDS_FIELD_PHYSICS_NEIGHBOURS_H

#include "worlds/field/state/field.h"

/* Call it when a phase begins that asks where actors are. */
static inline void forget_actor_places(struct field *field)
{
    field->spatial_index->actors_seen = 0;
}

struct actor_search {
    struct field *field;
    enum field_kind kind;
    struct box box;
    struct grid_search squares;
};

/* Gives the actors of a kind whose feet are in the box, and then NULL. */
struct actor_search actors_in(struct field *field, enum field_kind kind, struct box box);

union actor_slot *actor_next(struct actor_search *search);

static inline struct actor_search weasels_in(struct field *field, struct box box)
{
    return actors_in(field, KIND_WEASEL, box);
}

static inline struct weasel *weasel_next(struct actor_search *search)
{
    return (struct weasel *)actor_next(search);
}

/* Where the feet are of any body of this size that touches the box. */
static inline struct box feet_touching(struct box box, int32_t width, int32_t height)
{
    return (struct box){box.left - width / 2, box.top, box.width + width - 1,
                        box.height + height - 1};
}

static inline struct actor_search weasels_touching(struct field *field, struct box box)
{
    return weasels_in(field, feet_touching(box, WEASEL_WIDTH, WEASEL_HEIGHT));
}

#endif
