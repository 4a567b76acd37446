/* Finds the things of a field by where they are. */
#ifndef WEASELS_UI_EDIT_FIELD_PICKING_H
#define WEASELS_UI_EDIT_FIELD_PICKING_H

#include "ui/edit/field/field_tools.h"

/* The pixels that it takes up, near enough to frame it. */
struct box thing_bounds(const struct editor *editor, const struct thing *thing);

/* The line of the foremost thing under the cursor, or 0. With `behind`, that of the next one behind
 * that line's, going round. */
int32_t pick_at_cursor(const struct editor *editor, int32_t behind);
bool is_at_cursor(const struct editor *editor, int32_t line);

/* The next thing in the file (1) or the one before (-1), going round; or 0. */
int32_t pick_next(const struct editor *editor, int32_t way);

/* Chooses it, and brings the cursor to it. */
void pick_line(struct editor *editor, int32_t line);

#endif
