#include "ui/burrow/burrow_speech.h"

#include "ui/grid/dialogue_box.h"
#include "ui/widgets/panel.h"
#include "view/grid/grid_geometry.h"

enum { WIDEST_SPEECH = 84, MOST_SPEECH_ROWS = 6 };

struct rows {
    int32_t top, end;
};

/* The rows of the screen that show the keeper, and that many pixels round it. */
static struct rows keeper_rows(const struct play *play, int32_t margin)
{
    int32_t reach = GRID_CELL_PIXELS / 2 + margin;
    struct point middle = play->mode->focus(play->controls);
    struct box pixels = camera_box_to_canvas(
        &play->camera, (struct box){middle.x - reach, middle.y - reach, 2 * reach, 2 * reach});
    int32_t top = viewport_area(play).top;
    return (struct rows){top + floor_div(pixels.top, 2),
                         top + floor_div(pixels.top + pixels.height + 1, 2)};
}

/* The picture's rows, less those on the far side of what is taken. */
static struct rows free_rows(const struct play *play, struct box taken)
{
    struct box area = viewport_area(play);
    struct rows rows = {area.top, area.top + area.height};
    if (box_is_empty(taken))
        return rows;
    if (taken.top < keeper_rows(play, 0).top)
        rows.top = max32(rows.top, taken.top + taken.height);
    else
        rows.end = min32(rows.end, taken.top);
    return rows;
}

/* At the foot, unless the top leaves more of the keeper's surroundings in sight. */
static bool goes_at_foot(const struct play *play, struct rows room, int32_t height)
{
    struct rows near = keeper_rows(play, GRID_CELL_PIXELS);
    return room.end - near.end >= min32(height, near.top - room.top);
}

void burrow_speech_paint(const struct grid_controls *controls, struct cells *cells,
                         struct box taken)
{
    const struct play *play = controls->play;
    int32_t width = min32(WIDEST_SPEECH, cells->columns);
    struct extent inside = {width - PANEL_EXTRA_WIDTH, MOST_SPEECH_ROWS};
    int32_t wanted = dialogue_rows(controls, inside);
    if (wanted == 0)
        return;
    struct rows room = free_rows(play, taken);
    struct rows keeper = keeper_rows(play, 0);
    bool at_foot = goes_at_foot(play, room, wanted + PANEL_EXTRA_HEIGHT);
    int32_t spare =
        at_foot ? room.end - max32(keeper.end, room.top) : min32(keeper.top, room.end) - room.top;
    int32_t frame = spare >= wanted + PANEL_EXTRA_HEIGHT ? PANEL_EXTRA_HEIGHT : 0;
    inside.height = min32(wanted, spare);
    int32_t height = dialogue_rows(controls, inside) + frame;

    struct box box = {(cells->columns - width) / 2, at_foot ? room.end - height : room.top, width,
                      height};
    if (frame)
        panel_paint(cells, box, NULL);
    else
        cells_fill(cells, box, PEN_TEXT);
    dialogue_paint(controls, cells, box_grown(box, -PANEL_EXTRA_WIDTH / 2, -frame / 2));
}
