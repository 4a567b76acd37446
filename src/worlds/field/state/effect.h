/* Something that happened, kept so that its particles are a function of the state. */
#ifndef WEASELS_WORLDS_FIELD_STATE_EFFECT_H
#define WEASELS_WORLDS_FIELD_STATE_EFFECT_H

#include "base/geometry.h"
#include "sim/clock.h"

enum effect_kind {
    EFFECT_NONE,
    EFFECT_BLAST, /* `size` is its radius */
    EFFECT_SHOT,
    EFFECT_POP,
    EFFECT_TEAR,
    EFFECT_SPLASH,
    EFFECT_THUD,
    EFFECT_HIT,
    EFFECT_KIND_COUNT,
};

struct effect {
    enum effect_kind kind;
    struct point at;
    int32_t size;
    frame_count frame;
};

enum { EFFECTS_KEPT = 32 };

#endif
