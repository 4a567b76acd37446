/* A scene as its file describes it: a short scripted animation, with a cast and actions. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_SCENE_H
#define WEASELS_WORLDS_FIELD_LEVEL_SCENE_H

#include "base/geometry.h"
#include "sim/clock.h"
#include "sim/fixed.h"
#include "worlds/field/level/artwork.h"
#include "worlds/field/level/placement.h"
#include "worlds/field/level/verbs.h"
#include "worlds/field/terrain/landscape.h"

enum { MOST_CAST = 8, MOST_ANIMATIONS = 16, MICROSECONDS = 1000000, NO_SPRITE = -1 };

struct role {
    bool initiator;
    enum field_kind kind; /* otherwise, the nearest of this kind */
    struct point offset;
    bool stays;                   /* where it is, as every object does */
    char named[GIVEN_NAME_SIZE];  /* what the level calls the one that it must be, or empty */
    int32_t name;                 /* the same among the level's names, or UNNAMED */
    char called[GIVEN_NAME_SIZE]; /* by the actions; empty if they call it by its role */
};

struct animation {
    int32_t sprite;                /* indexes scene_sprite_names, or is NO_SPRITE */
    const struct artwork *artwork; /* in place of a sprite; or NULL */
    int32_t frame_time;            /* microseconds that an image is shown */
    struct point offset;
    uint8_t *sequence; /* image numbers; the view wraps them to the images that it has */
    int32_t length;
};

enum action_key {
    ACTION_WOUND,
    ACTION_KILL,
    ACTION_TURN,
    ACTION_LAUNCH,
    ACTION_SAY,
    ACTION_AWAIT, /* the narrator's: the scene stands still until the player gives a command */
    ACTION_WALK,
    ACTION_FREE,
    ACTION_TRIGGER,
    ACTION_OFF,
    ACTION_ON,
    ACTION_MOVE,
    ACTION_REMOVE,
    ACTION_MAKE,
    ACTION_ADD,
    ACTION_CUT,
    ACTION_KEY_COUNT,
};

/* Places count from where the scene plays for the narrator, and from its corner for the level. */
enum { TARGET_NARRATOR = -1, TARGET_LEVEL = -2 };

enum { NO_ROLE = -1 };

struct making {
    struct placement placement;
    char named[GIVEN_NAME_SIZE]; /* or empty */
    int32_t member;              /* the role that it takes, or NO_ROLE */
};

struct action {
    int32_t index;  /* in the first animation's sequence */
    int32_t line;   /* in the file */
    int32_t target; /* indexes the cast, or is TARGET_NARRATOR or TARGET_LEVEL */
    enum action_key key;
    fixed damage; /* of a wound */
    fixed vx, vy; /* of a launch */
    enum field_verb awaited;
    int32_t distance;            /* of a walk, to the right */
    struct point place;          /* of a move */
    struct making *making;       /* or NULL */
    struct scenery_shape *shape; /* that is added or cut, or NULL */
    const char *text;            /* what is said: the end of the description */
    char *description;           /* as the file has it */
};

struct scene {
    char *name;
    bool flip, lock_controls, gather;
    struct point place; /* where a scene without a cast or an initiator plays */
    bool placed;
    struct role cast[MOST_CAST];
    int32_t cast_size;    /* as it starts */
    int32_t member_count; /* with those that it makes, which come after */
    struct animation animations[MOST_ANIMATIONS];
    int32_t animation_count;
    struct action *actions; /* by index, then line */
    int32_t action_count;
    int32_t makes[KIND_COUNT]; /* how many of each */
    int32_t reshapings;        /* actions that add or cut scenery */
};

void scene_free(struct scene *scene);

#endif
