#include "ui/play/run/banner.h"

#include "base/array.h"
#include "ui/widgets/panel.h"

enum { BANNER_WIDTH = 100, ROWS_FOR_FRAMES = 30, BARE_MARGINS = 2 };

/* In pixels of the canvas: a thing this near a banner counts as hidden by it. */
enum { CLEARANCE = 2 };

static bool covers(const struct play *play, struct box box, struct box picture)
{
    struct box canvas = {box.left, 2 * (box.top - viewport_area(play).top), box.width,
                         2 * box.height};
    return !box_is_empty(
        box_overlap(box_grown(canvas, 0, CLEARANCE), camera_box_to_canvas(&play->camera, picture)));
}

static int32_t count_hidden(const struct play *play, struct box box, enum family family)
{
    struct roster roster = play->level->world->roster(play_sim(play), family);
    int32_t count = 0;
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (!entity->removed && covers(play, box, viewport_body(play, entity)))
            count++;
    }
    return count;
}

/* Actors do not count, or the banner would jump about as they moved. */
static int32_t banner_cost(const struct play *play, struct box banner)
{
    bool hides_focus = covers(play, banner, box_around(play->mode->focus(play->controls), 1, 1));
    return hides_focus ? INT32_MAX : count_hidden(play, banner, FAMILY_OBJECT);
}

static struct box place_banner(const struct play *play, int32_t width, int32_t height)
{
    struct box area = viewport_area(play);
    struct box top = box_centred(area, width, height);
    top.top = area.top;
    struct box foot = top;
    foot.top += area.height - foot.height;
    return banner_cost(play, foot) < banner_cost(play, top) ? foot : top;
}

struct box box_clear_of_actors(const struct play *play, struct box box)
{
    struct box area = viewport_area(play);
    const int32_t tops[] = {area.top, area.top + area.height - box.height};
    for (size_t i = 0; box.height <= area.height && i < COUNT_OF(tops); i++) {
        struct box moved = {box.left, tops[i], box.width, box.height};
        if (count_hidden(play, moved, FAMILY_ACTOR) < count_hidden(play, box, FAMILY_ACTOR))
            box = moved;
    }
    return box;
}

struct box banner_paint(const struct play *play, struct cells *cells, const char *title,
                        struct pen pen, const char *text)
{
    struct box area = viewport_area(play);
    bool framed = area.height >= ROWS_FOR_FRAMES;
    char expanded[BANNER_SIZE], words[BANNER_SIZE] = "";
    bindings_expand(&play->screen.app->settings.bindings, text, expanded, sizeof expanded);
    if (title && !framed)
        text_append(words, sizeof words, "%s: ", title);
    text_append(words, sizeof words, "%s", expanded);

    int32_t margins = framed ? PANEL_EXTRA_WIDTH : BARE_MARGINS;
    int32_t widest = max32(cells_text_width(words), title ? cells_text_width(title) + 2 : 0);
    int32_t width = min32(widest + margins, min32(area.width, BANNER_WIDTH));
    int32_t height = paragraph_rows(words, width - margins) + (framed ? PANEL_EXTRA_HEIGHT : 0);
    struct box box = place_banner(play, width, height);
    if (framed) {
        paragraph_centre(cells, panel_paint(cells, box, title), pen, words);
    } else {
        cells_fill(cells, box, PEN_CHIP(COLOUR_PAPER));
        paragraph_centre(cells, box_grown(box, -margins / 2, 0), PEN_CHIP(COLOUR_PAPER), words);
    }
    return box;
}
