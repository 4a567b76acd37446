/* One page: its demo, the caption, what is different in the open level, and the rule. */
#include <string.h>

#include "ui/guide/screen/reader.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strip.h"

enum {
    TEXT_SIZE = 2048,
    WIDEST_TEXT = 84,
    USUAL_TEXT_ROWS = 9, /* the picture leaves these for the text, in a window that has them */
    FEWEST_PICTURE_ROWS = 6,
    MOUNT_ROWS = 1,
    ROOMY_ROWS = 30, /* from which there are blank rows between the parts */
};

#define PEN_CAPTION ((struct pen){COLOUR_PAPER, COLOUR_RAISED, 0})
#define PEN_NOTE ((struct pen){COLOUR_GOLD, COLOUR_PANEL, 0})

struct page_layout {
    struct box mount, picture, caption, notes, text;
};

/* As many as its longest takes, so that the text below keeps still. */
static int32_t caption_rows(const struct guide_script *script, int32_t width)
{
    int32_t rows = 1;
    for (int32_t i = 0; i < script->beat_count; i++)
        rows = max32(rows, paragraph_rows(script->beats[i].caption, width));
    return rows;
}

static struct page_layout lay_out(struct guide_reader *reader, const char *text)
{
    const struct guide_page *page = guide_open_page(reader);
    struct box window = reader->window;
    int32_t gap = window.height >= ROOMY_ROWS ? 1 : 0;
    struct page_layout layout = {0};
    int32_t top = gap;
    if (reader->demo) {
        int32_t rows = max32(FEWEST_PICTURE_ROWS, window.height - 1 - USUAL_TEXT_ROWS - 3 * gap);
        struct extent size =
            guide_stage_fit(&reader->stage, reader->demo->sim, (struct extent){window.width, rows});
        int32_t mount =
            size.width < window.width && size.height + 2 * MOUNT_ROWS < rows ? MOUNT_ROWS : 0;
        gap = max32(gap, mount);
        layout.mount = (struct box){0, top, window.width, size.height + 2 * mount};
        top += mount;
        layout.picture =
            (struct box){(window.width - size.width) / 2, top, size.width, size.height};
        layout.caption = (struct box){0, top + size.height + mount, window.width,
                                      caption_rows(&page->script, window.width)};
        top = layout.caption.top + layout.caption.height + gap;
    }
    int32_t width = min32(window.width, WIDEST_TEXT);
    int32_t left = (window.width - width) / 2;
    layout.notes = (struct box){left, top, width, 0};
    layout.text = (struct box){left, top, width, paragraph_rows(text, width)};
    if (!page->notes)
        return layout;
    /* They come first, since they overrule the text, unless they are what it introduces. */
    layout.notes.height = paragraph_rows(page->notes, width - 2);
    if (reader->demo)
        layout.text.top += layout.notes.height + gap;
    else
        layout.notes.top += layout.text.height + 1;
    return layout;
}

static void paint_notes(struct cells *sheet, struct box box, const char *notes)
{
    for (int32_t row = 0; row < box.height; row++)
        cells_put(sheet, (struct point){box.left, box.top + row}, L'│', PEN_KEY);
    paragraph_paint(sheet, (struct box){box.left + 2, box.top, box.width - 2, box.height}, PEN_NOTE,
                    notes);
}

static int32_t box_end(struct box box)
{
    return box.top + box.height;
}

static int32_t rows_of(struct page_layout layout)
{
    return max32(box_end(layout.text), box_end(layout.notes));
}

static void part_paragraphs(const char *text, char *parted, size_t size)
{
    parted[0] = '\0';
    while (*text) {
        size_t length = strcspn(text, "\n");
        text_append(parted, size, "%s%.*s", parted[0] ? "\n\n" : "", (int)length, text);
        text += length + strspn(text + length, "\n");
    }
}

static void paint_sheet(struct guide_reader *reader, struct display display)
{
    const struct guide_page *page = guide_open_page(reader);
    struct cells *sheet = &reader->sheet;
    char close[TEXT_SIZE];
    char parted[TEXT_SIZE];
    bindings_expand(&reader->screen.app->settings.bindings, page->text, close, sizeof close);
    part_paragraphs(close, parted, sizeof parted);
    /* Blank rows between paragraphs are never worth having to scroll for. */
    const char *text = rows_of(lay_out(reader, parted)) <= reader->window.height ? parted : close;
    struct page_layout layout = lay_out(reader, text);
    cells_resize(sheet, reader->window.width, max32(reader->window.height, rows_of(layout)));
    sheet->display = display;
    cells_fill(sheet, cells_bounds(sheet), PEN_TEXT);
    if (reader->demo) {
        cells_fill(sheet, layout.mount, (struct pen){COLOUR_FRAME, COLOUR_PAGE, 0});
        guide_stage_paint(&reader->stage, reader->demo->sim, sheet,
                          (struct point){layout.picture.left, layout.picture.top});
        cells_fill(sheet, layout.caption, PEN_CAPTION);
        paragraph_centre(sheet, layout.caption, PEN_CAPTION, reader->demo->caption);
    }
    if (page->notes)
        paint_notes(sheet, layout.notes, page->notes);
    paragraph_paint(sheet, layout.text, PEN_TEXT, text);
}

void guide_paint_page(struct guide_reader *reader, struct cells *cells)
{
    struct box window = reader->window;
    if (window.width <= 2 || window.height <= 0)
        return;
    paint_sheet(reader, cells->display);
    reader->scrolled = clamp32(reader->scrolled, 0, reader->sheet.rows - window.height);
    for (int32_t row = 0; row < window.height; row++)
        memcpy(cells_at(cells, window.left, window.top + row),
               cells_at(&reader->sheet, 0, reader->scrolled + row),
               (size_t)window.width * sizeof(struct cell));
}
