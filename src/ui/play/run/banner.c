#include "ui/play/run/banner.h"

#include <string.h>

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
    struct box spoken = play->skipping.words;
    if (!box_is_empty(box_overlap(top, spoken)))
        return foot;
    if (!box_is_empty(box_overlap(foot, spoken)))
        return top;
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

struct banner {
    const char *title; /* for its frame */
    bool framed;
    char words[BANNER_SIZE];
    int32_t width, height;
};

static int32_t margins_of(const struct banner *banner)
{
    return banner->framed ? PANEL_EXTRA_WIDTH : BARE_MARGINS;
}

static void measure(const struct play *play, struct banner *banner)
{
    int32_t margins = margins_of(banner);
    int32_t widest = max32(cells_text_width(banner->words),
                           banner->title ? cells_text_width(banner->title) + 2 : 0);
    banner->width = min32(widest + margins, min32(viewport_area(play).width, BANNER_WIDTH));
    banner->height = paragraph_rows(banner->words, banner->width - margins) +
                     (banner->framed ? PANEL_EXTRA_HEIGHT : 0);
}

static struct banner compose(const struct play *play, const char *title, const char *text,
                             bool framed)
{
    struct banner banner = {.title = title, .framed = framed};
    char expanded[BANNER_SIZE];
    bindings_expand(&play->screen.app->settings.bindings, text, expanded, sizeof expanded);
    if (title && !framed)
        text_append(banner.words, sizeof banner.words, "%s: ", title);
    text_append(banner.words, sizeof banner.words, "%s", expanded);
    measure(play, &banner);
    return banner;
}

static void paint(const struct banner *banner, struct cells *cells, struct box box, struct pen pen)
{
    if (banner->framed) {
        paragraph_centre(cells, panel_paint(cells, box, banner->title), pen, banner->words);
    } else {
        cells_fill(cells, box, PEN_CHIP(COLOUR_PAPER));
        paragraph_centre(cells, box_grown(box, -BARE_MARGINS / 2, 0), PEN_CHIP(COLOUR_PAPER),
                         banner->words);
    }
}

static bool has_room_for_frames(const struct play *play)
{
    return viewport_area(play).height >= ROWS_FOR_FRAMES;
}

struct box banner_paint(const struct play *play, struct cells *cells, const char *title,
                        struct pen pen, const char *text)
{
    struct banner banner = compose(play, title, text, has_room_for_frames(play));
    struct box box = place_banner(play, banner.width, banner.height);
    paint(&banner, cells, box, pen);
    return box;
}

/* The cells of the picture that show some of the world. */
static struct box world_cells(const struct play *play)
{
    struct box area = viewport_area(play);
    struct extent world = play->camera.world;
    struct box canvas =
        camera_box_to_canvas(&play->camera, (struct box){0, 0, world.width, world.height});
    int32_t top = floor_div(canvas.top, 2);
    int32_t rows = floor_div(canvas.top + canvas.height - 1, 2) - top + 1;
    return box_overlap((struct box){canvas.left, area.top + top, canvas.width, rows}, area);
}

/* Drops words from the end until it fits, and says how to read the rest. */
static void shorten(const struct play *play, struct banner *banner, int32_t rows)
{
    const struct bindings *bindings = &play->screen.app->settings.bindings;
    char kept[BANNER_SIZE] = "";
    text_append(kept, sizeof kept, "%s", banner->words);
    for (char *gap; banner->height > rows && (gap = strrchr(kept, ' '));) {
        *gap = '\0';
        banner->words[0] = '\0';
        text_append(banner->words, sizeof banner->words, "%s…", kept);
        if (bindings_has_key(bindings, CONTROL_HINT))
            text_append(banner->words, sizeof banner->words, " (%s for more)",
                        bindings_name(bindings, CONTROL_HINT).text);
        measure(play, banner);
    }
    banner->height = min32(banner->height, rows);
}

struct box banner_paint_beside(const struct play *play, struct cells *cells, const char *title,
                               const char *text)
{
    struct box area = viewport_area(play);
    struct box world = world_cells(play);
    int32_t under_world = world.top + world.height;
    int32_t rows_above = world.top - area.top;
    int32_t rows_below = cells->rows - under_world - (play->message.text[0] ? 1 : 0);
    struct banner banner = compose(play, title, text, has_room_for_frames(play));
    if (banner.height > rows_above)
        banner = compose(play, title, text, false);
    /* The title is in the top row too, so it is the first to go. */
    if (banner.height > rows_below)
        banner = compose(play, NULL, text, false);
    shorten(play, &banner, rows_below);

    struct box box = {0, under_world, area.width, banner.height};
    if (banner.height <= rows_above)
        box = (struct box){(area.width - banner.width) / 2, area.top, banner.width, banner.height};
    paint(&banner, cells, box, PEN_TEXT);
    return box;
}
