/* Objects that are a sprite, named for their kind. */
#ifndef WEASELS_VIEW_FIELD_OBJECTS_H
#define WEASELS_VIEW_FIELD_OBJECTS_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* Animated while it is at work, and otherwise a ghost. */
struct sprite_style object_style(const struct field *field, const struct object *object,
                                 int32_t tics_an_image);

/* Most are named for their kind. A tree has none. */
const char *object_sprite_name(const struct object *object);

/* The usual pace. */
enum { OBJECT_TICS_AN_IMAGE = 6 };

/* For an object that needs nothing more than its sprite. */
void object_draw_simply(const struct painter *painter, const struct field *field,
                        const struct object *object);
void entrance_draw(const struct painter *painter, const struct field *field,
                   const struct object *object);
void exit_draw(const struct painter *painter, const struct field *field,
               const struct object *object);

#endif
