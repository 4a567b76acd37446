/* Who is near whom, so that no tic visits all pairs. None of it is state: each phase builds what
 * it needs afresh. Items are slots in the field's arrays. */
#ifndef WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H
#define WEASELS_WORLDS_FIELD_SPATIAL_SPATIAL_INDEX_H

#include "worlds/field/state/field.h"
#include "worlds/field/spatial/grid.h"
#include "worlds/field/spatial/nearest.h"

struct spatial_index {
    struct grid *actors;
    int32_t actors_seen; /* slots that are in that grid; 0 once they have moved */
    struct grid *blockers;

    /* As the critters phase found them. */
    struct nearest_set exits, suitors;
    struct grid *flames; /* by the middle of the flame */
    struct grid *fruit;
};

/* NULL if memory runs out. */
struct spatial_index *spatial_index_new(const int32_t room[FAMILY_COUNT]);
void spatial_index_free(struct spatial_index *spatial_index);

/* Notes the objects and suitors that critters take notice of. */
void field_survey(struct field *field);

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

/* Of those found that would heed the cause, the one with the lowest id; or NULL. */
struct weasel *first_weasel(struct actor_search search, enum weasel_cause heeding);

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
