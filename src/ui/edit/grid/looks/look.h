/* How the editor shows a grid world, and what it says of its things. */
#ifndef WEASELS_UI_EDIT_GRID_LOOKS_LOOK_H
#define WEASELS_UI_EDIT_GRID_LOOKS_LOOK_H

#include <wchar.h>

#include "edit/grid/drawing.h"
#include "screen/cells.h"

enum { SWATCH_COLUMNS = 2 };

/* One layer of a cell in two columns. A space leaves what is beneath, unless it has a paper. */
struct swatch_face {
    const wchar_t *glyphs;
    const char *letters; /* for few colours or ASCII */
    uint8_t ink, paper;  /* no paper is 0 */
    bool is_ground;      /* its paper is enough to know it by, so lines may be drawn over it */
};

/* A whole cell in two columns. */
struct swatch {
    struct cell cells[SWATCH_COLUMNS];
    bool is_ground;
    bool is_lettered;
};

/* Its friendly name and a note on what it does. Either may be NULL. */
struct thing_about {
    const char *name, *note;
};

struct grid_look {
    const struct grid_kit *kit;
    const char *wire_help; /* how the wire tool is used */
    uint8_t disguised;     /* a terrain that the world's picture draws as another, or 0 */

    void (*stamp)(struct swatch *swatch, const struct square *square);
    struct thing_about (*about)(const struct grid_brush *brush);
    /* What the cell holds at the sim's moment. */
    struct square (*square_at)(const struct sim *sim, struct point cell);
    /* Takes the players out of the picture of a sim that will run no further. */
    void (*hide_players)(struct sim *sim);
    /* Adds the cells that this one works or leads to, and those that work it. */
    void (*list_links)(const struct level *level, struct point cell, struct cell_list *links);
};

extern const struct grid_look burrow_look, cc2_look;

struct swatch swatch_of(const struct grid_look *look, const struct square *square,
                        struct display display);
void swatch_paint(const struct swatch *swatch, struct cells *cells, struct box area,
                  struct point at);

/* For a look's `stamp`. */
void swatch_stamp(struct swatch *swatch, const struct swatch_face *face);
void swatch_set(struct swatch *swatch, int32_t column, wchar_t glyph, char letter);
/* In its last column. */
void swatch_point(struct swatch *swatch, enum direction way);
/* Says that there is more here than it has room for. */
void swatch_underline(struct swatch *swatch);

#endif
