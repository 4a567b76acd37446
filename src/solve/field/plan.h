/* A plan is a few moves. A move finds its object when its time comes, so it keeps its meaning when
 * the moves before it change. */
#ifndef WEASELS_SOLVE_FIELD_PLAN_H
#define WEASELS_SOLVE_FIELD_PLAN_H

#include "solve/common/quest.h"
#include "worlds/field/state/field.h"

enum deed {
    DEED_PLACE,
    DEED_CARRY, /* a grab, a drop and, if need be, a turn */
    DEED_LIFT,  /* a grab alone; the next carry puts it down */
    DEED_TAKE,
    DEED_LIGHT, /* a shot at an object */
    DEED_SHOOT,
    DEED_POINT,
    DEED_GIVE, /* a carry of fruit to an animal */
    DEED_PET,
    DEED_PAIR,
    DEED_COUNT,
};

struct move {
    int32_t tic;
    enum deed deed;
    enum field_kind kind; /* of what it places or looks for */
    struct point from;    /* it takes the nearest of its kind to here */
    struct point to;
    int32_t dir;
    int32_t animal, mate; /* ids, for the deeds of a tended herd */
};

enum { MOST_MOVES = 40 };

struct move_plan {
    int32_t count;
    struct move moves[MOST_MOVES]; /* in order of time */
};

/* After any others of its tic. A full plan stays as it is. */
void plan_add(struct move_plan *plan, struct move move);

struct move plan_remove(struct move_plan *plan, int32_t index);

/* The first tic on which they differ, or INT32_MAX. */
int32_t plans_parting(const struct move_plan *one, const struct move_plan *other);

/* Whether the hand could carry it now. */
bool can_be_carried(const struct entity *entity);

/* Gives the move's commands to the field, as that tic's commands phase would, and adds those that
 * are not refused to `inputs`. Says whether the move was made. */
bool move_make(struct field *field, const struct move *move, struct input_list *inputs);

#endif
