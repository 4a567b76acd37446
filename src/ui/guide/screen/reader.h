/* What the guide's screen remembers, and the parts that paint it. */
#ifndef WEASELS_UI_GUIDE_SCREEN_READER_H
#define WEASELS_UI_GUIDE_SCREEN_READER_H

#include "ui/app/app.h"
#include "ui/guide/book/demo.h"
#include "ui/guide/screen/stage.h"
#include "ui/play/run/pace.h"

struct guide_reader {
    struct screen screen;
    struct guide_book book;
    int32_t page;
    struct guide_demo *demo; /* the page's, or NULL */
    struct pace pace;
    struct guide_stage stage;
    struct cells sheet; /* the whole page, of which the screen shows a part */
    int32_t scrolled;   /* rows of it */
    int32_t first_row;  /* of the contents, in view */

    /* As last painted. */
    struct box contents, window;
};

static inline const struct guide_page *guide_open_page(const struct guide_reader *reader)
{
    return &reader->book.pages[reader->page];
}

/* Rows of the page that lie below the window. */
static inline int32_t guide_rows_unread(const struct guide_reader *reader)
{
    return reader->sheet.rows - reader->scrolled - reader->window.height;
}

bool guide_begins_chapter(const struct guide_book *book, int32_t page);

/* These fill `contents` and `window`. */
void guide_paint_contents(struct guide_reader *reader, struct cells *cells);
void guide_paint_page(struct guide_reader *reader, struct cells *cells);

#endif
