/* Carries out the player's commands. */
#ifndef WEASELS_WORLDS_FIELD_COMMANDS_H
#define WEASELS_WORLDS_FIELD_COMMANDS_H

#include "worlds/field/state/field.h"

/* Gives NULL, or the reason why it cannot be done, in which case nothing has changed. `tic` is the
 * one on which it takes effect. */
const char *field_carry_out(struct field *field, const struct command *command, int32_t tic);

/* The commands phase. */
void field_run_commands(struct field *field);

/* Makes `preview`, a simulation of the same level, show `sim` with the commands that await its next
 * commands phase already carried out. Returns that phase's tic, for trying one more on it. */
int32_t field_preview(struct field *preview, const struct sim *sim);

#endif
