#include "solve/field/proposals.h"

#include "base/table.h"
#include "solve/field/dice.h"
#include "worlds/field/physics/object.h"

/* In tics, and in pixels. */
enum { SOON = 60, A_WHILE = 300, NEARBY = 48, TRIES = 12 };

struct point in_the_open(const struct study *study, int32_t tic, struct point at)
{
    const struct field *field = study_before(study, tic);
    at.x = clamp32(at.x, 0, field->sim.level->width - 1);
    at.y = clamp32(at.y, 0, field->sim.level->height - 1);
    while (at.y > 0 && scenery_solid(&field->scenery, at.x, at.y))
        at.y--;
    return at;
}

static int32_t in_time(const struct study *study, int32_t tic)
{
    return clamp32(tic, study->first_tic, study->last_tic);
}

static int32_t any_tic(const struct proposer *proposer)
{
    const struct study *study = proposer->study;
    if (one_in(proposer->dice, 3))
        return random_between(proposer->dice, study->first_tic, study->last_tic);
    return in_time(study, proposer->focus + mostly_small(proposer->dice, A_WHILE));
}

/* One of the marks of the first moment at or after a tic, or else of the last. NULL if none suits.
 */
static const struct study_mark *any_mark(const struct proposer *proposer,
                                         const struct study_trace *trace, int32_t tic,
                                         bool (*suits)(const struct study_mark *mark))
{
    if (trace->count == 0)
        return NULL;
    tic = trace->marks[min32(trace_find(trace, tic), trace->count - 1)].tic;
    const struct study_mark *chosen = NULL;
    int32_t suitable = 0;
    for (int32_t i = trace_find(trace, tic); i < trace->count && trace->marks[i].tic == tic; i++)
        if (suits(&trace->marks[i]) && one_in(proposer->dice, ++suitable))
            chosen = &trace->marks[i];
    return chosen;
}

static const struct study_mark *any_actor(const struct proposer *proposer,
                                          bool (*suits)(const struct study_mark *mark))
{
    const struct study_mark *mark = NULL;
    for (int32_t tries = 0; tries < TRIES && !mark; tries++)
        mark = any_mark(proposer, &proposer->study->actors, any_tic(proposer), suits);
    return mark;
}

static bool is_anything(const struct study_mark *mark)
{
    (void)mark;
    return true;
}

static bool is_at_large(const struct study_mark *mark)
{
    return mark->kind == KIND_WEASEL && mark->state != WEASEL_DROWNING &&
           mark->state != WEASEL_DYING && mark->state != WEASEL_EXITING;
}

static bool is_hanging(const struct study_mark *mark)
{
    return mark->kind == KIND_WEASEL &&
           (mark->state == WEASEL_FLOATING || mark->state == WEASEL_BALLOONING);
}

static bool is_cat(const struct study_mark *mark)
{
    return mark->kind == KIND_CAT;
}

static bool is_animal(const struct study_mark *mark)
{
    return mark->kind == KIND_TRICERATOPS;
}

static bool is_sad(const struct study_mark *mark)
{
    return mark->is_sad;
}

static bool is_fruit(const struct study_mark *mark)
{
    return mark->kind == KIND_FRUIT;
}

static bool is_tended(const struct study *study)
{
    return study_before(study, 0)->level->tended;
}

static bool is_portable(const struct study_mark *mark)
{
    return mark->can_be_carried;
}

static bool is_portable_tool(const struct study_mark *mark)
{
    return mark->can_be_carried && kind_is_tool(mark->kind);
}

static bool is_lightable(const struct study_mark *mark)
{
    return mark->takes_sparks;
}

/* At the very start, just in time, or at any time between. */
static int32_t ahead_of(const struct proposer *proposer, int32_t earliest, int32_t tic)
{
    enum { AT_ONCE, JUST_IN_TIME, BETWEEN, TIMINGS };
    static const int32_t weights[TIMINGS] = {[AT_ONCE] = 3, [JUST_IN_TIME] = 5, [BETWEEN] = 2};
    tic = max32(earliest, tic);
    switch (by_weight(proposer->dice, weights, TIMINGS)) {
    case AT_ONCE:
        return earliest;
    case JUST_IN_TIME:
        return max32(earliest, tic - mostly_small(proposer->dice, SOON));
    default:
        return random_between(proposer->dice, earliest, tic);
    }
}

/* Where the object would act on an actor there, or just fail to. */
static struct point covering(const struct proposer *proposer, const struct move *move,
                             const struct study_mark *actor)
{
    uint32_t *dice = proposer->dice;
    struct object object = object_make(move->kind, (struct point){0, 0}, move->dir);
    struct box reach = object_reach(study_before(proposer->study, actor->tic), &object);
    struct point within = {0, 0};
    if (!box_is_empty(reach))
        within = anywhere_in(dice, reach);
    else if (one_in(dice, 2))
        within.y = mostly_small(dice, NEARBY); /* it acts by falling */
    struct point at = {actor->at.x - within.x, actor->at.y - within.y};
    if (one_in(dice, 2))
        at.x += either_way(dice, NEARBY);
    if (one_in(dice, 2) && !box_is_empty(reach))
        at.y = actor->at.y;
    return at;
}

/* Gives the move a place and a time. Returns the tic on which it should take effect. */
static int32_t aim(const struct proposer *proposer, struct move *move, int32_t earliest)
{
    uint32_t *dice = proposer->dice;
    const struct study *study = proposer->study;
    bool is_tool = kind_is_tool(move->kind);
    bool is_aimed = is_tool && object_rules(move->kind)->aimed;
    move->dir = is_aimed && one_in(dice, 2) ? LEFT : RIGHT;

    const struct study_mark *actor = NULL;
    /* Among a tended herd a tool is as often for the animals: to pen, bear or startle them. */
    if (!is_tool || (is_tended(study) && one_in(dice, 2)))
        actor = any_actor(proposer, is_animal);
    else if (move->kind == KIND_FAN)
        actor = any_actor(proposer, is_hanging);
    else
        actor = any_actor(proposer, is_at_large);
    int32_t tic = actor ? actor->tic + 1 : any_tic(proposer);
    const struct study_mark *object = any_mark(proposer, &study->objects, tic, is_anything);

    if (actor && !one_in(dice, 4)) {
        move->to = is_tool ? covering(proposer, move, actor) : actor->at;
        if (!is_tool)
            move->to.x += either_way(dice, NEARBY);
    } else if (object && one_in(dice, 2)) {
        move->to = object->at;
        move->to.x += either_way(dice, NEARBY);
        if (one_in(dice, 2))
            move->to.y += either_way(dice, NEARBY);
    } else {
        move->to = anywhere_in(dice, level_bounds(study_before(study, tic)->sim.level));
    }
    move->tic = in_time(study, ahead_of(proposer, earliest, tic));
    move->to = in_the_open(study, move->tic, move->to);
    return tic;
}

/* What does nothing until it is lit comes with a shot. */
static void add_aimed(const struct proposer *proposer, struct move_plan *plan, struct move move,
                      int32_t earliest)
{
    int32_t due = aim(proposer, &move, earliest);
    plan_add(plan, move);
    const struct field *field = study_before(proposer->study, move.tic);
    if (!kind_is_tool(move.kind) || !object_rules(move.kind)->on_spark ||
        field->state->stock[TOOL_SHOTGUN] == 0 || one_in(proposer->dice, 3))
        return;
    int32_t lit = ahead_of(proposer, move.tic, due - field->tuning.dynamite_fuse + SOON / 4);
    plan_add(plan, (struct move){lit, DEED_LIGHT, move.kind, .from = move.to});
}

static int32_t unplaced(const struct study *study, const struct move_plan *plan, enum tool tool)
{
    int32_t left = study_before(study, 0)->state->stock[tool];
    for (int32_t i = 0; i < plan->count; i++)
        if (plan->moves[i].kind == tool_kind(tool))
            left += (plan->moves[i].deed == DEED_TAKE) - (plan->moves[i].deed == DEED_PLACE);
    return left;
}

static bool propose_placing(const struct proposer *proposer, struct move_plan *plan)
{
    int32_t weights[TOOL_COUNT];
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        weights[tool] = tool_is_placed(tool) && unplaced(proposer->study, plan, tool) > 0;
    int32_t tool = by_weight(proposer->dice, weights, TOOL_COUNT);
    if (tool >= 0)
        add_aimed(proposer, plan, (struct move){.deed = DEED_PLACE, tool_kind((enum tool)tool)},
                  proposer->study->first_tic);
    return tool >= 0;
}

/* It is moved once it has done what it does where it is, or else from the start. */
static bool propose_carrying(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study *study = proposer->study;
    int32_t tic = one_in(proposer->dice, 4) ? study->first_tic - 1 : any_tic(proposer);
    const struct study_trace *trace = &study->objects;
    if (study_before(study, 0)->has_ranch && one_in(proposer->dice, 4))
        trace = &study->actors;
    const struct study_mark *thing = any_mark(proposer, trace, tic, is_portable);
    if (!thing)
        return false;
    struct move move = {in_time(study, thing->tic + 1),
                        DEED_CARRY,
                        thing->kind,
                        thing->at,
                        thing->at,
                        .dir = -thing->dir};
    struct proposer later = {study, move.tic, proposer->dice};
    if (is_portable_tool(thing) && object_rules(thing->kind)->aimed && one_in(proposer->dice, 4))
        plan_add(plan, move);
    else
        add_aimed(&later, plan, move, move.tic);
    return true;
}

static bool propose_on_object(const struct proposer *proposer, struct move_plan *plan,
                              enum deed deed, int32_t tic,
                              bool (*suits)(const struct study_mark *mark))
{
    const struct study_mark *thing = any_mark(proposer, &proposer->study->objects, tic, suits);
    if (thing)
        plan_add(plan,
                 (struct move){max32(tic, thing->tic + 1), deed, thing->kind, .from = thing->at});
    return thing != NULL;
}

/* What is held does nothing, and even a lit fuse waits. */
static bool propose_lifting(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study *study = proposer->study;
    const struct study_mark *thing = any_mark(proposer, &study->objects, any_tic(proposer),
                                              is_tended(study) ? is_portable : is_portable_tool);
    if (!thing)
        return false;
    struct move move = {thing->tic + 1, DEED_LIFT, thing->kind, .from = thing->at};
    plan_add(plan, move);
    move.deed = DEED_CARRY;
    aim(&(struct proposer){study, move.tic, proposer->dice}, &move, move.tic);
    plan_add(plan, move);
    return true;
}

/* At the last moment, that can only be for the refund. */
static bool propose_taking(const struct proposer *proposer, struct move_plan *plan)
{
    int32_t tic = one_in(proposer->dice, 3) ? proposer->study->last_tic : any_tic(proposer);
    return propose_on_object(proposer, plan, DEED_TAKE, tic, is_portable_tool);
}

static bool has_shells(const struct study *study)
{
    return study_before(study, 0)->state->stock[TOOL_SHOTGUN] != 0;
}

static bool propose_lighting(const struct proposer *proposer, struct move_plan *plan)
{
    return has_shells(proposer->study) &&
           propose_on_object(proposer, plan, DEED_LIGHT, any_tic(proposer), is_lightable);
}

static bool propose_shooting(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study_mark *weasel =
        has_shells(proposer->study) ? any_actor(proposer, is_hanging) : NULL;
    if (!weasel)
        return false;
    struct point top = {weasel->at.x, weasel->at.y - BALLOON_HEIGHT};
    top.x += either_way(proposer->dice, study_before(proposer->study, 0)->tuning.shotgun_reach_x);
    top.y = max32(0, top.y);
    plan_add(plan, (struct move){weasel->tic + 1, DEED_SHOOT, .to = top});
    return true;
}

/* At a weasel, in time for her to get there; or anywhere that she might leap to. */
static bool propose_pointing(const struct proposer *proposer, struct move_plan *plan)
{
    uint32_t *dice = proposer->dice;
    const struct study *study = proposer->study;
    const struct field *field = study_before(study, 0);
    const struct study_mark *cat = field->has_cats ? any_actor(proposer, is_cat) : NULL;
    if (!cat)
        return false;
    int32_t range = field->tuning.cat_range + field->tuning.cat_buffer;
    struct move move = {cat->tic + 1, .deed = DEED_POINT};
    move.to = anywhere_in(dice, box_around(cat->at, range, range / 2));
    const struct study_mark *weasel =
        any_mark(proposer, &study->actors, cat->tic + any_below(dice, SOON), is_at_large);
    if (weasel && !one_in(dice, 3)) {
        move.to = (struct point){weasel->at.x, weasel->at.y - WEASEL_CENTRE};
        move.to.x += either_way(dice, NEARBY);
    }
    move.to.x = clamp32(move.to.x, 0, field->sim.level->width - 1);
    move.to.y = clamp32(move.to.y, 0, field->sim.level->height - 1);
    plan_add(plan, move);
    return true;
}

/* The fruit may be one that is in the hand by then. */
static bool propose_giving(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study *study = proposer->study;
    const struct study_mark *animal = any_actor(proposer, is_animal);
    const struct study_mark *fruit =
        animal ? any_mark(proposer, &study->objects, animal->tic, is_fruit) : NULL;
    if (fruit)
        plan_add(plan, (struct move){animal->tic + 1, DEED_GIVE, KIND_FRUIT, fruit->at,
                                     .animal = animal->id});
    return fruit != NULL;
}

static bool propose_petting(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study_mark *animal = any_actor(proposer, is_sad);
    if (animal)
        plan_add(plan, (struct move){animal->tic + 1, DEED_PET, .animal = animal->id});
    return animal != NULL;
}

static bool propose_pairing(const struct proposer *proposer, struct move_plan *plan)
{
    const struct study *study = proposer->study;
    if (study_before(study, 0)->state->handlings[HANDLING_PAIRS] == 0)
        return false;
    const struct study_mark *one = any_actor(proposer, is_animal);
    for (int32_t tries = 0; one && tries < TRIES; tries++) {
        const struct study_mark *other = any_mark(proposer, &study->actors, one->tic, is_animal);
        if (!other || other->id == one->id)
            continue;
        plan_add(plan, (struct move){ahead_of(proposer, study->first_tic, one->tic + 1), DEED_PAIR,
                                     .animal = one->id, .mate = other->id});
        return true;
    }
    return false;
}

TABLE_BEGIN(proposals);
static const struct {
    int32_t weight;
    bool needs_tending;
    bool (*propose)(const struct proposer *proposer, struct move_plan *plan);
} proposals[] = {
    [ROW(DEED_PLACE)] = {12, .propose = propose_placing},
    [ROW(DEED_CARRY)] = {6, .propose = propose_carrying},
    [ROW(DEED_LIFT)] = {2, .propose = propose_lifting},
    [ROW(DEED_TAKE)] = {1, .propose = propose_taking},
    [ROW(DEED_LIGHT)] = {3, .propose = propose_lighting},
    [ROW(DEED_SHOOT)] = {6, .propose = propose_shooting},
    [ROW(DEED_POINT)] = {12, .propose = propose_pointing},
    [ROW(DEED_GIVE)] = {8, .needs_tending = true, propose_giving},
    [ROW(DEED_PET)] = {3, .needs_tending = true, propose_petting},
    [ROW(DEED_PAIR)] = {6, .needs_tending = true, propose_pairing},
};
TABLE_END(proposals, DEED_COUNT);

void propose(const struct proposer *proposer, struct move_plan *plan)
{
    int32_t weights[DEED_COUNT];
    for (enum deed deed = 0; deed < DEED_COUNT; deed++)
        weights[deed] = proposals[deed].needs_tending && !is_tended(proposer->study)
                            ? 0
                            : proposals[deed].weight;
    for (int32_t deed; (deed = by_weight(proposer->dice, weights, DEED_COUNT)) >= 0;) {
        if (proposals[deed].propose(proposer, plan))
            return;
        weights[deed] = 0;
    }
}

void propose_instead(const struct proposer *proposer, struct move_plan *plan, struct move move)
{
    if (move.deed == DEED_PLACE)
        add_aimed(proposer, plan, move, proposer->study->first_tic);
    else
        proposals[move.deed].propose(proposer, plan);
}
