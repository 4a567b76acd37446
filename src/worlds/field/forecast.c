#include "worlds/field/forecast.h"

#include "worlds/field/cat/cat.h"
#include "worlds/field/commands.h"

/* Frames times entities: a forecast is made for every picture. */
enum { MOST_WORK = 30000 };

struct watch {
    struct cats_forecast *forecast;
    int32_t elapsed;
    bool dot_is_settled; /* the inputs and the shake have taken effect, and cats have seen that */
};

static struct cat_forecast *find(struct cats_forecast *forecast, int32_t id)
{
    return (struct cat_forecast *)forecast_of_cat(forecast, id);
}

static void notice(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    struct watch *watch = context;
    if (event->kind != EVENT_FACT || !event->entity || event->entity->kind != KIND_CAT)
        return;
    struct cat_forecast *seen = find(watch->forecast, event->entity->id);
    const struct entity *other = event->fact.other;
    if (seen && seen->prey == NOBODY && other && other->kind == KIND_WEASEL)
        seen->prey = other->id;
}

static void begin(struct cats_forecast *forecast, const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field) && forecast->count < MOST_FORECAST_CATS; i++) {
        const struct cat *cat = &field->actors[i].cat;
        if (cat->actor.entity.kind != KIND_CAT || cat->actor.entity.removed)
            continue;
        bool aloft = cat_state(cat) == CAT_LEAPING || cat_state(cat) == CAT_FALLING;
        forecast->cats[forecast->count++] = (struct cat_forecast){.cat = cat->actor.entity.id,
                                                                  .leaps_in = aloft ? 0 : NO_LEAP,
                                                                  .prey = NOBODY,
                                                                  .path = {actor_at(&cat->actor)}};
    }
}

static enum cat_fate fate_so_far(const struct watch *watch, const struct field *field,
                                 const struct cat_forecast *seen, const struct cat *cat)
{
    int32_t timer = cat->actor.entity.timer;
    if (cat_state(cat) == CAT_COOLING && timer == 0 && cat->sulking)
        return FATE_SWIMS;
    if (cat_state(cat) == CAT_COOLING && timer == 0 &&
        (seen->leaps_in != NO_LEAP || seen->prey != NOBODY))
        return FATE_LANDS;
    if (cat_state(cat) == CAT_SITTING && timer > 0 && watch->dot_is_settled)
        return dot_is_lively(field) ? FATE_IGNORES : FATE_BORED;
    return FATE_UNSEEN;
}

static void extend_path(const struct watch *watch, const struct field *field,
                        struct cat_forecast *seen, const struct cat *cat)
{
    if (cat_state(cat) == CAT_LEAPING && seen->leaps_in == NO_LEAP)
        seen->leaps_in = watch->elapsed;
    seen->fate = fate_so_far(watch, field, seen, cat);
    /* One that has got wet is back at home already. */
    if (seen->fate != FATE_SWIMS) {
        seen->ends_in = watch->elapsed;
        seen->path[seen->ends_in] = actor_at(&cat->actor);
    }
}

/* Says whether there is more to learn. */
static bool look(const struct watch *watch, const struct field *field, bool is_last_look)
{
    bool is_open = false;
    for (int32_t i = 0; i < watch->forecast->count; i++) {
        struct cat_forecast *seen = &watch->forecast->cats[i];
        const union actor_slot *slot = field_actor(field, seen->cat);
        if (!slot)
            continue;
        const struct cat *cat = &slot->cat;
        if (seen->fate == FATE_UNSEEN)
            extend_path(watch, field, seen, cat);
        /* Only now is it sure that no weasel tunnels through the wall, or bridges the water. */
        if (is_last_look && seen->fate == FATE_UNSEEN && cat_state(cat) == CAT_CHASING &&
            !cat->walking)
            seen->fate = FATE_BLOCKED;
        is_open |=
            seen->fate == FATE_UNSEEN || (seen->prey == NOBODY && cat_has_claws_out(field, cat));
    }
    return is_open;
}

static void give(struct field *field, enum field_verb verb, struct point at)
{
    struct command command = field_command_at(verb, at);
    field_carry_out(field, &command, field_tic(field));
}

/* Runs a frame. The plan's commands take effect as a tic ends, as the player's would. */
static void run_frame(struct field *field, struct dot_plan *plan, struct point *aim)
{
    frame_count frame = field->state->sim.frame;
    const union actor_slot *followed = field_actor(field, plan->follows);
    if (clock_part(frame) == FRAME_THIRD && followed)
        *aim = box_middle(actor_body(&followed->actor));
    sim_run_frame(&field->sim);
    if (clock_part(frame + 1) != FRAME_THIRD || !field->state->dot.on)
        return;
    struct point at = followed ? *aim : field->state->dot.at;
    if (plan->shakes)
        give(field, VERB_POINT_OFF, at);
    plan->shakes = false;
    give(field, VERB_POINT, at);
}

static void run_on(struct cats_forecast *forecast, struct field *field, struct dot_plan plan)
{
    frame_count now = field->state->sim.frame;
    frame_count settles_at =
        clock_frame(clock_tic(max32(now + 1, inputs_last_frame(field->sim.inputs))), FRAME_THIRD);
    int32_t entities = field_actor_count(field) + field_object_count(field);
    int32_t frames = clamp32(MOST_WORK / max32(1, entities), 1, FORECAST_FRAMES);
    struct watch watch = {.forecast = forecast};
    const struct observer observer = {.notice = notice, .context = &watch};
    const union actor_slot *followed = field_actor(field, plan.follows);
    struct point aim = followed ? box_middle(actor_body(&followed->actor)) : field->state->dot.at;

    field->sim.observer = &observer;
    do {
        run_frame(field, &plan, &aim);
        watch.elapsed++;
        watch.dot_is_settled = now + watch.elapsed > settles_at;
    } while (look(&watch, field, watch.elapsed == frames) && watch.elapsed < frames);
    field->sim.observer = NULL;
}

void forecast_make(struct cats_forecast *forecast, const struct sim *present, struct dot_plan plan)
{
    forecast->count = 0;
    struct field *field = (struct field *)sim_clone(present);
    if (!field)
        return;
    begin(forecast, field);
    run_on(forecast, field, plan);
    sim_free(&field->sim);
}

const struct cat_forecast *forecast_of_cat(const struct cats_forecast *forecast, int32_t id)
{
    for (int32_t i = 0; i < forecast->count; i++)
        if (forecast->cats[i].cat == id)
            return &forecast->cats[i];
    return NULL;
}
