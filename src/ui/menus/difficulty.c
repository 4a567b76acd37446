#include "ui/menus/difficulty.h"

#include "sim/level.h"

static const struct {
    const char *name;
    uint8_t colour;
} steps[HARDEST] = {{"Gentle", COLOUR_GOOD},
                    {"Easy", CUBE(4, 5, 1)},
                    {"Tricky", COLOUR_GOLD},
                    {"Hard", CUBE(5, 3, 1)},
                    {"Fiendish", COLOUR_BAD}};

void difficulty_paint(struct strip *strip, int32_t difficulty, bool is_chosen)
{
    struct pen lit = {steps[difficulty - 1].colour, COLOUR_PANEL, 0};
    if (strip_room(strip) < HARDEST)
        return;
    for (int32_t pip = HARDEST; pip > difficulty; pip--)
        strip_right(strip, is_chosen ? PEN_CHOSEN : PEN_FAINT, "·");
    for (int32_t pip = 0; pip < difficulty; pip++)
        strip_right(strip, is_chosen ? PEN_CHOSEN : lit, "●");
}

const char *difficulty_name(int32_t difficulty)
{
    return steps[difficulty - 1].name;
}
