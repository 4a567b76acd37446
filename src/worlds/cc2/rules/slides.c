/* Ice and force floors. */
#include "worlds/cc2/rules/effects.h"

bool cc2_terrain_speeds(const struct cc2_terrain_type *type, const struct cc2_actor *actor)
{
    return (type->footing == CC2_ICY || type->footing == CC2_FORCED) &&
           !cc2_is(actor, type->spared) && !cc2_carries(actor, type->pass);
}

enum cc2_slide cc2_slide_onto(const struct cc2_terrain_type *type, const struct cc2_actor *actor)
{
    switch (type->footing) {
    case CC2_ICY:
        return cc2_terrain_speeds(type, actor) || cc2_kind_of(actor) == CC2_GHOST ? CC2_HARD_SLIDE
                                                                                  : CC2_NO_SLIDE;
    case CC2_FORCED:
        return cc2_terrain_speeds(type, actor) ? CC2_SOFT_SLIDE : CC2_NO_SLIDE;
    case CC2_HARD_TELEPORT:
        return CC2_HARD_SLIDE;
    case CC2_SOFT_TELEPORT:
        return CC2_SOFT_SLIDE;
    case CC2_FIRM:
        break;
    }
    return CC2_NO_SLIDE;
}

void cc2_arrive_on_ice(struct cc2 *cc2, struct cc2_actor *actor)
{
    (void)cc2;
    if (cc2_is(actor, CC2_FEMALES) ||
        (cc2_kind_of(actor) != CC2_GHOST && cc2_carries(actor, CC2_CLEATS)))
        actor->slide = CC2_NO_SLIDE;
}

/* A corner is a mirror that lies along one diagonal or the other. */
static enum direction deflected(enum direction way, direction_set walled)
{
    bool is_ur_or_dl =
        directions_have(walled, DIRECTION_UP) == directions_have(walled, DIRECTION_RIGHT);
    bool is_vertical = way == DIRECTION_UP || way == DIRECTION_DOWN;
    return direction_turned(way, is_ur_or_dl == is_vertical ? TURN_TO_LEFT : TURN_TO_RIGHT);
}

void cc2_rest_on_ice(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_carries(actor, CC2_CLEATS))
        return;
    if (cc2_is(actor, CC2_FEMALES)) {
        if (actor->blocked)
            cc2_feel_arrival(cc2, actor);
        return;
    }
    if (actor->blocked) {
        actor->slide = CC2_HARD_SLIDE;
        actor->facing = direction_opposite(actor->facing);
    }
    direction_set walled = cc2_terrain_at(cc2, actor->at)->sides;
    if (walled && cc2_kind_of(actor) != CC2_GHOST)
        actor->facing = deflected(actor->facing, walled);
    if (actor->blocked)
        cc2_try(cc2, actor, actor->facing, CC2_REBOUNDED);
}

void cc2_arrive_on_force(struct cc2 *cc2, struct cc2_actor *actor)
{
    (void)cc2;
    if (cc2_carries(actor, CC2_SUCTION_BOOTS))
        actor->slide = CC2_NO_SLIDE;
}

static enum direction take_arrow(struct cc2 *cc2, cell_index at)
{
    if (cc2->cells[at].tile.terrain != CC2_FORCE_RANDOM)
        return cc2_terrain_at(cc2, at)->arrow;
    enum direction arrow = cc2->state->chance.force_arrow;
    cc2->state->chance.force_arrow = direction_turned(arrow, TURN_TO_RIGHT);
    return arrow;
}

void cc2_rest_on_force(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2_is_wreck(actor))
        return;
    if (actor->blocked)
        cc2_feel_arrival(cc2, actor);
    if (!cc2_terrain_speeds(cc2_terrain_at(cc2, actor->at), actor))
        return;
    actor->slide = CC2_SOFT_SLIDE;
    actor->facing = take_arrow(cc2, actor->at);
    if (actor->blocked)
        cc2_try(cc2, actor, actor->facing, CC2_REBOUNDED);
}
