/* A list that floats over any screen, and narrows as its user types. */
#ifndef WEASELS_UI_APP_CHOOSER_H
#define WEASELS_UI_APP_CHOOSER_H

#include "ui/app/app.h"

/* Start it zeroed but for what is set. */
struct chooser {
    const char *title;
    struct chooser_item {
        char name[64], about[160];
        int32_t value; /* whatever its maker knows it by */
    } * items;
    size_t count, capacity;
    int32_t first_value; /* the choice starts on this one, if it is there */
    void (*pick)(void *context, int32_t value);
    /* Optional: a picture of an item, beside the list. */
    void (*paint_sample)(void *context, int32_t value, struct cells *cells, struct box box);
    void *context;
};

void chooser_add(struct chooser *chooser, const char *name, const char *about, int32_t value);

/* Takes the items over. Escape puts it away with nothing picked. */
void chooser_open(struct app *app, const struct chooser *chooser);

#endif
