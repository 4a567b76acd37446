/* A scene that is being played, and what it last said. */
#ifndef WEASELS_WORLDS_FIELD_STATE_SCENE_STATE_H
#define WEASELS_WORLDS_FIELD_STATE_SCENE_STATE_H

#include "sim/entity.h"
#include "worlds/field/level/scene.h"

enum scene_player_state { SCENE_GATHERING, SCENE_PLAYING, SCENE_DONE, SCENE_STATE_COUNT };

enum scene_player_cause {
    SCENE_CARRIES_ON,
    SCENE_GATHERED,
    SCENE_FINISHED,
    SCENE_LOST_MEMBER,
    SCENE_GAVE_UP,
    SCENE_CAUSE_COUNT,
};

/* Its timer counts frames. */
struct scene_player {
    struct entity entity;
    int32_t scene; /* indexes the level's scenes */
    struct point at;
    int32_t dir;              /* LEFT if the cast stands mirrored */
    int32_t cast[MOST_CAST];  /* each member's id in its family, or NOBODY */
    fixed to_walk[MOST_CAST]; /* how far each has yet to go, to the right */
    frame_count played;       /* frames of its animations shown so far */
    int32_t index;            /* its place in the first animation's sequence */
    int32_t actions_fired;
    bool awaiting;
};

/* The last thing said. */
struct speech {
    int32_t scene, action;
    struct subject speaker; /* NOBODY for the narrator */
    int32_t name;           /* the speaker's, or UNNAMED */
    frame_count until;
};

#endif
