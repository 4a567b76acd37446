/* A menu of a campaign's levels, with its chapters' headings between them. Those cannot be chosen,
 * so its user sees only the levels' indexes. */
#ifndef WEASELS_UI_MENUS_CHAPTER_MENU_H
#define WEASELS_UI_MENUS_CHAPTER_MENU_H

#include "ui/app/menu.h"
#include "ui/menus/campaign.h"

struct chapter_menu {
    int32_t chosen;     /* a level; it may be set */
    int32_t first, end; /* the levels in view */
    struct menu menu;
    struct chapter_row {
        int32_t level; /* for a heading, the one under it */
        const char *heading;
    } * rows;
};

/* The campaign must outlast it. */
struct chapter_menu chapter_menu_open(const struct campaign *campaign);
void chapter_menu_close(struct chapter_menu *menu);

/* As menu_handle and menu_paint. */
bool chapter_menu_handle(struct chapter_menu *menu, struct app *app,
                         const struct input_event *event);
void chapter_menu_paint(struct chapter_menu *menu, struct screen *screen, struct cells *cells,
                        struct box box,
                        void (*paint_row)(struct screen *screen, struct menu_row *row));

/* `paint_row` calls this first. It paints a heading and gives false, or else makes the row's index
 * its level's. */
bool chapter_menu_begin_row(const struct chapter_menu *menu, struct menu_row *row);

#endif
