/* A running simulation of any world: its clock, its state and its event stream. */
#ifndef WEASELS_SIM_SIM_H
#define WEASELS_SIM_SIM_H

#include "base/text.h"
#include "sim/event.h"
#include "sim/world.h"

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_STUCK, OUTCOME_COUNT };

extern const char *const outcome_names[];

/* The beginning of every world's state block. The block holds no pointers: a copy is a keyframe. */
struct sim_state {
    frame_count frame; /* the one running, or the last one run */
    enum outcome outcome;
    frame_count ended_at;
};

/* The first member of every world's own simulation. Nothing here but *state carries over. */
struct sim {
    const struct world *world;
    const struct level *level;
    struct sim_state *state;
    size_t state_size;
    struct input_span inputs;        /* of the whole run; borrowed */
    const struct observer *observer; /* or NULL */
    size_t inputs_taken;             /* a guess, which spares a search when it is right */
};

/* The level must outlive the simulation. NULL if memory runs out. */
struct sim *sim_start(const struct level *level);
void sim_free(struct sim *sim);

/* Another simulation at the same moment, with the same inputs and no observer. NULL if memory runs
 * out. */
struct sim *sim_clone(const struct sim *sim);

/* The state alone, between simulations of the same level. It is much cheaper than a new clone. */
void sim_copy(struct sim *to, const struct sim *from);

/* Runs on whatever the outcome, which once settled never changes. */
void sim_run_frame(struct sim *sim);

/* Runs until the level ends or `last` has run. */
void sim_run_until(struct sim *sim, frame_count last);

enum { MOST_STEP_COMMANDS = 16 };

/* From the end of one tic, runs the next with these commands on its first frame, in place of the
 * simulation's own inputs. It stops early if the level ends. */
void sim_step(struct sim *sim, const struct command *commands, size_t count);

static inline int32_t sim_tic(const struct sim *sim)
{
    return clock_tic(sim->state->frame);
}

static inline bool sim_has_ended(const struct sim *sim)
{
    return sim->state->outcome != OUTCOME_PLAYING;
}

/* Ended, with nothing left to show. */
bool sim_is_over(const struct sim *sim);

static inline const struct entity_type *sim_type(const struct sim *sim, const struct entity *entity)
{
    return sim->world->types[entity->kind];
}

/* The name that its level or a scene has given it, or NULL. */
const char *sim_given_name(const struct sim *sim, const struct entity *entity);

/* NULL if there is no such entity now. */
const struct entity *sim_find(const struct sim *sim, enum family family, int32_t id);

/* Its x and y, as the trace gives them. */
struct point sim_place(const struct sim *sim, const struct entity *entity);

/* The record of that cell, for the world's cell attributes; NULL off the map, or if it has none. */
const void *sim_cell(const struct sim *sim, struct point point);

/* The rest is for worlds. */

/* The world's `terrain_name`, as an attribute's `name_of`. */
const char *sim_terrain_name(const struct sim *sim, int32_t terrain);

static inline void sim_emit(const struct sim *sim, const struct event *event)
{
    if (sim->observer)
        sim->observer->notice(sim->observer->context, sim, event);
}

/* Follows the edge for `cause` from the entity's state, and says whether there was one. */
bool sim_cause(struct sim *sim, struct entity *entity, int32_t cause);

/* A fact reads as a clause: "the exit is 171 px behind". It is only formatted if observed. */
PRINTF_LIKE(3)
void sim_fact(const struct sim *sim, const struct entity *entity, const char *format, ...);

/* One that has another party, or came about earlier. */
PRINTF_LIKE(4)
void sim_fact_with(const struct sim *sim, const struct entity *entity, struct fact fact,
                   const char *format, ...);

/* The entity whose hindrances are wanted, or NULL. */
__attribute__((cold)) const struct entity *sim_asked_about(const struct sim *sim);

static inline bool sim_asks_about(const struct sim *sim, const struct entity *entity)
{
    return sim->observer && sim_asked_about(sim) == entity;
}

PRINTF_LIKE(4)
__attribute__((cold)) void sim_hindered(const struct sim *sim, const struct entity *entity,
                                        struct hindrance hindrance, const char *format, ...);

/* A condition that has failed says so with one of these, as a clause with its live values: "the dot
 * is 54 px away, and must be within 40". The arguments are only worked out if that is wanted. */
#define HINDER(sim, entity, causes, ...)                                                           \
    HINDER_AS(HINDRANCE_USUAL, sim, entity, causes, __VA_ARGS__)
#define HINDER_ROUTINELY(sim, entity, causes, ...)                                                 \
    HINDER_AS(HINDRANCE_ROUTINE, sim, entity, causes, __VA_ARGS__)
#define HINDER_AS(weight, sim, entity, causes, ...)                                                \
    (sim_asks_about(sim, entity)                                                                   \
         ? sim_hindered(sim, entity, (struct hindrance){causes, weight}, __VA_ARGS__)              \
         : (void)0)

__attribute__((cold)) void sim_probed(const struct sim *sim, const struct entity *entity,
                                      struct probe probe);
void sim_edited(const struct sim *sim, const struct entity *entity, struct box box);
void sim_created(const struct sim *sim, const struct entity *entity);
void sim_remove(struct sim *sim, struct entity *entity);

/* This frame's inputs, each reported as an event. */
struct input_span sim_take_inputs(struct sim *sim);

/* Settles the outcome, unless it is settled. */
void sim_end(struct sim *sim, enum outcome outcome);

#endif
