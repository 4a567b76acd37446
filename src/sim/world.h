/* A kind of world declares these tables, and gets the clock, timeline, replays and debugger. */
#ifndef WEASELS_SIM_WORLD_H
#define WEASELS_SIM_WORLD_H

#include "base/geometry.h"
#include "sim/command.h"
#include "sim/debug_shape.h"
#include "sim/entity.h"
#include "sim/event.h"
#include "sim/level.h"
#include "sim/listing.h"

enum frame_set {
    OFF_FRAMES = 1 << FRAME_FIRST | 1 << FRAME_SECOND,
    THIRD_FRAME = 1 << FRAME_THIRD,
    EVERY_FRAME = OFF_FRAMES | THIRD_FRAME,
};

struct phase {
    const char *name; /* NULL ends a table */
    enum frame_set frames;
    void (*run)(struct sim *sim);
};

static inline bool phase_runs_on(const struct phase *phase, enum frame_part part)
{
    return (phase->frames & 1U << part) != 0;
}

struct world {
    const char *name;
    int32_t tics_per_second;
    int32_t keyframe_tics; /* fewer, where a tic can cost more */
    bool tiled;            /* its units are cells, which the trace reports */
    bool newest_first;     /* the order in which its actors take their turns */
    const struct phase *phases;
    const struct entity_type *const *types; /* one for each kind */
    int32_t type_count;
    const char *const *probe_names;
    const struct verb *verbs;
    const struct attribute *attributes;      /* of the state block: the debugger's `world` */
    const struct attribute *cell_attributes; /* if it is tiled; the first is `tile` */

    /* `start` gives NULL if memory runs out. */
    struct sim *(*start)(const struct level *level);
    void (*free_sim)(struct sim *sim);
    void (*free_level)(struct level *level);

    struct roster (*roster)(const struct sim *sim, enum family family);
    /* If it is tiled: the records of its cells, in reading order. */
    struct roster (*cells)(const struct sim *sim);
    /* Adds whatever state no attribute holds, such as scenery. */
    uint64_t (*hash_unnamed_state)(const struct sim *sim, uint64_t hash);
    /* A tile's name; for a pixel "empty", "solid" or "steel". Anywhere, in or out of bounds. */
    const char *(*terrain_at)(const struct sim *sim, struct point point);
    /* Each name that `terrain_at` can give, from 0; NULL past the last. */
    const char *(*terrain_name)(int32_t index);
    struct box (*body)(const struct sim *sim, const struct entity *entity);
    void (*debug_shapes)(const struct sim *sim, const struct shape_sink *sink);
    /* The actor that the run most turns on now, or NULL. */
    const struct entity *(*protagonist)(const struct sim *sim);
    /* Optional: the first solid pixel that a probe hit. Without it, that is its box's corner. */
    struct point (*point_hit)(const struct sim *sim, struct probe probe);
    /* Optional, for scenes and dialogue. The second gives NULL while nothing is being said, and a
     * NULL speaker for the narrator. */
    void (*list_scene)(const struct sim *sim, const struct entity *scene,
                       const struct listing_sink *sink);
    const char *(*speech)(const struct sim *sim, const struct entity **speaker);
    /* One sentence on how an ended level was won, lost or stuck. */
    const char *(*verdict)(const struct sim *sim);
    /* A won run's result, in the units of its level's par. Less is better. */
    int32_t (*score)(const struct sim *sim);
    /* Optional: a won run's points, given the level's number in its pack. More is better. */
    int64_t (*points)(const struct sim *sim, int32_t number);
    /* Optional: whether an ended level still has something to show, such as a victory scene. */
    bool (*lingers)(const struct sim *sim);
};

/* The frame on which a level's time limit falls; 0 if it has none. */
static inline frame_count level_time_up(const struct level *level)
{
    return level->seconds * level->world->tics_per_second * FRAMES_PER_TIC;
}

#endif
