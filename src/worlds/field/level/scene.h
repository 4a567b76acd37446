/* A scene is a short scripted animation. A controller plays one, and calls actions on its cast. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_SCENE_H
#define WEASELS_WORLDS_FIELD_LEVEL_SCENE_H

#include "worlds/field/state/actor.h"
#include "sim/clock.h"
#include "sim/command.h"

enum { MOST_CAST = 8, MOST_ANIMATIONS = 16, MICROSECONDS = 1000000 };

struct scene_cue;

/* The kinds of actor, and then the initiator. */
extern const char *const role_names[];
enum { ROLE_INITIATOR = KIND_TRICERATOPS + 1, NO_SPRITE = -1 };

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
};

extern const char *const action_key_names[];

enum { TARGET_NARRATOR = -1 };

struct action {
    int32_t index;  /* in the first animation's sequence */
    int32_t order;  /* in the file */
    int32_t target; /* indexes the cast, or TARGET_NARRATOR */
    enum action_key key;
    fixed amounts[2];
    int32_t awaited;   /* an enum field_verb */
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

enum scene_player_state { SCENE_GATHERING, SCENE_PLAYING, SCENE_DONE };

enum scene_player_cause {
    SCENE_CARRIES_ON,
    SCENE_GATHERED,
    SCENE_FINISHED,
    SCENE_LOST_MEMBER,
    SCENE_GAVE_UP,
};

/* Its timer counts frames. */
struct scene_player {
    struct entity entity;
    int32_t scene; /* indexes the level's scenes */
    struct point at;
    int32_t dir;             /* LEFT if the cast stands mirrored */
    int32_t cast[MOST_CAST]; /* actors' ids */
    frame_count played;      /* frames of its animations shown so far */
    int32_t index;           /* its place in the first animation's sequence */
    int32_t actions_fired;
    bool awaiting;
};

/* The last thing said. */
struct speech {
    int32_t scene, action;
    int32_t speaker; /* an actor's id, or NOBODY for the narrator */
    frame_count until;
};

extern const struct machine scene_player_machine;
extern const struct attribute scene_player_attributes[];

const struct scene *scene_played_by(const struct field *field,
                                     const struct scene_player *scene_player);

/* Its place in its sequence after so many frames; its length once it has run out. */
int32_t animation_index(const struct animation *animation, frame_count played);

/* Where a member of the cast belongs. */
struct point scene_player_place(const struct field *field, const struct scene_player *scene_player,
                              int32_t member);

/* Ends the scene, and frees its cast. */
void scene_player_end(struct field *field, struct scene_player *scene_player,
                    enum scene_player_cause cause);
void scene_player_take_turn(struct field *field, struct scene_player *scene_player);

/* The image that one of its animations shows now, or -1. */
int32_t scene_player_image(const struct scene_player *scene_player, const struct animation *animation);

/* Casts and starts one of the level's scenes, if the field has room for it. The initiator may be
 * NULL. So may the partner, who otherwise has first claim on a role of its kind. */
void scene_start(struct field *field, int32_t index, struct actor *initiator,
                 struct actor *partner);

/* Each one's initiator is the first free actor that leaves it a full cast. */
void scenes_start_on_cue(struct field *field, const struct scene_cue *cue);

/* The scenes phase. */
void field_run_scenes(struct field *field);

/* What is being said now, or NULL. */
const char *field_speech(const struct field *field);
bool field_controls_are_locked(const struct field *field);

#endif
