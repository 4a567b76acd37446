/* A list in which one row is chosen, by key, wheel or mouse. Its screen paints the rows. */
#ifndef WEASELS_UI_APP_MENU_H
#define WEASELS_UI_APP_MENU_H

#include "ui/app/app.h"
#include "ui/widgets/strip.h"

struct menu {
    int32_t count, chosen;
    int32_t first, shown; /* the rows in view */
    bool is_dormant;      /* another has the keys, so its choice is not shown */
};

/* Arrows, Enter and Escape always work in a menu, however the keys are bound. Escape leaves. */
enum control menu_control(const struct app *app, const struct input_event *event);

/* Moves the choice, and says whether the event picks the chosen row. */
bool menu_handle(struct menu *menu, struct app *app, const struct input_event *event);

/* One row, ready to be written in. */
struct menu_row {
    struct strip strip;
    int32_t index;
    bool chosen;
};

/* A chosen row has one pen throughout. */
static inline struct pen menu_pen(const struct menu_row *row, struct pen usual)
{
    return row->chosen ? PEN_CHOSEN : usual;
}

/* Brings the choice into a view of so many rows. */
void menu_scroll(struct menu *menu, int32_t rows);

/* Scrolls to the choice, and calls `paint_row` for each row in view. */
void menu_paint(struct menu *menu, struct screen *screen, struct cells *cells, struct box box,
                void (*paint_row)(struct screen *screen, struct menu_row *row));

/* The two parts of menu_paint, for a list that is laid out otherwise. The first blanks the box's
 * top row, and makes a click on it that `item`; the second marks where there is more to scroll to.
 */
struct menu_row menu_row_begin(struct app *app, struct cells *cells, struct box box, int32_t index,
                               bool is_chosen, int32_t item);
void menu_paint_more(const struct menu *menu, struct cells *cells, struct box box);

/* Blanks the screen's last row, for hints. */
struct strip menu_foot(struct app *app, struct cells *cells);

/* A clickable hint with the control's bound key; nothing if it has none. */
void menu_hint(const struct app *app, struct strip *strip, enum control control, const char *label);

#endif
