/* Which keys work each control. */
#ifndef WEASELS_PROFILE_BINDINGS_H
#define WEASELS_PROFILE_BINDINGS_H

#include <stddef.h>

#include "profile/controls.h"
#include "screen/key_names.h"

/* No key is in two places. An empty place holds 0, and comes after any full one. */
struct bindings {
    uint32_t keys[CONTROL_COUNT][KEYS_PER_CONTROL];
};

void bindings_reset(struct bindings *bindings);
enum control bindings_control(const struct bindings *bindings, uint32_t key);

/* Takes the key from whichever control has it, and returns that one or CONTROL_NONE. */
enum control bindings_remove(struct bindings *bindings, uint32_t key);

/* Makes the key the control's first, and returns the control that lost it, or CONTROL_NONE. */
enum control bindings_add(struct bindings *bindings, enum control control, uint32_t key);

static inline bool bindings_has_key(const struct bindings *bindings, enum control control)
{
    return bindings->keys[control][0] != 0;
}

/* The name of the control's first key; empty if it has none. */
struct key_name bindings_name(const struct bindings *bindings, enum control control);

/* Copies text, putting the name of a key for each {CONTROL}, and of four for {move}. A control
 * with no key is named instead: [no key for Undo]. */
void bindings_expand(const struct bindings *bindings, const char *text, char *out, size_t size);

#endif
