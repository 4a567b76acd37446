/* A plan's run, kept so that changes to the plan can be aimed at what happens in it, and can be run
 * from where they begin. */
#ifndef WEASELS_SOLVE_FIELD_STUDY_H
#define WEASELS_SOLVE_FIELD_STUDY_H

#include "solve/field/plan.h"

/* Where an actor or an object was, at the end of a tic. */
struct study_mark {
    int32_t tic;
    enum field_kind kind;
    int32_t state, dir;
    struct point at;
    int32_t id;
    bool can_be_carried, takes_sparks, is_sad;
};

enum { MOST_STUDY_MARKS = 8192, MOST_KEYFRAMES = 64 };

/* In order of time. When it is full, every other moment's are dropped. */
struct study_trace {
    struct study_mark *marks;
    int32_t count, interval;
};

struct study {
    struct move_plan plan;
    int32_t first_tic, last_tic; /* on which moves can be made */
    struct study_trace actors, objects;

    struct field *keyframes[MOST_KEYFRAMES]; /* each is made when it is first needed */
    int32_t keyframe_count, most_keyframes, keyframe_interval;
};

/* It keeps at least two keyframes, and more if they fit in so many bytes. */
void study_start(struct study *study, const struct sim *start, size_t bytes);
void study_free(struct study *study);

/* Forgets the last run. The next begins at the start again. */
void study_clear(struct study *study);

/* A playout's `watch`, with the study as its context. */
void study_watch(void *context, const struct field *field);

/* The last keyframe before that tic's commands. */
const struct field *study_before(const struct study *study, int32_t tic);

/* The index of the first mark at or after a tic; the count, if there is none. */
int32_t trace_find(const struct study_trace *trace, int32_t tic);

#endif
