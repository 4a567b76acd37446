/* How each kind of goal is put to the player. */
#ifndef WEASELS_UI_FIELD_GOAL_TEXT_H
#define WEASELS_UI_FIELD_GOAL_TEXT_H

#include "ui/widgets/strip.h"
#include "worlds/field/state/field.h"

/* The goal and how far it has got, for the HUD. */
void goal_text_paint(const struct field *field, struct strip *strip);

/* A play_mode's `state_goal` and `state_win`. */
bool goal_text_state(const struct level *level, char *text, size_t size);
bool goal_text_state_win(const struct level *level, char *text, size_t size);

#endif
