#include "ui/guide/field_hand.h"

#include "base/must.h"
#include "view/field/overlay.h"
#include "view/field/pounce.h"
#include "view/picture.h"
#include "worlds/field/physics/object.h"

/* The hand shows for this long before an input, and has come to rest for the last of it. */
enum { WARNING_FRAMES = 30 * FRAMES_PER_TIC, RESTING_FRAMES = 6 * FRAMES_PER_TIC };

/* The first input that has yet to be carried out, or NULL. */
static const struct input *next_input(const struct sim *sim)
{
    frame_count first = clock_frame(clock_tic(sim->state->frame + 1), FRAME_FIRST);
    struct input_span rest = inputs_between(sim->inputs, first, LAST_FRAME);
    return rest.count > 0 ? rest.items : NULL;
}

/* On the straight way from a grab to the drop that follows it. */
static struct point carried_to(const struct sim *sim, const struct input *drop)
{
    const struct input *grab = drop - 1;
    struct point from = field_order_of(&grab->command).at;
    struct point to = field_order_of(&drop->command).at;
    frame_count whole = max32(1, drop->frame - grab->frame - RESTING_FRAMES);
    frame_count part = min32(whole, sim->state->frame - grab->frame);
    return (struct point){from.x + (to.x - from.x) * part / whole,
                          from.y + (to.y - from.y) * part / whole};
}

/* The simulation does not know where a carried thing is, so a copy of it is told. */
static void draw_carrying(const struct painter *painter, const struct sim *sim, struct point at)
{
    struct sim *copy = must(sim_clone(sim));
    const struct field *field = field_of(copy);
    const struct field_state *state = field->state;
    if (state->held_family == FAMILY_ACTOR)
        actor_put(&field_actor(field, state->held)->actor, at);
    else
        field_object(field, state->held)->at = at;
    picture_draw(painter, copy);
    overlay_selection(painter,
                      sim->world->body(copy, sim_find(copy, state->held_family, state->held)));
    sim_free(copy);
}

static void draw_intent(const struct painter *painter, const struct field *field,
                        struct field_order order)
{
    if (order.verb == VERB_PLACE) {
        struct object ghost = object_make(tool_kind(order.tool), order.at, order.dir);
        overlay_tool(painter, field, &ghost, true);
    } else if (order.verb <= VERB_PET) {
        overlay_cursor(painter, order.verb == VERB_SHOOT ? CURSOR_RETICLE : CURSOR_HAND, order.at);
    } else if (order.verb >= VERB_PAIR && order.verb <= VERB_FEED) {
        const struct triceratops *animal = field_animal(field, order.animal);
        if (animal)
            overlay_selection(painter, actor_body(&animal->actor));
    }
}

/* As the player would see them, who does not know the inputs to come. */
static void draw_pounces(const struct painter *painter, const struct field *field)
{
    struct sim present = field->sim;
    present.inputs = inputs_between(present.inputs, 0, present.state->frame);
    struct cats_forecast forecast;
    forecast_make(&forecast, &present, DOT_LEFT_ALONE);
    for (int32_t i = 0; i < forecast.count; i++) {
        pounce_draw_reach(painter, field, &field_actor(field, forecast.cats[i].cat)->cat);
        pounce_draw(painter, field, &forecast.cats[i]);
    }
}

void field_hand_draw(const struct painter *painter, const struct sim *sim)
{
    const struct input *next = next_input(sim);
    if (next && field_of(sim)->state->held != NOBODY) {
        draw_carrying(painter, sim, carried_to(sim, next));
        return;
    }
    picture_draw(painter, sim);
    if (field_of(sim)->state->dot.on)
        draw_pounces(painter, field_of(sim));
    if (next && next->frame - sim->state->frame <= WARNING_FRAMES)
        draw_intent(painter, field_of(sim), field_order_of(&next->command));
}
