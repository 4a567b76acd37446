/* Positions, packed as the words in which their states differ from the first one's. */
#ifndef WEASELS_SOLVE_GRID_POSITIONS_H
#define WEASELS_SOLVE_GRID_POSITIONS_H

#include "solve/grid/game.h"

struct changed_word {
    uint32_t index, value;
};

struct packed_position {
    uint64_t key;   /* of the state but for its clock; never 0 */
    uint32_t trail; /* the search's own: how it, or the position before it, was reached */
    int32_t clock;
    uint32_t change_count;
    int32_t left_to_do;
    struct choice choice; /* that led to it */
    struct changed_word changes[];
};

/* Positions of different lengths, end to end. */
struct position_list {
    uint8_t *bytes;
    size_t size, capacity;
};

static inline size_t position_size(const struct packed_position *position)
{
    return sizeof *position + position->change_count * sizeof *position->changes;
}

static inline const struct packed_position *position_at(const struct position_list *list,
                                                        size_t offset)
{
    return (const struct packed_position *)(list->bytes + offset);
}

/* Gives the copy, which stays where it is until the next is added. */
struct packed_position *position_list_add(struct position_list *list,
                                          const struct packed_position *position);

struct packing {
    const struct searched_game *game;
    struct sim *first; /* simplified and blurred */
    bool blurs;        /* so that positions which all but surely play alike have one key */
};

/* Adds the simulation's position likewise, and spoils the simulation. */
struct packed_position *position_pack(struct position_list *list, const struct packing *packing,
                                      struct sim *sim);

void position_unpack(const struct packed_position *position, const struct packing *packing,
                     struct sim *sim);

#endif
