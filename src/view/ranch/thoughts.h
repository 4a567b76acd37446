/* The sign over the head of a triceratops. */
#ifndef WEASELS_VIEW_RANCH_THOUGHTS_H
#define WEASELS_VIEW_RANCH_THOUGHTS_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

enum thought {
    THOUGHT_NONE,
    THOUGHT_FRIGHT,
    THOUGHT_DELIGHT,
    THOUGHT_FAMINE, /* its fruit, urgently */
    THOUGHT_FRUIT,
    THOUGHT_GLOOM,
    THOUGHT_MATE,
};

enum thought triceratops_thought(const struct field *field, const struct triceratops *triceratops,
                                 const struct picture_options *options);

#endif
