/* The list of chapters and pages. If it is far too long, only the open chapter is unfolded. */
#include <string.h>

#include "ui/guide/screen/reader.h"
#include "ui/widgets/strip.h"

enum { ROWS_ROUND_CHOICE = 2 };

bool guide_begins_chapter(const struct guide_book *book, int32_t page)
{
    return page == 0 || strcmp(book->pages[page].chapter, book->pages[page - 1].chapter) != 0;
}

struct listing {
    struct guide_reader *reader;
    struct cells *cells; /* or NULL, only to count */
    bool folded;
    int32_t rows, chosen_row;
};

/* It has no room if the row is out of view. A click on it opens that page. */
static struct strip take_row(struct listing *listing, int32_t page, struct pen pen)
{
    struct guide_reader *reader = listing->reader;
    int32_t row = listing->rows++ - reader->first_row;
    struct box box = listing->cells ? reader->contents : (struct box){0};
    struct strip strip = strip_in(listing->cells, NULL, box, row);
    if (strip_room(&strip) > 0) {
        struct box line = {box.left, strip.row, box.width, 1};
        cells_fill(listing->cells, line, pen);
        hotspots_add(&reader->screen.app->hotspots, line, PRESS_ITEM + (uint32_t)page);
    }
    return strip;
}

static void list_page(struct listing *listing, int32_t index)
{
    const struct guide_page *page = &listing->reader->book.pages[index];
    bool chosen = index == listing->reader->page;
    if (chosen)
        listing->chosen_row = listing->rows;
    struct strip strip = take_row(listing, index, chosen ? PEN_CHOSEN : PEN_TEXT);
    strip_text(&strip, chosen ? PEN_CHOSEN : PEN_KEY, page->notes ? " * " : "   ");
    strip_text(&strip, chosen ? PEN_CHOSEN : PEN_TEXT, "%s", page->title);
}

static void list_book(struct listing *listing)
{
    const struct guide_book *book = &listing->reader->book;
    const char *open_chapter = guide_open_page(listing->reader)->chapter;
    listing->rows = 0;
    for (int32_t i = 0; i < (int32_t)book->count; i++) {
        const char *chapter = book->pages[i].chapter;
        bool unfolded = !listing->folded || strcmp(chapter, open_chapter) == 0;
        if (guide_begins_chapter(book, i)) {
            struct strip strip = take_row(listing, i, PEN_TEXT);
            strip_text(&strip, PEN_FRAME, " %s ", unfolded ? "▾" : "▸");
            strip_text(&strip, unfolded ? PEN_STRONG : PEN_QUIET, "%s", chapter);
        }
        if (unfolded)
            list_page(listing, i);
    }
}

void guide_paint_contents(struct guide_reader *reader, struct cells *cells)
{
    struct box box = reader->contents;
    struct listing listing = {.reader = reader};
    list_book(&listing);
    listing.folded = listing.rows > box.height + box.height / 2;
    list_book(&listing);
    int32_t first = min32(reader->first_row, listing.chosen_row - ROWS_ROUND_CHOICE);
    first = max32(first, listing.chosen_row + ROWS_ROUND_CHOICE + 1 - box.height);
    reader->first_row = clamp32(first, 0, max32(0, listing.rows - box.height));
    listing.cells = cells;
    list_book(&listing);

    for (int32_t row = 0; row < box.height; row++) {
        uint32_t glyph = L'│';
        if (row == 0 && reader->first_row > 0)
            glyph = L'▴';
        if (row == box.height - 1 && reader->first_row + box.height < listing.rows)
            glyph = L'▾';
        cells_put(cells, (struct point){box.left + box.width, box.top + row}, glyph,
                  glyph == L'│' ? PEN_FRAME : PEN_KEY);
    }
}
