/* A scene as its file describes it: a short scripted animation, with a cast and actions. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_SCENE_H
#define WEASELS_WORLDS_FIELD_LEVEL_SCENE_H

#include "base/geometry.h"
#include "sim/clock.h"
#include "sim/fixed.h"
#include "worlds/field/level/kinds.h"
#include "worlds/field/level/verbs.h"

enum { MOST_CAST = 8, MOST_ANIMATIONS = 16, MICROSECONDS = 1000000, NO_SPRITE = -1 };

struct role {
    bool initiator;
    enum field_kind kind; /* otherwise, the nearest actor of this kind */
    struct point offset;
};

struct animation {
    int32_t sprite;     /* indexes scene_sprite_names, or is NO_SPRITE */
    int32_t frame_time; /* microseconds that an image is shown */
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
    ACTION_KEY_COUNT,
};

enum { TARGET_NARRATOR = -1 };

struct action {
    int32_t index;  /* in the first animation's sequence */
    int32_t order;  /* in the file */
    int32_t target; /* indexes the cast, or TARGET_NARRATOR */
    enum action_key key;
    fixed damage; /* of a wound */
    fixed vx, vy; /* of a launch */
    enum field_verb awaited;
    const char *text;  /* what is said: the end of the description */
    char *description; /* as the file has it */
};

struct scene {
    char *name;
    bool flip, lock_controls, gather;
    struct point place; /* where a scene without a cast or an initiator plays */
    bool placed;
    struct role cast[MOST_CAST];
    int32_t cast_size;
    struct animation animations[MOST_ANIMATIONS];
    int32_t animation_count;
    struct action *actions; /* by index, then order */
    int32_t action_count;
};

void scene_free(struct scene *scene);

#endif
