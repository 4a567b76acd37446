#include "worlds/field/hash.h"

#include "base/array.h"
#include "base/hash.h"
#include "worlds/field/state/field.h"
#include <string.h>

static uint64_t hash_stair_requests(uint64_t hash, const struct stair_requests *requests)
{
    hash = hash_number(hash, requests->count);
    for (size_t i = 0; i < MOST_STAIR_REQUESTS; i++) {
        const struct stair_request *request = &requests->items[i];
        hash = hash_number(hash_point(hash, request->spot), request->dir);
        hash = hash_number(hash_number(hash, request->duration), request->posted_at);
        hash = hash_byte(hash, request->open);
    }
    return hash;
}

static uint64_t hash_effects(uint64_t hash, const struct field_state *state)
{
    hash = hash_number(hash, state->next_effect);
    for (size_t i = 0; i < EFFECTS_KEPT; i++) {
        const struct effect *effect = &state->effects[i];
        hash = hash_number(hash_point(hash, effect->at), (int32_t)effect->kind);
        hash = hash_number(hash_number(hash, effect->size), effect->frame);
    }
    return hash;
}

/* The columns hold the same pixels as the rows. */
static uint64_t hash_scenery(uint64_t hash, const struct scenery *scenery)
{
    for (size_t i = 0; i < ADDITION_COUNT; i++)
        hash = hash_bytes(hash, scenery->added[i].bytes, bitmap_size(&scenery->added[i]));
    if (scenery->reshapable) {
        hash = hash_bytes(hash, scenery->steel.bytes, bitmap_size(&scenery->steel));
        hash = hash_bytes(hash, scenery->materials,
                          (size_t)scenery->rows.length * scenery->rows.lines);
    }
    return hash_bytes(hash, scenery->rows.bytes, bitmap_size(&scenery->rows));
}

static uint64_t hash_homestead(uint64_t hash, const struct homestead *home)
{
    int32_t numbers[sizeof *home / sizeof(int32_t)];
    memcpy(numbers, home, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        hash = hash_number(hash, numbers[i]);
    return hash;
}

uint64_t field_hash_unnamed_state(const struct sim *sim, uint64_t hash)
{
    const struct field *field = field_of(sim);
    hash = hash_stair_requests(hash, &field->state->stair_requests);
    hash = hash_effects(hash, field->state);
    if (field->home)
        hash = hash_homestead(hash, field->home);
    for (size_t i = 0; i < MOST_SCENE_AREAS; i++)
        hash = hash_byte(hash, field->state->areas_entered[i]);
    return hash_scenery(hash, &field->scenery);
}
