/* The colours that every screen shares. */
#ifndef WEASELS_UI_WIDGETS_PENS_H
#define WEASELS_UI_WIDGETS_PENS_H

#include "screen/cells.h"

enum {
    COLOUR_PAGE = GREY(1),
    COLOUR_PANEL = GREY(2),
    COLOUR_RAISED = GREY(4),
    COLOUR_TEXT = GREY(21),
    COLOUR_QUIET = GREY(15),
    COLOUR_FAINT = GREY(9),
    COLOUR_PAPER = CUBE(5, 5, 4),
    COLOUR_GOLD = CUBE(5, 4, 1),
    COLOUR_FRAME = CUBE(3, 2, 1),
    COLOUR_GOOD = CUBE(2, 5, 2),
    COLOUR_BAD = CUBE(5, 2, 2),
    COLOUR_COOL = CUBE(2, 4, 5),
};

/* Text on a panel or on the HUD. */
#define PEN_TEXT ((struct pen){COLOUR_TEXT, COLOUR_PANEL, 0})
#define PEN_STRONG ((struct pen){CUBE(5, 5, 5), COLOUR_PANEL, CELL_BOLD})
#define PEN_QUIET ((struct pen){COLOUR_QUIET, COLOUR_PANEL, 0})
#define PEN_FAINT ((struct pen){COLOUR_FAINT, COLOUR_PANEL, 0})
#define PEN_KEY ((struct pen){COLOUR_GOLD, COLOUR_PANEL, CELL_BOLD})
#define PEN_FRAME ((struct pen){COLOUR_FRAME, COLOUR_PANEL, 0})
#define PEN_GOOD ((struct pen){COLOUR_GOOD, COLOUR_PANEL, CELL_BOLD})
#define PEN_BAD ((struct pen){COLOUR_BAD, COLOUR_PANEL, CELL_BOLD})
#define PEN_COOL ((struct pen){COLOUR_COOL, COLOUR_PANEL, 0})

/* Text in that colour, made light enough to read. */
struct pen pen_of_colour(uint8_t colour);

/* Dark on a bright ground, which a terminal without colours shows in reverse. */
#define PEN_CHIP(colour) ((struct pen){CUBE(0, 0, 0), (colour), 0})
#define PEN_CHOSEN PEN_CHIP(COLOUR_GOLD)

#endif
