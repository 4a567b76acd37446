/* Where a weasel wants to go. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_EXITS_H
#define WEASELS_WORLDS_FIELD_WEASEL_EXITS_H

#include "worlds/field/state/field.h"

/* How the nearest exit or egg lies from a weasel. */
struct bearing {
    const struct object *exit; /* NULL if there is none, and then all else is false */
    bool behind, ahead, lower, higher, straight_below;
};

/* For showing a weasel's intent. It looks at every object, which a tic does not. */
struct bearing weasel_intent(const struct field *field, const struct weasel *weasel);

/* The same, from the exits as the critters phase found them. */
struct bearing weasel_bearing(const struct field *field, const struct weasel *weasel);

/* "171 px ahead and 3 px lower" */
struct short_text weasel_describe_place(const struct weasel *weasel, struct point place);

/* Reports where that exit lies, as a fact. */
void weasel_note_exit(const struct field *field, const struct weasel *weasel,
                      const struct object *exit);

#endif
