/* A field as its file describes it. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_FIELD_LEVEL_H
#define WEASELS_WORLDS_FIELD_LEVEL_FIELD_LEVEL_H

#include "sim/level.h"
#include "worlds/field/level/art_names.h"
#include "worlds/field/level/facing.h"
#include "worlds/field/level/lineage.h"
#include "worlds/field/level/scene.h"
#include "worlds/field/level/tuning.h"
#include "worlds/field/terrain/landscape.h"

enum { WIDEST_FIELD = 4096, TALLEST_FIELD = 1024, FIELD_TICS_PER_SECOND = 25, NO_SCENE = -1 };

enum goal_kind { GOAL_NONE, GOAL_KILL, GOAL_SURVIVE, GOAL_BREED, GOAL_KIND_COUNT };

struct goal {
    enum goal_kind kind;
    int32_t kills;
    int32_t variant;
};

enum skill { SKILL_BLOCK = 1, SKILL_BUILD = 2, SKILL_DIG = 4, SKILL_EXCAVATE = 8, ALL_SKILLS = 15 };

/* "build", for a single skill. */
const char *skill_name(enum skill skill);

/* An actor or object that is there from the start. */
struct placement {
    enum field_kind kind;
    struct point at;
    int32_t dir;
    bool anchored;
    enum fruit_kind fruit;      /* of a tree or a fruit */
    struct lineage lineage;     /* of a triceratops or an egg */
    struct condition condition; /* of a triceratops */
    int32_t age;                /* of an egg */
    int32_t line;               /* in the level's file, or 0 */
};

/* Decoration: nothing collides with it. */
struct prop {
    int32_t name;    /* indexes prop_names */
    struct point at; /* the middle of its bottom row */
    int32_t dir;
};

struct scene_area {
    struct box box;
    int32_t scene;
};

enum { MOST_SCENE_AREAS = 64, MOST_CUED_SCENES = 16 };

/* The scenes that one moment starts, in order. */
struct scene_cue {
    int32_t scenes[MOST_CUED_SCENES];
    int32_t count;
};

struct field_level {
    struct level level;
    int32_t theme; /* indexes theme_names */
    int32_t water;
    struct goal goal;
    int32_t weasels, interval;
    uint32_t skills; /* of enum skill */
    uint32_t seed;
    int32_t starve; /* seconds; 0 if none do */
    int32_t stock[TOOL_COUNT];
    struct tuning tuning;
    struct variants variants;

    struct landscape landscape;
    struct prop *props;
    size_t prop_count;

    struct placement *placements;
    size_t placement_count;

    /* These index `scenes`, which holds each file once. */
    struct scene_cue on_start, on_win;
    int32_t catch_scene, hatch_scene; /* or NO_SCENE */
    struct scene_area areas[MOST_SCENE_AREAS];
    int32_t area_count;
    struct scene *scenes;
    int32_t scene_count;
};

/* How many of a kind the level begins with. */
int32_t field_level_count(const struct field_level *level, enum field_kind kind);
void field_level_free(struct level *level);

#endif
