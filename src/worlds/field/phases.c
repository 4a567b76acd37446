#include "worlds/field/phases.h"

#include "worlds/field/commands.h"
#include "worlds/field/goal.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/survey.h"
#include "worlds/field/weasel/blockers.h"
#include "worlds/field/weasel/near_misses.h"

/* The run's inputs are the queue: the commands phase takes this tic's from there. */
static void run_input(struct sim *sim)
{
    if (sim->observer)
        sim_take_inputs(sim);
}

static void run_advance(struct sim *sim)
{
    struct field *field = (struct field *)sim;
    if (!field->has_frame_turns)
        return;
    forget_actor_places(field);
    union actor_slot *end = field->actors + field_actor_count(field);
    for (union actor_slot *slot = field->actors; slot < end; slot++)
        if (actor_rules(&slot->actor)->each_frame)
            actor_rules(&slot->actor)->each_frame(field, slot);
}

static void run_commands(struct sim *sim)
{
    field_run_commands((struct field *)sim);
}

static void run_critters(struct sim *sim)
{
    struct field *field = (struct field *)sim;
    forget_actor_places(field);
    field_survey(field);
    union actor_slot *end = field->actors + field_actor_count(field);
    for (union actor_slot *slot = field->actors; slot < end; slot++)
        if (actor_rules(&slot->actor)->each_tic)
            actor_rules(&slot->actor)->each_tic(field, slot);
    field_sweep(field);
}

static void run_blockers(struct sim *sim)
{
    field_run_blockers((struct field *)sim);
}

static void run_objects(struct sim *sim)
{
    struct field *field = (struct field *)sim;
    forget_actor_places(field);
    /* Sweeping away eaten fruit moves the flamethrowers' slots. */
    if (field->has_ranch)
        field_survey_flames(field);
    for (int32_t i = 0; i < field_object_count(field); i++)
        object_take_turn(field, &field->objects[i]);
    if (field->home)
        calendar_take_turn(field);
    if (sim->observer)
        field_note_near_misses(field);
    field_sweep(field);
}

static void run_scenes(struct sim *sim)
{
    struct field *field = (struct field *)sim;
    if (field->level->scene_count > 0)
        field_run_scenes(field);
}

static void run_outcome(struct sim *sim)
{
    field_judge((struct field *)sim);
}

const struct phase field_phases[] = {
    {"input", EVERY_FRAME, run_input},
    {"advance", EVERY_FRAME, run_advance},
    {"commands", THIRD_FRAME, run_commands},
    {"critters", THIRD_FRAME, run_critters},
    {"blockers", THIRD_FRAME, run_blockers},
    {"objects", THIRD_FRAME, run_objects},
    {"scenes", EVERY_FRAME, run_scenes},
    {"outcome", THIRD_FRAME, run_outcome},
    {0},
};
