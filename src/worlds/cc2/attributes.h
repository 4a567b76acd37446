/* The named fields of actors, of cells and of the whole level. */
#ifndef WEASELS_WORLDS_CC2_ATTRIBUTES_H
#define WEASELS_WORLDS_CC2_ATTRIBUTES_H

#include "sim/attribute.h"

/* actor_attributes.c */
extern const struct attribute cc2_plain_attributes[], cc2_player_attributes[],
    cc2_arrow_attributes[], cc2_tank_attributes[], cc2_rover_attributes[],
    cc2_countdown_attributes[];

/* map_attributes.c */
extern const struct attribute cc2_cell_attributes[], cc2_attributes[];

const char *cc2_item_name(const struct sim *sim, int32_t item);
const char *cc2_sides_name(const struct sim *sim, int32_t sides);

/* Defines the function for an attribute that is not stored in 32 bits, or not stored at all. */
#define CC2_COMPUTED(function, record_type, record_name, value)                                    \
    static int32_t function(const struct sim *sim, const void *record)                             \
    {                                                                                              \
        const struct cc2 *cc2 = cc2_of(sim);                                                       \
        const struct record_type *(record_name) = record;                                          \
        (void)cc2;                                                                                 \
        (void)(record_name);                                                                       \
        return (int32_t)(value);                                                                   \
    }

#endif
