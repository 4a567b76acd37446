/* The world's picture with what is otherwise unseen drawn over it: probes, reaches and bones. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_OVERLAYS_H
#define WEASELS_UI_DEBUGGER_PICTURE_OVERLAYS_H

#include "debug/engine/debugger_state.h"
#include "ui/debugger/picture/zoom.h"
#include "view/paint/art.h"

/* Those that the player can show or hide. Probes always show. */
enum overlay {
    OVERLAY_RANGES,
    OVERLAY_RINGS,
    OVERLAY_ZONES,
    OVERLAY_WIRES,
    OVERLAY_BONES,
    OVERLAY_TRAILS,
    OVERLAY_COUNT
};

struct overlay_type {
    const char *name;
    char key; /* that shows or hides it */
    bool shown_at_first;
    bool is_fine; /* a reduced picture leaves it out, unless it has been asked for */
};

extern const struct overlay_type overlay_types[OVERLAY_COUNT];

/* How the shapes that a world reports are shown. */
struct shape_style {
    enum overlay overlay;
    uint8_t colour;
};

extern const struct shape_style shape_styles[SHAPE_LAYER_COUNT];

enum {
    COLOUR_MISS = CUBE(1, 5, 5),
    COLOUR_SELECTION = CUBE(5, 4, 1),
    COLOUR_TRAIL = CUBE(5, 1, 5),
    COLOUR_ROUTE = CUBE(5, 5, 0),
    COLOUR_GHOST = CUBE(4, 3, 5),
};

/* Start it zeroed, but for the art. */
struct overlays {
    const struct art *art;
    struct display display;
    enum { LEFT_ALONE, ASKED_FOR, TURNED_OFF } wishes[OVERLAY_COUNT];
    bool is_reduced;           /* the last picture was */
    const struct route *route; /* drawn in place of the probes; or NULL */
    struct canvas picture;     /* the result */
    struct canvas unenlarged, ghost, ghostless;
};

void overlays_free(struct overlays *overlays);

static inline bool overlay_is_shown(const struct overlays *overlays, enum overlay overlay)
{
    const struct overlay_type *type = &overlay_types[overlay];
    if (overlays->wishes[overlay] != LEFT_ALONE)
        return overlays->wishes[overlay] == ASKED_FOR;
    return type->shown_at_first && !(type->is_fine && overlays->is_reduced);
}

/* Gives the body of each actor after each of the last tics. */
void trails_visit(const struct cursor *cursor, void (*visit)(void *context, struct box body),
                  void *context);

/* The world alone. */
void overlays_draw_world(const struct overlays *overlays, struct canvas *canvas,
                         const struct sim *sim, const struct camera *camera);

void overlays_draw(struct overlays *overlays, struct debugger *debugger, const struct zoom *zoom,
                   struct extent size);

/* Marks, on what was drawn, where the body of a selection that has gone was. */
void overlays_mark_place(struct overlays *overlays, const struct zoom *zoom, struct box body);

/* For debugger_options: writes the whole level. The context is a struct overlays. */
void overlays_shoot(void *context, struct debugger *debugger, const char *path,
                    struct reply *reply);

#endif
