#include "view/ranch/ribbons.h"

#include "screen/canvas.h"
#include "view/ranch/animals.h"

static const uint8_t colours[RIBBON_COLOURS] = {
    CUBE(5, 0, 1), CUBE(5, 5, 0), CUBE(0, 5, 5), CUBE(5, 0, 5), CUBE(5, 5, 5),
    CUBE(1, 5, 0), CUBE(0, 2, 5), CUBE(5, 3, 0), CUBE(5, 3, 4),
};

/* A pair goes by its elder, and has the first colour from the elder's own that is still free. So it
 * seldom changes when another pair is made or parted. */
uint8_t ribbon_colour(const struct field *field, const struct triceratops *triceratops)
{
    if (triceratops->betrothed == NOBODY)
        return NO_RIBBON;
    int32_t elder = min32(triceratops->actor.entity.id, triceratops->betrothed);
    uint32_t taken = 0;
    for (int32_t slot = 0; slot < field_actor_count(field); slot++) {
        const struct triceratops *other = animal_in_slot(field, slot);
        if (!other || other->betrothed == NOBODY || other->betrothed < other->actor.entity.id)
            continue;
        int32_t choice = other->actor.entity.id % RIBBON_COLOURS;
        for (int32_t tries = 0; tries < RIBBON_COLOURS && taken >> choice & 1; tries++)
            choice = (choice + 1) % RIBBON_COLOURS;
        if (other->actor.entity.id == elder)
            return colours[choice];
        taken |= 1U << choice;
    }
    return NO_RIBBON;
}
