#include "worlds/cc2/rules/monsters.h"

#include "worlds/cc2/rules/rules.h"

enum { CHASING_TICS = 4 };

/* One direction of a list: it faces it, plans it and tests it. */
static bool consider(struct cc2 *cc2, struct cc2_actor *actor, enum direction way)
{
    actor->facing = actor->plan = way;
    return cc2_test(cc2, actor, way, CC2_FOR_LOOK).passed;
}

void cc2_choose_by_turns(struct cc2 *cc2, struct cc2_actor *actor,
                         const struct cc2_actor_type *type)
{
    enum direction ahead = actor->facing;
    for (int32_t i = 0; i < type->turn_count; i++)
        if (consider(cc2, actor, direction_turned(ahead, type->turns[i])))
            return;
}

void cc2_choose_as_walker(struct cc2 *cc2, struct cc2_actor *actor,
                          const struct cc2_actor_type *type)
{
    (void)type;
    if (cc2_test(cc2, actor, actor->facing, CC2_FOR_LOOK).passed)
        actor->plan = actor->facing;
    else
        consider(cc2, actor,
                 direction_turned(actor->facing, (enum turn)(cc2_draw(cc2) % DIRECTION_COUNT)));
}

void cc2_choose_as_blob(struct cc2 *cc2, struct cc2_actor *actor, const struct cc2_actor_type *type)
{
    (void)type;
    int32_t drawn = cc2_draw(cc2);
    actor->plan = (enum direction)((drawn + cc2_draw_blob_offset(cc2)) % DIRECTION_COUNT);
}

/* In fractions of a cell, since a player in a move is still partly behind its cell. */
static struct point offset_to(const struct cc2 *cc2, const struct cc2_actor *actor,
                              const struct cc2_actor *player)
{
    struct point from = cc2_place_of(cc2->level, actor->at);
    struct point to = cc2_place_of(cc2->level, player->at);
    int32_t parts = max32(1, player->length);
    struct point whole = {(to.x - from.x) * parts, (to.y - from.y) * parts};
    return point_moved(whole, player->facing, -player->steps);
}

void cc2_choose_by_chase(struct cc2 *cc2, struct cc2_actor *actor,
                         const struct cc2_actor_type *type)
{
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (!player || sim_tic(&cc2->sim) % type->period < type->period - CHASING_TICS) {
        HINDER_ROUTINELY(
            &cc2->sim, &actor->entity, CAUSE_BIT(CC2_STEPPED),
            "it moves only in the last %d tics of every %d, while a player has control",
            CHASING_TICS, type->period);
        return;
    }
    enum turn turn = cc2_is(player, type->chases) ? TURN_AHEAD : TURN_BACK;
    enum direction ways[2];
    int32_t count = directions_toward(offset_to(cc2, actor, player), ways);
    CC2_FACT(cc2, actor, "it %s %s", turn == TURN_AHEAD ? "chases" : "flees from",
             cc2_label_actor(cc2, player).text);
    for (int32_t i = 0; i < count; i++)
        if (consider(cc2, actor, direction_turned(ways[i], turn)))
            return;
}

static void forget_buttons(struct cc2_memory *memory)
{
    memory->reverse = false;
    memory->order = DIRECTION_NONE;
}

void cc2_choose_as_blue_tank(struct cc2 *cc2, struct cc2_actor *actor,
                             const struct cc2_actor_type *type)
{
    (void)type;
    bool turns = actor->memory.reverse || actor->memory.order != DIRECTION_NONE;
    forget_buttons(&actor->memory);
    consider(cc2, actor, turns ? direction_opposite(actor->facing) : actor->facing);
}

void cc2_choose_as_yellow_tank(struct cc2 *cc2, struct cc2_actor *actor,
                               const struct cc2_actor_type *type)
{
    (void)type;
    enum direction way = actor->memory.reverse ? actor->facing : actor->memory.order;
    if (way == DIRECTION_NONE)
        HINDER_ROUTINELY(&cc2->sim, &actor->entity, CAUSE_BIT(CC2_STEPPED),
                         "no yellow button has given it an order");
    else if (cc2_test(cc2, actor, way, CC2_FOR_LOOK).passed)
        actor->facing = actor->plan = way;
    forget_buttons(&actor->memory);
}

enum cc2_kind cc2_rover_kind(const struct cc2_actor *rover)
{
    static const enum cc2_kind kinds[CC2_ROVER_PHASES] = {
        CC2_RED_TEETH,  CC2_GLIDER,   CC2_ANT,       CC2_BALL,
        CC2_BLUE_TEETH, CC2_FIREBALL, CC2_CENTIPEDE, CC2_WALKER,
    };
    return kinds[rover->memory.phase];
}

void cc2_choose_as_rover(struct cc2 *cc2, struct cc2_actor *actor,
                         const struct cc2_actor_type *type)
{
    struct cc2_memory *memory = &actor->memory;
    if (--memory->countdown == 0) {
        memory->countdown = type->first_countdown;
        memory->phase = (memory->phase + 1) % CC2_ROVER_PHASES;
    }
    const struct cc2_actor_type *model = cc2_actor_type(cc2_rover_kind(actor));
    model->choose(cc2, actor, model);
}

void cc2_choose_as_mirror(struct cc2 *cc2, struct cc2_actor *actor,
                          const struct cc2_actor_type *type)
{
    const struct cc2_actor *player = cc2_active_player(cc2);
    if (!player || !cc2_is(player, type->chases))
        return;
    if (player->plan != DIRECTION_NONE)
        actor->plan = player->plan;
    else if (cc2_has_move(player) || player->slide != CC2_NO_SLIDE || player->memory.straining)
        actor->plan = player->facing;
}
