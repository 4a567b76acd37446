#include "solve/grid/positions.h"

#include <assert.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

/* Most of a state is unchanged, and is passed over this many words at a time. */
enum { STRIDE = 8 };

static struct position *room_for(struct position_list *list, size_t size)
{
    list->bytes = must(array_reserve(list->bytes, &list->capacity, list->size + size, 1));
    return (struct position *)(list->bytes + list->size);
}

struct position *position_list_add(struct position_list *list, const struct position *position)
{
    struct position *copy = room_for(list, position_size(position));
    memcpy(copy, position, position_size(position));
    list->size += position_size(position);
    return copy;
}

static uint32_t word_at(const struct sim *sim, size_t index)
{
    uint32_t word;
    memcpy(&word, (const uint8_t *)sim->state + index * sizeof word, sizeof word);
    return word;
}

static bool is_stride_same(const struct sim *one, const struct sim *other, size_t index)
{
    uint32_t differences = 0;
    for (size_t i = 0; i < STRIDE; i++)
        differences |= word_at(one, index + i) ^ word_at(other, index + i);
    return differences == 0;
}

/* A word at a time, since the bytewise hash that replays use would take longer than the tic. */
static uint64_t key_with(uint64_t key, struct changed_word change)
{
    key = (key ^ ((uint64_t)change.index << 32 | change.value)) * UINT64_C(0xBF58476D1CE4E5B9);
    key = (key ^ key >> 31) * UINT64_C(0x94D049BB133111EB);
    return key ^ key >> 29;
}

struct position *position_pack(struct position_list *list, const struct grid_game *game,
                               struct sim *sim, const struct sim *first)
{
    assert(sim->state_size % sizeof(uint32_t) == 0);
    size_t words = sim->state_size / sizeof(uint32_t);
    struct position *position =
        room_for(list, sizeof *position + words * sizeof *position->changes);
    game->simplify(sim);
    int32_t *clock = game->clock(sim);
    *position = (struct position){.clock = *clock, .left_to_do = game->left_to_do(sim)};
    *clock = *clock > 0; /* one that runs makes another position than one that does not */

    uint64_t key = 1;
    uint32_t count = 0;
    for (size_t start = 0; start < words; start += STRIDE) {
        if (start + STRIDE <= words && is_stride_same(sim, first, start))
            continue;
        for (size_t i = start; i < start + STRIDE && i < words; i++)
            if (word_at(sim, i) != word_at(first, i)) {
                position->changes[count] = (struct changed_word){(uint32_t)i, word_at(sim, i)};
                key = key_with(key, position->changes[count++]);
            }
    }
    position->key = key ? key : 1;
    position->change_count = count;
    list->size += position_size(position);
    return position;
}

void position_unpack(const struct position *position, const struct grid_game *game, struct sim *sim,
                     const struct sim *first)
{
    sim_copy(sim, first);
    for (uint32_t i = 0; i < position->change_count; i++) {
        const struct changed_word *change = &position->changes[i];
        memcpy((uint8_t *)sim->state + change->index * sizeof change->value, &change->value,
               sizeof change->value);
    }
    *game->clock(sim) = position->clock;
}
