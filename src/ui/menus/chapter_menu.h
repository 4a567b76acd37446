/* A menu of a campaign's levels, with its chapters' headings between them. Those cannot be chosen,
 * so its user sees only the levels' indexes. If the levels do not all fit, every chapter but the
 * chosen level's is folded to its heading. */
#ifndef WEASELS_UI_MENUS_CHAPTER_MENU_H
#define WEASELS_UI_MENUS_CHAPTER_MENU_H

#include "ui/app/menu.h"
#include "ui/menus/campaign.h"

struct chapter_row {
    int32_t level; /* for a heading, the first under it */
    const char *heading;
    int32_t end; /* of a heading: one past its last level */
    bool is_folded;
};

struct chapter_menu {
    const struct campaign *campaign;
    int32_t chosen;     /* a level; it may be set */
    int32_t first, end; /* the levels in view, and those folded among them */
    int32_t chapter_count;
    bool folds; /* as of the last picture */
    struct menu menu;
    struct chapter_row *rows;
};

/* The campaign must outlast it, and stay where it is. */
struct chapter_menu chapter_menu_open(const struct campaign *campaign);
void chapter_menu_close(struct chapter_menu *menu);

/* As menu_handle and menu_paint. The index of a row to be painted is into `rows`. */
bool chapter_menu_handle(struct chapter_menu *menu, struct app *app,
                         const struct input_event *event);
void chapter_menu_paint(struct chapter_menu *menu, struct screen *screen, struct cells *cells,
                        struct box box,
                        void (*paint_row)(struct screen *screen, struct menu_row *row));

#endif
