/* What the player can do in a field, as the commands that replays keep. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_VERBS_H
#define WEASELS_WORLDS_FIELD_LEVEL_VERBS_H

#include "base/geometry.h"
#include "sim/command.h"
#include "worlds/field/level/home_plan.h"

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
    VERB_PAIR,
    VERB_PET_ANIMAL,
    /* The rest are for a home. */
    VERB_FEED,
    VERB_STABLE,
    VERB_FETCH,
    VERB_RELEASE,
    VERB_NAME,
    VERB_DELIVER,
    VERB_BUY,
    VERB_AWAY,
    VERB_DARE,
    FIELD_VERB_COUNT,
};

extern const struct verb field_verbs[];

struct command field_command_place(enum tool tool, struct point at, int32_t dir);

/* Any other verb that takes a point. VERB_POINT_OFF ignores it. */
struct command field_command_at(enum field_verb verb, struct point at);

/* A verb that takes an animal's id. `number` is the other animal for VERB_PAIR, one that is not to
 * make room for VERB_FETCH, the index of the name for VERB_NAME, and the place on the board for
 * VERB_DELIVER; the rest ignore it. */
struct command field_command_for(enum field_verb verb, int32_t animal, int32_t number);

struct command field_command_buy(enum ware ware);

struct command field_command_dare(void);

/* If it is `harsh`, those that go hungry too long die. */
struct command field_command_away(int32_t seconds, bool harsh);

/* What a command says. Whatever its verb does not give is zero, or RIGHT. */
struct field_order {
    enum field_verb verb;
    struct point at;
    enum tool tool;
    int32_t dir;
    int32_t animal;
    int32_t number; /* as for field_command_for; or the enum ware; or the seconds */
    bool harsh;
};

struct field_order field_order_of(const struct command *command);

#endif
