/* What the player has singled out: by Tab, by pointing at it, or by the shotgun's lock. */
#ifndef WEASELS_UI_FIELD_TARGETS_H
#define WEASELS_UI_FIELD_TARGETS_H

#include "ui/field/controls.h"

/* These all read the preview, which must be up to date. */

struct target target_of(const struct field *field, const struct entity *entity);

/* NULL if it has gone. */
const struct entity *target_find(const struct field *field, struct target target);

void targets_cycle(struct field_controls *controls, int32_t step);

/* The player has moved the cursor. */
void targets_point(struct field_controls *controls);

/* The world has moved: the cursor and the lock keep up. */
void targets_follow(struct field_controls *controls);

/* Where a shot would go now. */
struct point targets_aim(const struct field_controls *controls);

/* The weasel at which the shotgun points, or NOBODY. */
int32_t targets_threatened(const struct field_controls *controls);

#endif
