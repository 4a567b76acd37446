/* What the player can do in a field. */
#ifndef WEASELS_WORLDS_FIELD_COMMANDS_H
#define WEASELS_WORLDS_FIELD_COMMANDS_H

#include "worlds/field/state/field.h"

enum field_verb {
    VERB_PLACE,
    VERB_GRAB,
    VERB_DROP,
    VERB_TURN,
    VERB_TAKE,
    VERB_SHOOT,
    VERB_PET,
    VERB_POINT,
    VERB_POINT_OFF,
};

extern const struct verb field_verbs[];

struct command field_command_place(enum tool tool, struct point at, int32_t dir);

/* Any other verb. VERB_POINT_OFF ignores the point. */
struct command field_command_at(enum field_verb verb, struct point at);

/* Gives NULL, or the reason why it cannot be done, in which case nothing has changed. `tic` is the
 * one on which it takes effect. */
const char *field_carry_out(struct field *field, const struct command *command, int32_t tic);

/* The commands phase. */
void field_run_commands(struct field *field);

/* Makes `preview`, a simulation of the same level, show `sim` with the commands that await its next
 * commands phase already carried out. Returns that phase's tic, for trying one more on it. */
int32_t field_preview(struct field *preview, const struct sim *sim);

/* The verbs that handle what is already there: grab, drop, turn, take and pet. */
const char *field_use_hand(struct field *field, enum field_verb verb, struct point at, int32_t tic);

/* What `grab`, `turn`, `take` or `pet` would act on at a point, or NULL. */
const struct entity *field_pick(const struct field *field, enum field_verb verb, struct point at);

#endif
