#include "worlds/field/level/facing.h"

const char *const facing_names[] = {[CHOICE_LEFT] = "left", [CHOICE_RIGHT] = "right", NULL};

const char *facing_word(int32_t facing)
{
    return facing_names[facing == LEFT ? CHOICE_LEFT : CHOICE_RIGHT];
}

const char *facing_name(const struct sim *sim, int32_t facing)
{
    (void)sim;
    return facing >= LEFT && facing <= RIGHT ? facing_word(facing) : NULL;
}
