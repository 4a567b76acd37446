#include "ui/widgets/pens.h"

#include "screen/palette.h"

struct pen pen_of_colour(uint8_t colour)
{
    enum { READABLE = 140, STEP = 20 };
    uint8_t shown = colour;
    for (int32_t white = STEP; palette_brightness(shown) < READABLE; white += STEP)
        shown = palette_mix(colour, CUBE(5, 5, 5), white);
    return (struct pen){shown, COLOUR_PANEL, 0};
}
