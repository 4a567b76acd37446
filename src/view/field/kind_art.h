/* The row that says how one kind of thing in a field is drawn. */
#ifndef WEASELS_VIEW_FIELD_KIND_ART_H
#define WEASELS_VIEW_FIELD_KIND_ART_H

#include "view/mesh/skeleton_sink.h"
#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* The images of the sprite "speck", in order. Kinds may share one. */
enum speck {
    SPECK_WEASEL,
    SPECK_CAT,
    SPECK_TRICERATOPS,
    SPECK_MINE,
    SPECK_DYNAMITE,
    SPECK_BALLOONS,
    SPECK_FAN,
    SPECK_FLAMETHROWER,
    SPECK_CANNON,
    SPECK_WEIGHT,
    SPECK_ENTRANCE,
    SPECK_EXIT,
    SPECK_TREE,
    SPECK_FRUIT,
    SPECK_EGG,
    SPECK_FENCE,
};

/* draw_things, in field_picture.c, stacks the layers. */
enum object_layer { OBJECT_LAYER_TOOLS, OBJECT_LAYER_TREES, OBJECT_LAYER_FRUIT };

enum actor_layer {
    ACTOR_LAYER_HERD, /* which herd_draw puts in order */
    ACTOR_LAYER_ZONES,
    ACTOR_LAYER_CATS,
    ACTOR_LAYER_WALKERS,
    ACTOR_LAYER_BUSY_WEASELS,
    ACTOR_LAYER_THOUGHTS,
    ACTOR_LAYER_COUNT,
};

struct actor_art {
    /* NULL for each layer where it shows nothing. */
    void (*draw[ACTOR_LAYER_COUNT])(const struct painter *painter, const struct field *field,
                                    const union actor_slot *slot);
};

struct object_art {
    enum object_layer layer;
    void (*draw)(const struct painter *painter, const struct field *field,
                 const struct object *object);
    /* Optional: outlines what it would reach, while the player places it. */
    void (*draw_reach)(const struct painter *painter, const struct field *field,
                       const struct object *tool);
};

struct kind_art {
    enum speck speck;         /* all that shows of it from further off than ZOOM_FURTHEST */
    struct actor_art actor;   /* for that family */
    struct object_art object; /* and for that one */
    /* Only for a skinned mesh. */
    void (*report_skeleton)(const struct art *art, const struct field *field,
                            const struct entity *entity, const struct skeleton_sink *sink);
};

extern const struct kind_art kind_arts[KIND_COUNT];

#endif
