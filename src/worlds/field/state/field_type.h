/* The row that describes one kind of thing in a field. Each kind's own file defines its row, and
 * code that serves every kind calls it only through that row. */
#ifndef WEASELS_WORLDS_FIELD_STATE_FIELD_TYPE_H
#define WEASELS_WORLDS_FIELD_STATE_FIELD_TYPE_H

#include "sim/debug_shape.h"
#include "worlds/field/level/field_level.h"
#include "worlds/field/state/actor.h"
#include "worlds/field/state/object_state.h"

struct field;
union actor_slot;

/* How it gets about on foot: see physics/locomotion.h. */
struct build {
    int32_t half_width; /* of what collides, which may be less than its body */
    int32_t climb;
    int32_t snout; /* how far ahead its head meets a wall; 0 if no farther than its hull */
    int32_t cliff; /* a drop that it refuses even on a slope; 0 if it refuses only the water */
};

struct actor_rules {
    /* It takes its turn in one of these: the advance phase, or the critters phase. */
    void (*each_frame)(struct field *field, union actor_slot *slot);
    void (*each_tic)(struct field *field, union actor_slot *slot);
    struct build build;
    void (*debug_shapes)(const struct field *field, const union actor_slot *slot,
                         const struct shape_sink *sink);

    /* How it answers a scene. */
    int32_t acting_state, cast_cause, freed_cause;
    fixed gathering_pace; /* pixels a frame, on the way to its place */
    /* Optional: a scene has walked it so far in this frame. */
    void (*on_stride)(union actor_slot *slot, fixed distance);
    bool (*is_alive)(
        const union actor_slot *slot); /* not dead, dying or gone, nor leaving by an exit */
    void (*follow)(struct field *field, union actor_slot *slot, int32_t cause);
    void (*wound)(struct field *field, union actor_slot *slot,
                  fixed damage); /* NULL: it only flinches */
    void (*kill)(struct field *field, union actor_slot *slot);
    void (*launch)(struct field *field, union actor_slot *slot, struct flight flight);
};

/* What weasels take an object for, when they look about them. */
enum lure { LURE_NONE, LURE_EXIT, LURE_FLAME };

/* Only `work` is required. */
struct object_rules {
    bool falls;
    bool movable; /* by `grab`; a tool that is can be turned and taken back too */
    bool aimed;   /* it works the way that it faces, so the player is offered a flip */
    enum lure lure;
    void (*work)(struct field *field, struct object *object); /* each tic, after any fall */

    struct box (*reach)(const struct field *field,
                        const struct object *object); /* see object_reach */
    enum shape_form reach_form;
    int32_t prompts; /* the cause that a weasel within that reach is given, for `whynot` */

    void (*on_making)(struct object *object);
    void (*on_pixel_fallen)(struct field *field, const struct object *object);
    void (*on_grab)(struct object *object);
    /* A blast or a shot has reached it. */
    void (*on_spark)(const struct field *field, struct object *object, int32_t tic);
    /* A scene has it do now what it otherwise waits for. */
    void (*on_trigger)(struct field *field, struct object *object);
    /* Why it cannot be taken back now, or NULL. */
    const char *(*refuse_taking)(const struct object *object);
};

/* What its line in [objects] gives, beyond its place and facing. */
enum placed_as { PLACED_PLAINLY, PLACED_WITH_VARIANT, PLACED_WITH_FRUIT, PLACED_NEVER };

struct field_type {
    struct entity_type entity;
    int32_t width, height; /* of its body */
    enum placed_as placed_as;
    void (*place)(struct field *field, const struct placement *placement); /* see field_place */
    struct actor_rules actor;                                              /* for that family */
    struct object_rules object;                                            /* and for that one */
};

#define AS_DECLARATION(tool, kind, name, type) extern const struct field_type type;
PLACED_TOOLS(AS_DECLARATION)
extern const struct field_type weasel_type, cat_type, triceratops_type, entrance_type, exit_type,
    tree_type, fruit_type, egg_type, scene_player_type;

/* The first member of each kind's row. */
extern const struct entity_type *const field_types[KIND_COUNT];

static inline const struct field_type *field_type(enum field_kind kind)
{
    return (const struct field_type *)field_types[kind];
}

static inline const struct field_type *field_type_of(const struct entity *entity)
{
    return field_type((enum field_kind)entity->kind);
}

static inline const struct actor_rules *actor_rules(const struct actor *actor)
{
    return &field_type_of(&actor->entity)->actor;
}

static inline const struct object_rules *object_rules(enum field_kind kind)
{
    return &field_type(kind)->object;
}

#endif
