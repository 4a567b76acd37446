/* The state machine and the attributes that every object has. */
#ifndef WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_MACHINE_H
#define WEASELS_WORLDS_FIELD_PHYSICS_OBJECT_MACHINE_H

#include "worlds/field/state/object_state.h"

extern const struct machine object_machine;
extern const char *const object_state_names[];

#define OBJECT_ATTRIBUTE(name, member, ...) ATTRIBUTE(name, struct object, member, __VA_ARGS__)

/* clang-format off */
#define OBJECT_ATTRIBUTES                                                                \
    ENTITY_ATTRIBUTES(object_state_names, false, IN_TICS),                               \
    OBJECT_ATTRIBUTE("x", at.x, FORM_NUMBER, .traced = true, .measure = IN_PIXELS),      \
    OBJECT_ATTRIBUTE("y", at.y, FORM_NUMBER, .traced = true, .measure = IN_PIXELS),      \
    OBJECT_ATTRIBUTE("dir", dir, FORM_NAME, .name_of = facing_name),                     \
    OBJECT_ATTRIBUTE("fall_speed", fall_speed, FORM_NUMBER, .measure = IN_PIXELS_A_TIC), \
    OBJECT_ATTRIBUTE("age", age, FORM_NUMBER, .measure = IN_TICS),                       \
    OBJECT_ATTRIBUTE("fixed", anchored, FORM_FLAG),                                      \
    OBJECT_ATTRIBUTE("placed", bought, FORM_FLAG),                                       \
    NAMED_ATTRIBUTE(struct object),                                                      \
    OBJECT_ATTRIBUTE("off", off, FORM_FLAG, BLANK_AT(0))
/* clang-format on */

/* For a kind that has no more. */
extern const struct attribute object_attributes[];

#endif
