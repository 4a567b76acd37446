/* A field as its file describes it. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_FIELD_LEVEL_H
#define WEASELS_WORLDS_FIELD_LEVEL_FIELD_LEVEL_H

#include "sim/level.h"
#include "worlds/field/level/art_names.h"
#include "worlds/field/level/facing.h"
#include "worlds/field/level/home_plan.h"
#include "worlds/field/level/placement.h"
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

/* Decoration: nothing collides with it. */
struct prop {
    int32_t name;    /* indexes prop_names, unless it has artwork */
    struct point at; /* the middle of its bottom row */
    int32_t dir;
    int32_t line;                  /* in the level's file */
    const struct artwork *artwork; /* from a PNG, or NULL */
};

/* A PNG that has been stamped into the scenery. */
struct stamped_image {
    int32_t line; /* in the level's file */
    int32_t width, height;
};

struct scene_area {
    struct box box;
    int32_t scene;
    bool repeats; /* for each actor that enters */
};

enum { MOST_SCENE_AREAS = 64, MOST_REPEATING_AREAS = 32, MOST_CUED_SCENES = 16 };

/* What `named` gave to an actor or object of that kind. */
struct given_name {
    char text[GIVEN_NAME_SIZE];
    enum field_kind kind;
};

enum { MOST_GIVEN_NAMES = 1000 };

/* The scenes that one moment starts, in order. */
struct scene_cue {
    int32_t scenes[MOST_CUED_SCENES];
    int32_t count;
};

/* What [hand] can ration. */
enum handling { HANDLING_FRUIT, HANDLING_ANIMALS, HANDLING_PAIRS, HANDLING_COUNT };

extern const char *const handling_names[];

struct field_level {
    struct level level;
    int32_t theme; /* indexes theme_names */
    int32_t zoom;  /* the furthest at which it opens; 0 leaves that to the game */
    int32_t water;
    struct goal goal;
    int32_t weasels, interval;
    uint32_t skills; /* of enum skill */
    uint32_t seed;
    int32_t starve; /* seconds; 0 if none do */
    bool refunds;   /* a tool that is taken back after it has run no longer counts as used */
    bool tended;    /* the herd keeps the fuller rules: see weasels-ranch(5) */
    bool only_pairs_court;
    int32_t stock[TOOL_COUNT];
    int32_t handlings[HANDLING_COUNT]; /* that are allowed, or STOCK_UNLIMITED */
    struct home_plan home;
    struct tuning tuning;
    struct variants variants;

    struct landscape landscape;
    struct prop *props;
    size_t prop_count;
    struct stamped_image *images;
    size_t image_count;
    struct gallery gallery; /* of its props and its scenes */

    struct placement *placements;
    size_t placement_count;
    struct given_name *names; /* the first stands for UNNAMED; NULL if nothing is named */
    int32_t name_count;
    int32_t stock_pet_names; /* so many came with the variants; those after them are given names */

    /* These index `scenes`, which holds each file once. */
    struct scene_cue on_start, on_win;
    int32_t catch_scene, hatch_scene; /* or NO_SCENE */
    struct scene_area areas[MOST_SCENE_AREAS];
    int32_t area_count, repeating_area_count;
    struct scene *scenes;
    int32_t scene_count;
};

static inline bool field_level_is_home(const struct field_level *level)
{
    return level->home.plot_count > 0;
}

/* Whether the player begins with that tool, or can buy it. */
static inline bool field_level_offers(const struct field_level *level, enum tool tool)
{
    return level->stock[tool] != 0 || level->home.prices[ware_of_tool(tool)] > 0;
}

/* How many of a kind the level begins with. */
int32_t field_level_count(const struct field_level *level, enum field_kind kind);

/* Whether it begins with one of a kind, or has a scene that makes one. */
bool field_level_may_have(const struct field_level *level, enum field_kind kind);

/* UNNAMED if nothing has that name. Letter case does not count. */
int32_t field_level_find_name(const struct field_level *level, const char *text);

/* NULL for UNNAMED. */
const char *field_level_name(const struct field_level *level, int32_t name);

void field_level_free(struct level *level);

#endif
