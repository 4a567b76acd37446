/* The field's own state as named attributes. */
#ifndef WEASELS_WORLDS_FIELD_ATTRIBUTES_H
#define WEASELS_WORLDS_FIELD_ATTRIBUTES_H

#include "sim/attribute.h"

extern const struct attribute field_attributes[];

#endif
