#include "solve/field/study.h"

#include <stdlib.h>

#include "base/must.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/care.h"

/* In tics. Objects seldom move. */
enum { ACTOR_INTERVAL = 2, OBJECT_INTERVAL = 8, KEYFRAME_INTERVAL = 32 };

void study_start(struct study *study, const struct sim *start, size_t bytes)
{
    size_t fitting = bytes / start->state_size;
    *study = (struct study){
        .first_tic = sim_tic(start) + 1,
        .actors.marks = must_allocate(MOST_STUDY_MARKS, sizeof(struct study_mark)),
        .objects.marks = must_allocate(MOST_STUDY_MARKS, sizeof(struct study_mark)),
        .most_keyframes = fitting < MOST_KEYFRAMES ? max32(2, (int32_t)fitting) : MOST_KEYFRAMES,
    };
}

void study_free(struct study *study)
{
    free(study->actors.marks);
    free(study->objects.marks);
    for (int32_t i = 0; i < MOST_KEYFRAMES; i++)
        sim_free((struct sim *)study->keyframes[i]);
}

void study_clear(struct study *study)
{
    study->actors = (struct study_trace){study->actors.marks, .interval = ACTOR_INTERVAL};
    study->objects = (struct study_trace){study->objects.marks, .interval = OBJECT_INTERVAL};
    study->keyframe_count = 0;
    study->keyframe_interval = KEYFRAME_INTERVAL;
}

static int32_t tics_in(const struct study *study, int32_t tic)
{
    return tic + 1 - study->first_tic;
}

static void thin_keyframes(struct study *study)
{
    for (int32_t i = 0; 2 * i < study->keyframe_count; i++) {
        struct field *kept = study->keyframes[(size_t)i * 2];
        study->keyframes[(size_t)i * 2] = study->keyframes[i];
        study->keyframes[i] = kept;
    }
    study->keyframe_count = (study->keyframe_count + 1) / 2;
    study->keyframe_interval *= 2;
}

static void take_keyframe(struct study *study, const struct field *field)
{
    if (study->keyframe_count == study->most_keyframes)
        thin_keyframes(study);
    if (tics_in(study, field_tic(field)) % study->keyframe_interval != 0)
        return;
    struct field **keyframe = &study->keyframes[study->keyframe_count++];
    if (!*keyframe)
        *keyframe = must(sim_start(field->sim.level));
    sim_copy(&(*keyframe)->sim, &field->sim);
}

static void thin_trace(const struct study *study, struct study_trace *trace)
{
    trace->interval *= 2;
    int32_t kept = 0;
    for (int32_t i = 0; i < trace->count; i++)
        if (tics_in(study, trace->marks[i].tic) % trace->interval == 0)
            trace->marks[kept++] = trace->marks[i];
    trace->count = kept;
}

static struct study_mark mark_of(const struct field *field, const struct entity *entity)
{
    struct study_mark mark = {field_tic(field), (enum field_kind)entity->kind,
                              entity->state,    .at = field_entity_at(entity),
                              .id = entity->id, .can_be_carried = can_be_carried(entity)};
    if (field_type_of(entity)->entity.family == FAMILY_ACTOR) {
        mark.dir = ((const struct actor *)entity)->dir;
        mark.is_sad = entity->kind == KIND_TRICERATOPS &&
                      triceratops_is_sad(field, (const struct triceratops *)entity);
    } else {
        mark.dir = ((const struct object *)entity)->dir;
        mark.takes_sparks = object_takes_sparks((const struct object *)entity);
    }
    return mark;
}

/* Of a great crowd, a sample is enough. */
static void add_marks(const struct study *study, struct study_trace *trace,
                      const struct field *field, enum family family)
{
    enum { MOST_AT_ONCE = 256 };
    if (tics_in(study, field_tic(field)) % trace->interval != 0)
        return;
    if (trace->count + MOST_AT_ONCE > MOST_STUDY_MARKS)
        thin_trace(study, trace);
    struct roster roster = field_roster(&field->sim, family);
    size_t stride = roster.count / MOST_AT_ONCE + 1;
    for (size_t i = 0; i < roster.count && trace->count < MOST_STUDY_MARKS; i += stride)
        trace->marks[trace->count++] = mark_of(field, roster_at(roster, i));
}

void study_watch(void *context, const struct field *field)
{
    struct study *study = context;
    study->last_tic = field_tic(field) + 1;
    if (tics_in(study, field_tic(field)) % study->keyframe_interval == 0)
        take_keyframe(study, field);
    add_marks(study, &study->actors, field, FAMILY_ACTOR);
    add_marks(study, &study->objects, field, FAMILY_OBJECT);
}

const struct field *study_before(const struct study *study, int32_t tic)
{
    int32_t index = (tic - study->first_tic) / study->keyframe_interval;
    return study->keyframes[clamp32(index, 0, study->keyframe_count - 1)];
}

int32_t trace_find(const struct study_trace *trace, int32_t tic)
{
    int32_t low = 0;
    for (int32_t high = trace->count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (trace->marks[middle].tic < tic)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
