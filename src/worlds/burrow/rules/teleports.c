/* The teleport pass: each waiting mover looks backward through the teleports for a way out. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "worlds/burrow/rules/rules.h"

static int compare_cells(const void *a, const void *b)
{
    return reading_order(*(const struct point *)a, *(const struct point *)b);
}

static void set_bit(uint64_t *set, int32_t index, bool on)
{
    assert(index >= 0);
    uint64_t bit = UINT64_C(1) << index % SET_WORD_BITS;
    uint64_t *word = &set[index / SET_WORD_BITS];
    *word = on ? *word | bit : *word & ~bit;
}

/* The searcher's own teleport is free to it. It may be NULL. */
static void note_occupants(struct burrow *burrow, const struct mover *searcher)
{
    for (int32_t i = 0; i < (int32_t)burrow->level->teleport_count; i++) {
        int32_t occupant = burrow_cell(burrow, burrow->level->teleports[i])->occupant;
        bool is_free = occupant == NOBODY || (searcher && occupant == searcher->entity.id);
        set_bit(burrow->teleport_search.occupied, i, !is_free);
    }
}

static void begin_search(struct burrow *burrow)
{
    struct teleport_search *search = &burrow->teleport_search;
    memset(search->barred, 0, BARRED_SETS * search->words * sizeof *search->barred);
    note_occupants(burrow, NULL);
}

static uint64_t *barred_for(const struct burrow *burrow, const struct mover *mover)
{
    size_t shoving = mover_shoves_blocks(mover) ? 1 : 0;
    size_t set =
        ((size_t)mover->entity.kind * SHOVING_CHOICES + shoving) * DIRECTION_COUNT + mover->facing;
    return burrow->teleport_search.barred + set * burrow->teleport_search.words;
}

/* The last teleport at or before `from` that is in neither set; below 0 if there is none. */
static int32_t last_worth_trying(const uint64_t *occupied, const uint64_t *barred, int32_t from)
{
    while (from >= 0) {
        uint64_t open = ~(occupied[from / SET_WORD_BITS] | barred[from / SET_WORD_BITS]);
        /* Only the bits up to `from`, with that one on top. */
        open <<= SET_WORD_BITS - 1 - from % SET_WORD_BITS;
        if (open)
            return from - __builtin_clzll(open);
        from -= from % SET_WORD_BITS + 1;
    }
    return from;
}

/* The teleport in that cell, as an index. */
static int32_t teleport_at(const struct burrow_level *level, struct point cell)
{
    const struct point *found =
        bsearch(&cell, level->teleports, level->teleport_count, sizeof cell, compare_cells);
    assert(found);
    return (int32_t)(found - level->teleports);
}

/* Tries from `last` down to `first`, and gives the one with a way out, or -1. */
static int32_t find_way_out(struct burrow *burrow, struct mover *mover, int32_t last, int32_t first)
{
    uint64_t *occupied = burrow->teleport_search.occupied;
    uint64_t *barred = barred_for(burrow, mover);
    for (int32_t i = last;
         !mover->entity.removed && (i = last_worth_trying(occupied, barred, i)) >= first; i--) {
        int32_t destroyed = burrow->state->destroyed;
        enum step_result result =
            step_examine(burrow, mover, burrow->level->teleports[i], mover->facing, STEP_TELEPORT);
        if (result == STEP_PASSED)
            return i;
        /* An observer is shown every probe. */
        if (result == STEP_BARRED && !burrow->sim.observer)
            set_bit(barred, i, true);
        /* The keeper may have stood on a teleport. */
        if (burrow->state->destroyed != destroyed)
            note_occupants(burrow, mover);
    }
    return -1;
}

static void teleport(struct burrow *burrow, struct mover *mover)
{
    const struct burrow_level *level = burrow->level;
    uint64_t *occupied = burrow->teleport_search.occupied;
    int32_t own = teleport_at(level, mover->cell);
    mover->waiting = false;
    set_bit(occupied, own, false);

    int32_t found = find_way_out(burrow, mover, own - 1, 0);
    if (found < 0)
        found = find_way_out(burrow, mover, (int32_t)level->teleport_count - 1, own);
    if (found < 0) {
        set_bit(occupied, own, !mover->entity.removed);
        return;
    }

    struct point to = level->teleports[found];
    MOVER_FACT(burrow, mover, "it went from the teleport at %d,%d to the one at %d,%d",
               mover->cell.x, mover->cell.y, to.x, to.y);
    board_place(burrow, mover, to);
    set_bit(occupied, found, true);
    mover_report(burrow, mover, MOVER_TELEPORTED);
}

void teleports_pass(struct sim *sim)
{
    struct burrow *burrow = burrow_running(sim);
    bool begun = false;
    for (int32_t i = 0; i < burrow->state->mover_count; i++) {
        struct mover *mover = &burrow->movers[i];
        if (!mover->waiting || mover->entity.removed)
            continue;
        if (!begun)
            begin_search(burrow);
        begun = true;
        teleport(burrow, mover);
    }
}
