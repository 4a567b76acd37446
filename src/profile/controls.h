/* Everything that a key can be bound to. */
#ifndef WEASELS_PROFILE_CONTROLS_H
#define WEASELS_PROFILE_CONTROLS_H

#include "screen/hotspots.h"

enum control {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_FAR_LEFT,
    CONTROL_FAR_RIGHT,
    CONTROL_FAR_UP,
    CONTROL_FAR_DOWN,
    CONTROL_ACT,
    CONTROL_NEXT,
    CONTROL_PREVIOUS,
    CONTROL_GRAB,
    CONTROL_FLIP,
    CONTROL_TAKE,
    CONTROL_PET,
    CONTROL_PAIR,
    CONTROL_CARD,
    CONTROL_BOOK,
    CONTROL_DROP,
    CONTROL_CYCLE,
    CONTROL_SWAP,
    CONTROL_LOOK,
    CONTROL_TURNS,
    CONTROL_PAUSE,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_BACK_TIC,
    CONTROL_ON_TIC,
    CONTROL_BACK_SECOND,
    CONTROL_ON_SECOND,
    CONTROL_SKIP,
    CONTROL_UNDO,
    CONTROL_RESTART,
    CONTROL_ZOOM,
    CONTROL_HINT,
    CONTROL_GUIDE,
    CONTROL_DEBUG,
    CONTROL_HELP,
    CONTROL_LEAVE,
    CONTROL_TOOL_1,
    CONTROL_TOOL_2,
    CONTROL_TOOL_3,
    CONTROL_TOOL_4,
    CONTROL_TOOL_5,
    CONTROL_TOOL_6,
    CONTROL_TOOL_7,
    CONTROL_TOOL_8,
    CONTROL_TOOL_9,
    CONTROL_HAND,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
};

enum { KEYS_PER_CONTROL = 2, TOOL_KEY_COUNT = 9 };

struct control_type {
    const char *name;    /* as the settings file and scenes spell it: "back-tic" */
    const char *purpose; /* "Back a tic" */
    uint32_t usual_keys[KEYS_PER_CONTROL];
    struct point step;        /* of the cursor, by one or by eight */
    int32_t tool_number;      /* from 1, if it chooses a tool */
    const char *home_purpose; /* on the home ranch, if that is another */
};

extern const struct control_type control_types[CONTROL_COUNT];

/* These take CONTROL_NONE too, which like most controls has a step of (0, 0) and the number 0. */
struct point control_step(enum control control);
bool control_is_move(enum control control);
bool control_is_far_move(enum control control);
int32_t control_tool_number(enum control control);

/* From 1 to TOOL_KEY_COUNT. */
enum control control_of_tool_number(int32_t number);

/* For a hotspot: a key that means the control however the real keys are bound. */
static inline uint32_t control_as_key(enum control control)
{
    return PRESS_CONTROL + control;
}

#endif
