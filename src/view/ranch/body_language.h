/* How a triceratops shows what it is doing and how it feels: a pure function of the field. */
#ifndef WEASELS_VIEW_RANCH_BODY_LANGUAGE_H
#define WEASELS_VIEW_RANCH_BODY_LANGUAGE_H

#include "view/mesh/gait.h"
#include "worlds/field/state/field.h"

/* The first of these that holds is the one that shows. */
enum feeling {
    FEELING_PETTED,
    FEELING_STARVING,
    FEELING_SAD,
    FEELING_FULL,
    FEELING_HUNGRY,
};

enum feeling triceratops_feeling(const struct field *field, const struct triceratops *triceratops);

/* The stronger feelings hide it. */
static inline bool feeling_shows_temper(enum feeling feeling)
{
    return feeling == FEELING_FULL || feeling == FEELING_HUNGRY;
}

/* In the last third of its time, or its last minute if that is shorter. */
bool triceratops_is_starving(const struct field *field, const struct triceratops *triceratops);

/* From a half, at birth, to 1. */
float triceratops_size(const struct field *field, const struct triceratops *triceratops);

/* That, and its stature too. */
float triceratops_bulk(const struct field *field, const struct triceratops *triceratops);

/* How one that is otherwise idle holds itself, `tic` being any clock. */
struct posture posture_of_feeling(enum feeling feeling, int32_t tic);

struct pose triceratops_pose(const struct field *field, const struct triceratops *triceratops);

/* The same, with the player's hand at a point of the world. It may be NULL. */
struct pose triceratops_pose_by_hand(const struct field *field,
                                     const struct triceratops *triceratops,
                                     const struct point *hand);

#endif
