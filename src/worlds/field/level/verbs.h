/* What the player can do in a field, as the commands that replays keep. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_VERBS_H
#define WEASELS_WORLDS_FIELD_LEVEL_VERBS_H

#include "base/geometry.h"
#include "sim/command.h"
#include "worlds/field/level/kinds.h"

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
    FIELD_VERB_COUNT,
};

extern const struct verb field_verbs[];

struct command field_command_place(enum tool tool, struct point at, int32_t dir);

/* Any other verb. VERB_POINT_OFF ignores the point. */
struct command field_command_at(enum field_verb verb, struct point at);

/* What a command says. Whatever its verb does not give is zero, or RIGHT. */
struct field_order {
    enum field_verb verb;
    struct point at;
    enum tool tool;
    int32_t dir;
};

struct field_order field_order_of(const struct command *command);

#endif
