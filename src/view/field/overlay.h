/* What the player's hand adds to the picture of a field. Places are in world pixels. */
#ifndef WEASELS_VIEW_FIELD_OVERLAY_H
#define WEASELS_VIEW_FIELD_OVERLAY_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* A tool that is not placed yet (see object_make): its ghost, the line of its fall, and its reach
 * from where it would land. If it would be refused or lost, it is crossed out. */
void overlay_tool(const struct painter *painter, const struct field *field,
                  const struct object *tool, bool allowed);

/* The images of the sprite "cursor", in order. */
enum cursor_shape {
    CURSOR_PLAIN,
    CURSOR_HAND,    /* over something to grab */
    CURSOR_RETICLE, /* the shotgun */
    CURSOR_LOCKED,  /* the shotgun, locked on */
    CURSOR_RELOADING,
};

void overlay_cursor(const struct painter *painter, enum cursor_shape shape, struct point at);

enum frame_kind {
    FRAME_CHOSEN,   /* the cursor has left it */
    FRAME_POINTED,  /* the cursor is on it */
    FRAME_RECEIVER, /* it would be given what is in the hand */
    FRAME_KIND_COUNT,
};

/* What was last framed. A frame only grows while that stays as it is, and so does not twitch with
 * each swing of a tail. Zeroed, it remembers nothing. */
struct frame_memory {
    int32_t kind, id, state, zoom;
    struct box outline;
};

/* Four corners round an actor or an object as it is drawn, which cover none of it. Returns the
 * canvas pixels within them. */
struct box overlay_frame(const struct painter *painter, const struct field *field,
                         const struct entity *entity, enum frame_kind kind,
                         struct frame_memory *memory);

/* A notch under a frame, which shows where in its width the cursor is. */
void overlay_frame_notch(const struct painter *painter, struct box framed, struct point cursor);

/* A pointer over the chosen thing, whose body is that box. */
void overlay_selection(const struct painter *painter, struct box body);

#endif
