#include "solve/grid/visited.h"

#include <stdlib.h>

#include "base/must.h"

enum { FIRST_SLOTS = 1024 };

static bool is_crowded(size_t count, size_t slots)
{
    return count >= slots / 4 * 3;
}

static size_t slot_for(const struct visited *visited, uint64_t key)
{
    size_t slot = (size_t)key & (visited->slots - 1);
    while (visited->keys[slot] != 0 && visited->keys[slot] != key)
        slot = (slot + 1) & (visited->slots - 1);
    return slot;
}

static void grow(struct visited *visited)
{
    struct visited old = *visited;
    visited->slots = old.slots ? 2 * old.slots : FIRST_SLOTS;
    visited->keys = must_allocate(visited->slots, sizeof *visited->keys);
    visited->clocks = must_allocate(visited->slots, sizeof *visited->clocks);
    for (size_t i = 0; i < old.slots; i++)
        if (old.keys[i] != 0) {
            size_t slot = slot_for(visited, old.keys[i]);
            visited->keys[slot] = old.keys[i];
            visited->clocks[slot] = old.clocks[i];
        }
    visited_free(&old);
}

bool visited_add(struct visited *visited, const struct packed_position *position)
{
    if (is_crowded(visited->count, visited->slots))
        grow(visited);
    size_t slot = slot_for(visited, position->key);
    if (visited->keys[slot] == 0)
        visited->count++;
    else if (visited->clocks[slot] >= position->clock)
        return false;
    visited->keys[slot] = position->key;
    visited->clocks[slot] = position->clock;
    return true;
}

size_t visited_bytes(const struct visited *visited, size_t more)
{
    /* While it doubles, the old slots are there too. */
    size_t slots = visited->slots * (is_crowded(visited->count + more, visited->slots) ? 3 : 1);
    return slots * (sizeof *visited->keys + sizeof *visited->clocks);
}

void visited_free(struct visited *visited)
{
    free(visited->keys);
    free(visited->clocks);
    *visited = (struct visited){0};
}
