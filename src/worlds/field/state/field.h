/* A running field: its state block, and adding to it and taking from it. */
#ifndef WEASELS_WORLDS_FIELD_STATE_FIELD_H
#define WEASELS_WORLDS_FIELD_STATE_FIELD_H

#include "sim/sim.h"
#include "worlds/field/level/field_level.h"
#include "worlds/field/spatial/spatial_index.h"
#include "worlds/field/state/cat_state.h"
#include "worlds/field/state/effect.h"
#include "worlds/field/state/field_type.h"
#include "worlds/field/state/object_state.h"
#include "worlds/field/state/scene_state.h"
#include "worlds/field/state/triceratops_state.h"
#include "worlds/field/state/weasel_state.h"
#include "worlds/field/terrain/scenery.h"

union actor_slot {
    struct entity entity;
    struct actor actor;
    struct weasel weasel;
    struct cat cat;
    struct triceratops triceratops;
};

/* Why the level ended. */
enum ending {
    ENDING_NONE,
    ENDING_GOAL_MET,
    ENDING_TIME_UP,
    ENDING_TOO_FEW_LEFT,
    ENDING_ESCAPE,
    ENDING_HERD_LOST,
    ENDING_COUNT,
};

/* The block goes on with a home's homestead, and the actors, objects, scene players and scenery. */
struct field_state {
    struct sim_state sim;
    int32_t counts[FAMILY_COUNT]; /* slots in use */
    int32_t next_ids[FAMILY_COUNT];
    int32_t waiting, killed, escaped;
    int32_t made; /* weasels, by scenes */
    int32_t stock[TOOL_COUNT];
    int32_t handlings[HANDLING_COUNT]; /* that are left, or STOCK_UNLIMITED */
    int32_t tools_used;                /* placed and not taken back, and shots fired */
    int32_t reloaded_at;               /* the first tic on which the shotgun can fire */
    enum family held_family;
    int32_t held;        /* the id of what is in the player's hand, or NOBODY */
    uint32_t verbs_done; /* a bit for each enum field_verb that has been carried out */
    struct dot dot;
    struct speech speech;
    uint32_t random;
    uint32_t hatched; /* a bit for each variant; at home, for each that is in the book */
    bool areas_entered[MOST_SCENE_AREAS];
    enum ending ending;
    struct stair_requests stair_requests;
    struct effect effects[EFFECTS_KEPT];
    int32_t next_effect;
};

struct field {
    struct sim sim;
    const struct field_level *level;
    struct tuning tuning; /* this and the water line are the level's, one step nearer */
    fixed water_line;
    struct field_state *state;
    struct homestead *home; /* NULL if the level is no home */
    union actor_slot *actors;
    struct object *objects;
    struct scene_player *scene_players;
    int32_t room[FAMILY_COUNT];
    int32_t room_for_cues; /* of that for scenes, what repeating areas must leave free */
    struct scenery scenery;
    int32_t level_weasels; /* placed, or to be released */
    bool has_cats, has_ranch, has_fences;
    bool has_frame_turns;                /* some actor takes its turn in the advance phase */
    bool needs_sweep;                    /* this phase has removed something */
    struct spatial_index *spatial_index; /* who is near whom; rebuilt by each phase that asks */
};

/* The simulation is a field's. */
static inline const struct field *field_of(const struct sim *sim)
{
    return (const struct field *)sim;
}

/* Loops over these must pass over removed entities. */
static inline int32_t field_actor_count(const struct field *field)
{
    return field->state->counts[FAMILY_ACTOR];
}

static inline int32_t field_object_count(const struct field *field)
{
    return field->state->counts[FAMILY_OBJECT];
}

static inline int32_t field_scene_player_count(const struct field *field)
{
    return field->state->counts[FAMILY_SCENE];
}

static inline int32_t field_tic(const struct field *field)
{
    return sim_tic(&field->sim);
}

static inline bool field_has_done(const struct field *field, enum field_verb verb)
{
    return (field->state->verbs_done & UINT32_C(1) << verb) != 0;
}

static inline bool field_has_hatched(const struct field *field, int32_t variant)
{
    return (field->state->hatched & UINT32_C(1) << variant) != 0;
}

struct roster field_roster(const struct sim *sim, enum family family);

/* NULL if there is none such now. */
union actor_slot *field_actor(const struct field *field, int32_t id);
struct object *field_object(const struct field *field, int32_t id);

/* NULL if that slot, or that id, is not a living triceratops. It may be in the stable. */
struct triceratops *field_animal_in_slot(const struct field *field, int32_t slot);
struct triceratops *field_animal(const struct field *field, int32_t id);

/* As field_animal_in_slot, but NULL for one in the stable too. */
struct triceratops *field_animal_on_show(const struct field *field, int32_t slot);

/* How many objects of a kind there are now. */
int32_t field_count_objects(const struct field *field, enum field_kind kind);

bool field_has_room(const struct field *field, enum family family);

/* Copies an entity into the next slot of its family, which has room, and gives it its id. */
void *field_add(struct field *field, const struct entity *entity, size_t size);

/* Adds what a placement describes; its family has room. */
struct entity *field_place(struct field *field, const struct placement *placement);

/* Where an actor or an object stands, and its name or UNNAMED. */
struct point field_entity_at(const struct entity *entity);
int32_t field_entity_name(const struct entity *entity);

void field_remove(struct field *field, struct entity *entity);

/* Frees the slots of removed entities. Pointers to entities do not outlast it. */
void field_sweep(struct field *field);

/* Edits of the scenery, which are reported as that entity's. */
void field_clear(struct field *field, const struct entity *entity, struct box box);
void field_fill(struct field *field, const struct entity *entity, struct box box,
                enum addition addition);

void field_add_effect(struct field *field, enum effect_kind kind, struct point at, int32_t size);

#endif
