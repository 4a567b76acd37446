/* Notes in the spatial index what actors look for: exits, flames, fruit and suitors. */
#ifndef WEASELS_WORLDS_FIELD_SURVEY_H
#define WEASELS_WORLDS_FIELD_SURVEY_H

#include "worlds/field/state/field.h"

void field_survey(struct field *field);

/* The same flames again, after a sweep may have moved their slots. */
void field_survey_flames(struct field *field);

#endif
