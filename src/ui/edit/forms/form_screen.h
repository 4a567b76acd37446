/* What a form's keys and its painting share. */
#ifndef WEASELS_UI_EDIT_FORMS_FORM_SCREEN_H
#define WEASELS_UI_EDIT_FORMS_FORM_SCREEN_H

#include "ui/app/menu.h"
#include "ui/edit/forms/form.h"
#include "ui/widgets/line_input.h"

/* Keys that stand for a click on the title of page N. They are clear of every row's PRESS_ITEM. */
enum { PRESS_PAGE = PRESS_CONTROL + 0x1000 };

struct form_screen {
    struct screen screen;
    struct form form;
    const struct form_page *const *pages;
    const struct edit_mode *mode; /* whose pages those are */
    int32_t page, page_count;
    int32_t depth; /* among the forms that are open, of which only the last is painted */
    struct menu menu;
    int32_t label_width;
    bool is_typing;
    bool is_inserting;     /* what is typed is a new line, after the chosen one */
    bool has_made_mistake; /* the last key has */
    struct line_input input;
};

/* NULL if the page has none. */
static inline const struct form_row *form_chosen_row(const struct form_screen *screen)
{
    return screen->form.count ? &screen->form.rows[screen->menu.chosen] : NULL;
}

static inline bool row_is_heading(const struct form_row *row)
{
    return !row->set && !row->open;
}

/* Whether the left and right arrows change it. */
bool row_can_step(const struct form_row *row);

/* Makes the rows again, from the text as it is now. */
void form_refill(struct form_screen *screen);

void form_paint(struct screen *base, struct cells *cells);

#endif
