/* Every change to the list of actors, to who occupies a cell, and to a cell's layers. Each wakes
 * whatever it may concern, and is reported. */
#ifndef WEASELS_WORLDS_CC2_RULES_BOARD_H
#define WEASELS_WORLDS_CC2_RULES_BOARD_H

#include "worlds/cc2/state/cc2.h"

static inline struct cc2 *cc2_running(struct sim *sim)
{
    return (struct cc2 *)sim;
}

static inline int32_t cc2_slot(const struct cc2 *cc2, const struct cc2_actor *actor)
{
    return (int32_t)(actor - cc2->actors);
}

static inline const struct cc2_terrain_type *cc2_terrain_at(const struct cc2 *cc2, cell_index at)
{
    return cc2_tile_type(&cc2->cells[at].tile);
}

/* A key or tool under a no sign has no effects, and stops nobody. */
static inline bool cc2_is_sealed(const struct cc2 *cc2, const struct cc2_tile *tile)
{
    return tile->no_sign && !cc2->level->has_cc1_boots &&
           (cc2_item_is_key(tile->item) || cc2_item_is_tool(tile->item));
}

/* Whoever changes another actor must wake it. */
static inline void cc2_wake(struct cc2 *cc2, const struct cc2_actor *actor)
{
    bit_set_add(cc2->awake, cc2_slot(cc2, actor));
}

/* Whoever changes a wired cell must have it asked for power. */
static inline void cc2_ask_for_power(struct cc2 *cc2, cell_index at)
{
    bit_set_add(cc2->to_ask, at);
    cc2->state->has_some_to_ask = true;
}

static inline void cc2_have_react(struct cc2 *cc2, cell_index at)
{
    bit_set_add(cc2->to_react, at);
    cc2->state->has_some_to_react = true;
}

/* Whoever was there is despawned, and stays awake since its cell can no longer wake it. */
static inline void cc2_vacate(struct cc2 *cc2, cell_index at)
{
    struct cc2_cell *cell = &cc2->cells[at];
    if (cell->occupant != NO_SLOT)
        bit_set_add(cc2->awake, cell->occupant);
    cell->occupant = NO_SLOT;
}

/* Makes the actor its own cell's occupant, whoever was there. */
static inline void cc2_occupy(struct cc2 *cc2, const struct cc2_actor *actor)
{
    cc2_vacate(cc2, actor->at);
    if (!actor->entity.removed)
        cc2->cells[actor->at].occupant = cc2_slot(cc2, actor);
}

/* A fact for the debugger. Its arguments are only worked out while the run is observed. */
#define CC2_FACT(cc2, actor, ...)                                                                  \
    ((cc2)->sim.observer ? sim_fact(&(cc2)->sim, &(actor)->entity, __VA_ARGS__) : (void)0)

#define CC2_FACT_WITH(cc2, actor, party, ...)                                                      \
    ((cc2)->sim.observer ? sim_fact_with(&(cc2)->sim, &(actor)->entity,                            \
                                         (struct fact){.other = &(party)->entity}, __VA_ARGS__)    \
                         : (void)0)

struct cc2_label {
    char text[48];
};

/* "glider 7 at 3,1", for facts. */
__attribute__((cold)) struct cc2_label cc2_label_actor(const struct cc2 *cc2,
                                                       const struct cc2_actor *actor);

/* "the pink_button at 3,1". */
__attribute__((cold)) struct cc2_label cc2_label_cell(const struct cc2 *cc2, cell_index at);

/* Follows that edge of the actor's machine. */
void cc2_report(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_cause cause);

/* As it is when it is created, with no id. */
struct cc2_actor cc2_actor_new(enum cc2_kind kind, cell_index at, enum direction facing);

/* As the newest, and its cell's occupant. NULL, and the level is stuck, if there is no room. */
struct cc2_actor *cc2_create(struct cc2 *cc2, struct cc2_actor actor);
void cc2_create_wreck(struct cc2 *cc2, enum cc2_kind wreck, cell_index at);

void cc2_set_held(struct cc2 *cc2, struct cc2_actor *actor, bool held);
void cc2_destroy(struct cc2 *cc2, struct cc2_actor *actor, enum cc2_cause cause);
void cc2_remove(struct cc2 *cc2, struct cc2_actor *actor);

/* Closes the gaps that removals have left in the list, which moves actors. */
void cc2_sweep(struct cc2 *cc2);

/* `by` is NULL for a change that `means` alone makes. */
void cc2_changed(struct cc2 *cc2, const struct cc2_actor *by, cell_index at);
void cc2_set_terrain(struct cc2 *cc2, const struct cc2_actor *by, cell_index at,
                     enum cc2_terrain terrain);
void cc2_set_item(struct cc2 *cc2, const struct cc2_actor *by, cell_index at, enum cc2_item item);

/* Makes the terrain what its row says that it becomes. */
void cc2_transform(struct cc2 *cc2, const struct cc2_actor *by, cell_index at);

/* Keeps the ending that decides, until the outcome pass. */
void cc2_note_ending(struct cc2 *cc2, enum cc2_ending ending);

#endif
