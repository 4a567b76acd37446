/* The colours that are kept for actors, and the muted ones that are left for props. */
#ifndef WEASELS_VIEW_PAINT_COLOUR_RULES_H
#define WEASELS_VIEW_PAINT_COLOUR_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "screen/canvas.h"

enum {
    COLOUR_WEASEL = CUBE(5, 1, 0),
    COLOUR_CAT = CUBE(5, 5, 5),
    COLOUR_OUTLINE = CUBE(0, 0, 0),
};

/* The cat's white, and any orange that could be taken for a weasel's. */
bool colour_is_reserved(uint8_t colour);

/* The colour itself, or if it is reserved a duller one that is not. */
uint8_t colour_unreserved(uint8_t colour);

/* Whether they differ enough in brightness for an edge to show, to an eye that sees no hues. */
bool colours_contrast(uint8_t a, uint8_t b);

/* The colour itself, or a paler one if it would be lost on a dark panel. */
uint8_t colour_for_dark_paper(uint8_t colour);

/* What lies between the player and a prop: the haze of daylight, or the dark. Sunlight only makes
 * a thing paler, and rot makes it brown. */
enum veil { VEIL_NONE, VEIL_HAZE, VEIL_DARK, VEIL_SUNLIGHT, VEIL_ROT };

/* Through haze or the dark, it is one of a few greyish colours of about the same hue. */
uint8_t colour_veiled(uint8_t colour, enum veil veil);

#endif
