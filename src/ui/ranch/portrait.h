/* A living picture of a triceratops, as large as a box of cells allows. */
#ifndef WEASELS_UI_RANCH_PORTRAIT_H
#define WEASELS_UI_RANCH_PORTRAIT_H

#include "ui/app/app.h"
#include "view/ranch/body_language.h"

struct portrait {
    const struct variant *variant;
    enum feeling feeling;
    float size;
    int64_t since; /* when it came into view */
    bool is_silhouette;
    struct traits traits;
};

struct portrait portrait_of(const struct field *field, const struct triceratops *animal,
                            int64_t since);

/* Sky, hills, and grass from that row down. */
void portrait_draw_backdrop(struct canvas *canvas, int32_t ground);

/* The largest box of the portrait's shape within so many columns and rows. */
struct extent portrait_fit(int32_t columns, int32_t rows);

void portrait_paint(const struct portrait *portrait, const struct app *app, struct cells *cells,
                    struct box box);

/* The same scene with nobody in it. */
void portrait_paint_empty(struct cells *cells, struct box box);

/* The `update` of a screen that shows a portrait. */
int64_t portrait_keep_moving(struct screen *screen);

#endif
