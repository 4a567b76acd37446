/* Edits of a field that take more than one key or click. The text changes as they go, so the
 * routes follow. */
#ifndef WEASELS_UI_EDIT_FIELD_GESTURES_H
#define WEASELS_UI_EDIT_FIELD_GESTURES_H

#include "ui/edit/field/field_tools.h"

/* Something from the palette follows the cursor, or waits for its first point. */
void gesture_add(struct editor *editor, const struct stencil *stencil);

/* These are for the chosen thing. */
void gesture_move(struct editor *editor);
void gesture_copy(struct editor *editor);
void gesture_reshape(struct editor *editor);
void gesture_insert_point(struct editor *editor);

/* While reshaping: takes up the next handle (1) or the one before (-1). */
void gesture_change_handle(struct editor *editor, int32_t way);

/* While tracing: drops the point that was fixed last. */
void gesture_take_back_point(struct editor *editor);

/* The text of the held thing's line has been changed in some other way. */
void gesture_take_up_again(struct editor *editor);

/* Enter, or a click: fixes a point, or ends the gesture. */
void gesture_go_on(struct editor *editor);

/* As struct edit_mode has them. */
void gesture_stop(struct editor *editor, bool keeps);
void gesture_follow_cursor(struct editor *editor, bool by_mouse);
void gesture_mouse(struct editor *editor, enum input_kind kind);

#endif
