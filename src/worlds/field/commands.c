#include "worlds/field/commands.h"

#include "base/table.h"
#include "worlds/field/hand.h"
#include "worlds/field/home/absence.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/scene/scene_player.h"
#include "worlds/field/tools/shotgun.h"

static const char *place(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    if (field->state->stock[order.tool] == 0)
        return "there is none of that in stock";
    if (scenery_solid(&field->scenery, order.at.x, order.at.y))
        return "that is inside the scenery";
    if (!field_has_room(field, FAMILY_OBJECT))
        return "the level holds as many objects as it can";
    field->state->stock[order.tool]--;
    field->state->tools_used++;
    struct object object = object_make(tool_kind(order.tool), order.at, order.dir);
    object.bought = true;
    object_add(field, &object);
    return NULL;
}

static const char *shoot(struct field *field, struct field_order order, int32_t tic)
{
    struct field_state *state = field->state;
    if (state->stock[TOOL_SHOTGUN] == 0)
        return "the shotgun has no shells in stock";
    if (tic < state->reloaded_at)
        return "the shotgun is reloading";
    if (state->stock[TOOL_SHOTGUN] != STOCK_UNLIMITED)
        state->stock[TOOL_SHOTGUN]--;
    state->tools_used++;
    state->reloaded_at = tic + field->tuning.shotgun_reload;
    shotgun_fire(field, order.at, tic);
    return NULL;
}

static const char *point(struct field *field, struct field_order order, int32_t tic)
{
    struct dot *dot = &field->state->dot;
    if (!field->has_cats)
        return "there is no cat here to follow a dot";
    if (order.verb == VERB_POINT_OFF)
        dot->on = false;
    else if (!dot->on || !points_same(order.at, dot->at))
        *dot = (struct dot){order.at, clock_frame(tic, FRAME_THIRD), true};
    return NULL;
}

TABLE_BEGIN(deeds);
static const char *(*const deeds[])(struct field *field, struct field_order order, int32_t tic) = {
    [ROW(VERB_PLACE)] = place,
    [ROW(VERB_GRAB)] = hand_grab,
    [ROW(VERB_DROP)] = hand_drop,
    [ROW(VERB_TURN)] = hand_turn,
    [ROW(VERB_TAKE)] = hand_take,
    [ROW(VERB_SHOOT)] = shoot,
    [ROW(VERB_PET)] = hand_pet,
    [ROW(VERB_POINT)] = point,
    [ROW(VERB_POINT_OFF)] = point,
    [ROW(VERB_PAIR)] = hand_pair,
    [ROW(VERB_PET_ANIMAL)] = hand_pet_animal,
    [ROW(VERB_DARE)] = raid_dare,
    [ROW(VERB_FEED)] = home_feed,
    [ROW(VERB_STABLE)] = home_stable,
    [ROW(VERB_FETCH)] = home_fetch,
    [ROW(VERB_RELEASE)] = home_release,
    [ROW(VERB_NAME)] = home_name,
    [ROW(VERB_DELIVER)] = requests_deliver,
    [ROW(VERB_BUY)] = shop_buy,
    [ROW(VERB_AWAY)] = absence_pass,
};
TABLE_END(deeds, FIELD_VERB_COUNT);

static const char *attempt(struct field *field, struct field_order order, int32_t tic)
{
    if (sim_has_ended(&field->sim))
        return "the level has ended";
    if (field_controls_are_locked(field))
        return "a scene has locked the controls";
    if (!box_contains(level_bounds(field->sim.level), order.at))
        return "that is outside the level";
    if (order.verb >= VERB_FEED && !field->home)
        return "that can be done only on a home ranch";
    return deeds[order.verb](field, order, tic);
}

const char *field_carry_out(struct field *field, const struct command *command, int32_t tic)
{
    struct field_order order = field_order_of(command);
    const char *refusal = attempt(field, order, tic);
    if (!refusal)
        field->state->verbs_done |= UINT32_C(1)
                                    << (order.verb == VERB_PET_ANIMAL ? VERB_PET : order.verb);
    field_sweep(field);
    return refusal;
}

static void carry_out_tic(struct field *field, struct input_span inputs, int32_t tic)
{
    struct input_span due =
        inputs_between(inputs, clock_frame(tic, FRAME_FIRST), clock_frame(tic, FRAME_THIRD));
    for (size_t i = 0; i < due.count; i++) {
        const struct input *input = &due.items[i];
        const char *refusal = field_carry_out(field, &input->command, tic);
        if (refusal)
            sim_emit(&field->sim, &(struct event){EVENT_REFUSAL, .text = refusal, .input = input});
    }
}

void field_run_commands(struct field *field)
{
    if (field->sim.inputs.count > 0)
        carry_out_tic(field, field->sim.inputs, field_tic(field));
}

int32_t field_preview(struct field *preview, const struct sim *sim)
{
    int32_t tic = clock_tic(sim->state->frame + 1);
    sim_copy(&preview->sim, sim);
    carry_out_tic(preview, sim->inputs, tic);
    return tic;
}
