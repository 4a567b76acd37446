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
};

/* The largest box of the portrait's shape within so many columns and rows. */
struct extent portrait_fit(int32_t columns, int32_t rows);

void portrait_paint(const struct portrait *portrait, const struct app *app, struct cells *cells,
                    struct box box);

/* The `update` of a screen that shows a portrait. */
int64_t portrait_keep_moving(struct screen *screen);

#endif
