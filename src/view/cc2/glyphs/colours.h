/* The colours of the glyph picture. */
#ifndef WEASELS_VIEW_CC2_GLYPHS_COLOURS_H
#define WEASELS_VIEW_CC2_GLYPHS_COLOURS_H

#include "screen/canvas.h"

enum {
    INK_BLACK = CUBE(0, 0, 0),
    INK_FLOOR = GREY(3),
    INK_OTHER_FLOOR = GREY(4),
    INK_COAL = GREY(6),
    INK_SLATE = GREY(9),
    INK_STONE = GREY(12),
    INK_ASH = GREY(15),
    INK_SILVER = GREY(19),
    INK_WHITE = CUBE(5, 5, 5),

    INK_WINE = CUBE(1, 0, 0),
    INK_BLOOD = CUBE(3, 0, 0),
    INK_RED = CUBE(5, 1, 1),
    INK_FLAME = CUBE(5, 1, 0),
    INK_ORANGE = CUBE(5, 2, 0),
    INK_SKIN = CUBE(5, 4, 3),
    INK_EARTH = CUBE(2, 1, 0),
    INK_BROWN = CUBE(3, 1, 0),
    INK_TAN = CUBE(4, 3, 2),
    INK_OLIVE = CUBE(1, 1, 0),
    INK_BRASS = CUBE(3, 2, 0),
    INK_GOLD = CUBE(5, 4, 0),
    INK_YELLOW = CUBE(5, 5, 1),

    INK_FOREST = CUBE(0, 1, 0),
    INK_LEAF = CUBE(0, 2, 0),
    INK_MOSS = CUBE(1, 3, 1),
    INK_GREEN = CUBE(1, 5, 1),
    INK_LIME = CUBE(3, 5, 0),
    INK_PINE = CUBE(0, 1, 1),
    INK_TEAL = CUBE(0, 4, 3),

    INK_NAVY = CUBE(0, 0, 1),
    INK_SEA = CUBE(0, 1, 4),
    INK_DUSK = CUBE(1, 1, 2),
    INK_ROYAL = CUBE(1, 1, 4),
    INK_BLUE = CUBE(1, 2, 5),
    INK_AZURE = CUBE(0, 3, 5),
    INK_ICE = CUBE(1, 3, 4),
    INK_SKY = CUBE(1, 4, 5),
    INK_FROST = CUBE(4, 5, 5),

    INK_PLUM = CUBE(1, 0, 1),
    INK_PURPLE = CUBE(2, 0, 3),
    INK_AMETHYST = CUBE(2, 1, 4),
    INK_VIOLET = CUBE(4, 2, 5),
    INK_LILAC = CUBE(3, 3, 4),
    INK_ROSE = CUBE(3, 1, 2),
    INK_PINK = CUBE(5, 2, 4),
};

#endif
