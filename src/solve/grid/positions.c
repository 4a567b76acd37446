#include "solve/grid/positions.h"

#include <assert.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"

/* Most of a state is unchanged, and is passed over this many words at a time. */
enum { STRIDE = 8 };

static struct packed_position *room_for(struct position_list *list, size_t size)
{
    list->bytes = must(array_reserve(list->bytes, &list->capacity, list->size + size, 1));
    return (struct packed_position *)(list->bytes + list->size);
}

struct packed_position *position_list_add(struct position_list *list,
                                          const struct packed_position *position)
{
    struct packed_position *copy = room_for(list, position_size(position));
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
    size_t offset = index * sizeof(uint32_t);
    uint64_t ones[STRIDE / 2];
    uint64_t others[STRIDE / 2];
    memcpy(ones, (const uint8_t *)one->state + offset, sizeof ones);
    memcpy(others, (const uint8_t *)other->state + offset, sizeof others);
    return ((ones[0] ^ others[0]) | (ones[1] ^ others[1]) | (ones[2] ^ others[2]) |
            (ones[3] ^ others[3])) == 0;
}

/* A word at a time, since the bytewise hash that replays use would take longer than the tic. */
static uint64_t key_with(uint64_t key, struct changed_word change)
{
    key = (key ^ ((uint64_t)change.index << 32 | change.value)) * UINT64_C(0xBF58476D1CE4E5B9);
    key = (key ^ key >> 31) * UINT64_C(0x94D049BB133111EB);
    return key ^ key >> 29;
}

static uint32_t find_changes(struct changed_word *changes, const struct sim *sim,
                             const struct sim *first)
{
    size_t words = sim->state_size / sizeof(uint32_t);
    uint32_t count = 0;
    for (size_t start = 0; start < words; start += STRIDE) {
        if (start + STRIDE <= words && is_stride_same(sim, first, start))
            continue;
        for (size_t i = start; i < start + STRIDE && i < words; i++)
            if (word_at(sim, i) != word_at(first, i))
                changes[count++] = (struct changed_word){(uint32_t)i, word_at(sim, i)};
    }
    return count;
}

/* Of those words as the simulation now has them. */
static uint64_t key_of(const struct packed_position *position, const struct sim *sim,
                       const struct sim *first)
{
    uint64_t key = 1;
    for (uint32_t i = 0; i < position->change_count; i++) {
        uint32_t index = position->changes[i].index;
        if (word_at(sim, index) != word_at(first, index))
            key = key_with(key, (struct changed_word){index, word_at(sim, index)});
    }
    return key ? key : 1;
}

struct packed_position *position_pack(struct position_list *list, const struct packing *packing,
                                      struct sim *sim)
{
    assert(sim->state_size % sizeof(uint32_t) == 0);
    const struct searched_game *game = packing->game;
    size_t most_bytes = sim->state_size / sizeof(uint32_t) * sizeof(struct changed_word);
    struct packed_position *position = room_for(list, sizeof *position + most_bytes);
    game->simplify(sim);
    int32_t *clock = game->clock(sim);
    *position = (struct packed_position){.clock = *clock, .left_to_do = game->left_to_do(sim)};
    *clock = *clock > 0; /* one that runs makes another position than one that does not */
    position->change_count = find_changes(position->changes, sim, packing->first);
    list->size += position_size(position);

    if (packing->blurs)
        game->blur(sim);
    position->key = key_of(position, sim, packing->first);
    return position;
}

void position_unpack(const struct packed_position *position, const struct packing *packing,
                     struct sim *sim)
{
    sim_copy(sim, packing->first);
    for (uint32_t i = 0; i < position->change_count; i++) {
        const struct changed_word *change = &position->changes[i];
        memcpy((uint8_t *)sim->state + change->index * sizeof change->value, &change->value,
               sizeof change->value);
    }
    *packing->game->clock(sim) = position->clock;
}
