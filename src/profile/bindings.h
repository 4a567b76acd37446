/* What the keys do in a level. */
#ifndef WEASELS_PROFILE_BINDINGS_H
#define WEASELS_PROFILE_BINDINGS_H

#include <stddef.h>

#include "screen/key_names.h"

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
    CONTROL_CARD,
    CONTROL_BOOK,
    CONTROL_TURNS,
    CONTROL_PAUSE,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_BACK_TIC,
    CONTROL_ON_TIC,
    CONTROL_BACK_SECOND,
    CONTROL_ON_SECOND,
    CONTROL_UNDO,
    CONTROL_RESTART,
    CONTROL_ZOOM,
    CONTROL_HINT,
    CONTROL_DEBUG,
    CONTROL_HELP,
    CONTROL_LEAVE,
    CONTROL_TOOL_1, /* the other tools follow */
    CONTROL_TOOL_9 = CONTROL_TOOL_1 + 8,
    CONTROL_HAND,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
};

enum { KEYS_PER_CONTROL = 2 };

/* No key is in two places. An empty place holds 0, and comes after any full one. */
struct bindings {
    uint32_t keys[CONTROL_COUNT][KEYS_PER_CONTROL];
};

/* As the settings file and scenes spell it: "back-tic". */
const char *control_name(enum control control);
/* "Back a tic" */
const char *control_purpose(enum control control);

void bindings_reset(struct bindings *bindings);
enum control bindings_control(const struct bindings *bindings, uint32_t key);

/* Takes the key from whichever control has it, and returns that one or CONTROL_NONE. */
enum control bindings_remove(struct bindings *bindings, uint32_t key);

/* Makes the key the control's first, and returns the control that lost it, or CONTROL_NONE. */
enum control bindings_add(struct bindings *bindings, enum control control, uint32_t key);

/* The step that a cursor control asks for, by one or by eight; (0, 0) for any other. */
struct point control_step(enum control control);

/* The name of the control's first key. */
struct key_name bindings_name(const struct bindings *bindings, enum control control);

/* Copies text, putting the name of a key for each {CONTROL}, and of four for {move}. */
void bindings_expand(const struct bindings *bindings, const char *text, char *out, size_t size);

#endif
