/* Beside the map: the clock and counts, what the player carries, dialogue, and a hint or legend. */
#include <inttypes.h>

#include "ui/cc2/cc2_hud.h"
#include "ui/cc2/cc2_screen.h"
#include "ui/grid/dialogue_box.h"
#include "ui/widgets/big_digits.h"

enum {
    FIGURE_COLUMNS = 3 * BIG_DIGIT_COLUMNS + 1,
    FIGURE_ROWS = 1 + BIG_DIGIT_ROWS,
    LEAST_FULL_PANEL = 2 * FIGURE_COLUMNS + 8,
    LEAST_FULL_ROWS = 16,
};

static struct strip row_of(const struct cc2_painting *painting, struct box box, int32_t row)
{
    return strip_in(painting->cells, &painting->screen->grid.play->screen.app->hotspots, box, row);
}

static struct box beyond(struct box box, int32_t columns)
{
    return (struct box){box.left + columns, box.top, max32(0, box.width - columns), box.height};
}

static void paint_figure(const struct cc2_painting *painting, struct box box,
                         struct cc2_figure figure)
{
    box.width = FIGURE_COLUMNS - 1;
    struct strip label = row_of(painting, box, 0);
    strip_text(&label, PEN_QUIET, "%s", figure.label);
    big_digits_paint(painting->cells, box_below(box, 1), figure.pen, figure.value.text);
}

static void paint_player(const struct cc2_painting *painting, struct box box)
{
    const struct cc2_actor *player = cc2_active_player(painting->cc2);
    int32_t players_left = painting->cc2->state->players_left;
    struct strip name = row_of(painting, box, 0);
    struct strip swap = row_of(painting, box, 1);
    if (!player)
        return;
    strip_text(&name, PEN_COOL, "%s", cc2_actor_words[cc2_kind_of(player)].name);
    if (players_left > 1) {
        strip_text(&name, PEN_QUIET, " +%" PRId32, players_left - 1);
        play_hint(painting->screen->grid.play, &swap, CONTROL_SWAP, "swap");
    }
}

static void paint_figures(const struct cc2_painting *painting, struct box box)
{
    int32_t column = max32(FIGURE_COLUMNS, box.width / 3 - 1);
    paint_figure(painting, box, cc2_clock_figure(painting->cc2));
    paint_figure(painting, beyond(box, column + 1), cc2_chips_figure(painting->cc2));
    struct box rest = beyond(box, 2 * column);
    struct cc2_figure bonus = cc2_bonus_figure(painting->cc2);
    struct strip label = row_of(painting, rest, 0);
    struct strip value = row_of(painting, rest, 1);
    strip_text(&label, PEN_QUIET, "%s", bonus.label);
    strip_text(&value, bonus.pen, "%s", bonus.value.text);
    paint_player(painting, box_below(rest, 2));
}

static struct box slot_box(const struct cc2_painting *painting, struct box box, int32_t slot)
{
    struct point size = painting->layout.sample_size;
    return (struct box){box.left + slot * size.x, box.top, size.x, size.y};
}

static void paint_slot(const struct cc2_painting *painting, struct box box, enum cc2_item item)
{
    struct pen empty = {COLOUR_FAINT, COLOUR_PAGE, 0};
    if (item == CC2_NO_ITEM) {
        cells_fill(painting->cells, box, empty);
        struct point middle = box_middle(box);
        cells_text(painting->cells, (struct point){middle.x - 1, middle.y - 1}, 1, empty, "·");
        return;
    }
    struct cc2_thing thing = cc2_item_thing(item);
    cc2_paint_sample(painting, (struct point){box.left, box.top}, &thing, box);
}

static void paint_keys(const struct cc2_painting *painting, struct box box,
                       const struct cc2_inventory *inventory)
{
    struct strip caption = row_of(painting, box, painting->layout.sample_size.y);
    bool has_any = false;
    for (int32_t i = 0; i < CC2_KEY_COLOURS; i++) {
        struct box slot = slot_box(painting, box, i);
        int32_t count = inventory->keys[i];
        paint_slot(painting, slot, count > 0 ? (enum cc2_item)(CC2_RED_KEY + i) : CC2_NO_ITEM);
        struct strip under = {painting->cells, NULL, caption.row, slot.left,
                              slot.left + slot.width};
        if (count > 0)
            strip_centre(&under, PEN_STRONG, "×%" PRId32, count);
        has_any |= count > 0;
    }
    if (!has_any)
        strip_text(&caption, PEN_FAINT, "No keys");
}

/* The first is the one to be dropped next. A click on it drops it, and one on another cycles. */
static void paint_tools(const struct cc2_painting *painting, struct box box,
                        const struct cc2_inventory *inventory)
{
    struct play *play = painting->screen->grid.play;
    struct strip caption = row_of(painting, box, painting->layout.sample_size.y);
    int32_t count = cc2_tool_count(inventory);
    for (int32_t i = 0; i < CC2_MOST_TOOLS; i++) {
        struct box slot = slot_box(painting, box, i);
        paint_slot(painting, slot, inventory->tools[i]);
        if (i < count)
            hotspots_add(caption.hotspots, slot,
                         control_as_key(i == 0 ? CONTROL_DROP : CONTROL_CYCLE));
    }
    if (count == 0 || painting->cc2->level->has_cc1_boots) {
        strip_text(&caption, PEN_FAINT, count == 0 ? "No tools" : "Worn for good");
        return;
    }
    strip_text(&caption, PEN_STRONG, "▲");
    play_hint(play, &caption, CONTROL_DROP, "drop");
    if (count > 1)
        play_hint(play, &caption, CONTROL_CYCLE, "cycle");
}

/* Returns the rows that it takes: tools go beside keys if they can, and otherwise below. */
static int32_t paint_inventory(const struct cc2_painting *painting, struct box box)
{
    const struct cc2_actor *player = cc2_active_player(painting->cc2);
    struct cc2_inventory inventory = player ? player->inventory : (struct cc2_inventory){0};
    struct point size = painting->layout.sample_size;
    int32_t keys_width = CC2_KEY_COLOURS * size.x + 2;
    int32_t rows = size.y + 1;
    bool is_stacked = box.width < keys_width + CC2_MOST_TOOLS * size.x;
    paint_keys(painting, box, &inventory);
    paint_tools(painting, is_stacked ? box_below(box, rows) : beyond(box, keys_width), &inventory);
    return is_stacked ? 2 * rows : rows;
}

bool cc2_panel_has_figures(const struct cc2_layout *layout)
{
    return layout->panel.width >= LEAST_FULL_PANEL && layout->panel.height >= LEAST_FULL_ROWS;
}

/* Returns the rest of the box. Some is kept for a hint, which cannot wait. */
static struct box paint_dialogue(const struct cc2_painting *painting, struct box box)
{
    enum { HEADING_ROWS = 1, LEAST_HINT_ROWS = 3 };
    const struct grid_controls *controls = &painting->screen->grid;
    int32_t kept = HEADING_ROWS + (cc2_has_hint(painting) ? LEAST_HINT_ROWS : 0);
    int32_t rows = dialogue_rows(controls, (struct extent){box.width, box.height - kept});
    if (rows == 0)
        return box;
    cc2_paint_heading(painting, box, "Dialogue", NULL);
    dialogue_paint(controls, painting->cells,
                   (struct box){box.left, box.top + HEADING_ROWS, box.width, rows});
    return box_below(box, HEADING_ROWS + rows);
}

void cc2_paint_panel(const struct cc2_painting *painting)
{
    struct box box = painting->layout.panel;
    int32_t gap = painting->layout.zoom == CC2_GLYPH_ZOOM ? 0 : 1;
    if (cc2_panel_has_figures(&painting->layout)) {
        paint_figures(painting, box);
        box = box_below(box, FIGURE_ROWS + gap);
    } else {
        struct box rest = paint_dialogue(painting, box);
        if (cc2_paint_hint(painting, rest) || rest.top > box.top)
            return;
        paint_player(painting, box);
        box = box_below(box, 2);
    }
    box = paint_dialogue(painting, box_below(box, paint_inventory(painting, box) + gap));
    if (!cc2_paint_hint(painting, box))
        cc2_paint_legend(painting, box);
}
