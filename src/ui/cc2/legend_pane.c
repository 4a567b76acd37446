/* Every layer of the cell that the mouse is on, or else a key to all that is in view. */
#include "ui/cc2/cc2_screen.h"
#include "ui/widgets/panel.h"

enum { NAME_COLUMNS = 13 };

static struct box beside_sample(const struct cc2_painting *painting, struct box box)
{
    int32_t taken = painting->layout.sample_size.x + 1;
    return (struct box){box.left + taken, box.top, box.width - taken, box.height};
}

/* Pixel samples are tall, and have a row between them. */
static int32_t entry_rows(const struct cc2_layout *layout)
{
    return layout->sample_size.y + (layout->zoom == CC2_GLYPH_ZOOM ? 0 : 1);
}

static int32_t layer_rows(const struct cc2_painting *painting, const struct cc2_thing *thing,
                          struct box box)
{
    int32_t rows = 1 + paragraph_rows(thing->words.note, beside_sample(painting, box).width);
    return max32(rows, entry_rows(&painting->layout));
}

/* With too many layers for all that is to be said, each has only as many rows as its sample. */
static void paint_layers(const struct cc2_painting *painting, struct box box,
                         const struct cc2_things *things)
{
    int32_t needed = 0;
    for (int32_t i = 0; i < things->count; i++)
        needed += layer_rows(painting, &things->items[i], box);
    struct box entry = {box.left, box.top, box.width, 0};
    for (int32_t i = 0; i < things->count; i++) {
        const struct cc2_thing *thing = &things->items[i];
        entry.top += entry.height;
        entry.height = needed <= box.height ? layer_rows(painting, thing, box)
                                            : painting->layout.sample_size.y;
        if (entry.top + entry.height > box.top + box.height)
            return;
        cc2_paint_sample(painting, (struct point){entry.left, entry.top}, thing, entry);
        struct box words = beside_sample(painting, entry);
        struct strip name = strip_in(painting->cells, NULL, words, 0);
        struct strip note = strip_in(painting->cells, NULL, words, 1);
        strip_text(&name, PEN_STRONG, "%s", thing->words.name);
        if (entry.height == 2)
            strip_text(&note, PEN_QUIET, "%s", thing->words.note);
        else
            paragraph_paint(painting->cells,
                            (struct box){words.left, note.row, words.width, words.height - 1},
                            PEN_QUIET, thing->words.note);
    }
}

static void paint_entry(const struct cc2_painting *painting, struct box box,
                        const struct cc2_thing *thing, bool is_chosen)
{
    cc2_paint_sample(painting, (struct point){box.left, box.top}, thing, box);
    struct box words = beside_sample(painting, box);
    words.top += (box.height - 1) / 2;
    words.height = 2;
    words.width--;
    paragraph_paint(painting->cells, words, is_chosen ? PEN_CHOSEN : PEN_TEXT, thing->words.name);
}

/* It shows the page that the look key has come to. */
static void paint_key(const struct cc2_painting *painting, struct box box, struct box list)
{
    const struct cc2_layout *layout = &painting->layout;
    struct cc2_things things;
    cc2_things_in_view(painting->cc2, &things);
    int32_t columns = max32(1, list.width / (layout->sample_size.x + 1 + NAME_COLUMNS));
    int32_t pitch = entry_rows(layout);
    int32_t room = columns * ((list.height + pitch - layout->sample_size.y) / pitch);
    int32_t chosen = cc2_things_find(&things, painting->screen->looked_at);
    int32_t first = max32(0, chosen) / room * room;
    cc2_paint_heading(painting, box, "In view", things.count > first + room ? "more" : "look");
    for (int32_t i = 0; i < min32(room, things.count - first); i++) {
        int32_t width = list.width / columns;
        struct box entry = {list.left + i % columns * width, list.top + i / columns * pitch, width,
                            layout->sample_size.y};
        paint_entry(painting, entry, &things.items[first + i], first + i == chosen);
    }
}

void cc2_paint_legend(const struct cc2_painting *painting, struct box box)
{
    int32_t heading_rows = 1 + entry_rows(&painting->layout) - painting->layout.sample_size.y;
    struct box list = {box.left, box.top + heading_rows, box.width, box.height - heading_rows};
    struct point cell;
    if (list.height < painting->layout.sample_size.y)
        return;
    if (!cc2_screen_pointed_cell(painting->screen, &cell)) {
        if (!sim_has_ended(&painting->cc2->sim) || painting->screen->looked_at)
            paint_key(painting, box, list);
        return;
    }
    struct cc2_things things;
    cc2_things_at(painting->cc2, cell, &things);
    cc2_paint_heading(painting, box, "Here", NULL);
    paint_layers(painting, list, &things);
}
