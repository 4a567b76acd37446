#include "ui/play/run/overview.h"

#include "base/table.h"

enum side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT };

static int32_t strip_row(const struct play *play)
{
    struct box area = viewport_area(play);
    return area.top + area.height;
}

static int32_t scaled(int32_t value, int32_t to, int32_t from)
{
    return (int32_t)((int64_t)value * to / from);
}

static int32_t column_of(const struct camera *camera, int32_t x)
{
    return clamp32(scaled(x, camera->view.width, camera->world.width), 0, camera->view.width - 1);
}

static void mark_family(const struct play *play, struct cells *cells, enum family family,
                        int32_t unseen[SIDE_COUNT])
{
    struct roster roster = play->level->world->roster(play_sim(play), family);
    struct box seen = camera_seen(&play->camera);
    bool actors = family == FAMILY_ACTOR;
    for (size_t i = 0; i < roster.count; i++) {
        if (roster_at(roster, i)->removed)
            continue;
        struct point at = box_middle(viewport_body(play, roster_at(roster, i)));
        struct cell *cell = cells_at(cells, column_of(&play->camera, at.x), strip_row(play));
        cell->glyph = actors ? L'•' : L'▪';
        cell->pen.fg = actors ? COLOUR_GOLD : COLOUR_COOL;
        if (!actors || box_contains(seen, at))
            continue;
        if (at.x < seen.left || at.x >= seen.left + seen.width)
            unseen[at.x < seen.left ? SIDE_LEFT : SIDE_RIGHT]++;
        else
            unseen[at.y < seen.top ? SIDE_TOP : SIDE_BOTTOM]++;
    }
}

static void paint_track(const struct play *play, struct cells *cells)
{
    struct box seen = camera_seen(&play->camera);
    int32_t first = column_of(&play->camera, seen.left);
    int32_t last = column_of(&play->camera, seen.left + seen.width);
    for (int32_t x = 0; x < cells->columns; x++) {
        struct point at = {x, strip_row(play)};
        struct pen in_view = {COLOUR_TEXT, GREY(7), 0};
        if (x < first || x > last)
            cells_put(cells, at, L'─', (struct pen){COLOUR_FAINT, COLOUR_PAGE, 0});
        else if (x == first)
            cells_put(cells, at, '[', in_view);
        else
            cells_put(cells, at, x == last ? ']' : ' ', in_view);
    }
}

struct arrow {
    const char *before, *after; /* the count of actors; one of them is the arrow itself */
    struct point at;            /* in the picture's cells; at the right, just past its end */
    bool shown;
};

/* Each says how many actors are that way. */
static void paint_arrows(const struct play *play, struct cells *cells,
                         const int32_t unseen[SIDE_COUNT])
{
    struct box area = viewport_area(play);
    struct box seen = camera_seen(&play->camera);
    struct extent world = play->camera.world;
    TABLE_BEGIN(arrows);
    const struct arrow arrows[] = {
        [ROW(SIDE_LEFT)] = {"◂", "", {0, area.height / 2}, seen.left > 0},
        [ROW(SIDE_RIGHT)] = {"",
                             "▸",
                             {area.width, area.height / 2},
                             seen.left + seen.width < world.width},
        [ROW(SIDE_TOP)] = {"▴", "", {area.width / 2, 0}, seen.top > 0},
        [ROW(SIDE_BOTTOM)] = {"▾",
                              "",
                              {area.width / 2, area.height - 1},
                              seen.top + seen.height < world.height},
    };
    TABLE_END(arrows, SIDE_COUNT);
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        const struct arrow *arrow = &arrows[side];
        if (!arrow->shown)
            continue;
        char text[24] = "";
        text_append(text, sizeof text, "%s", arrow->before);
        if (unseen[side])
            text_append(text, sizeof text, "%d", unseen[side]);
        text_append(text, sizeof text, "%s", arrow->after);
        int32_t width = cells_text_width(text);
        int32_t left = side == SIDE_RIGHT ? arrow->at.x - width : arrow->at.x;
        cells_text(cells, (struct point){left, area.top + arrow->at.y}, width, PEN_KEY, text);
    }
}

void overview_paint(const struct play *play, struct cells *cells)
{
    int32_t unseen[SIDE_COUNT] = {0};
    paint_track(play, cells);
    mark_family(play, cells, FAMILY_OBJECT, unseen);
    mark_family(play, cells, FAMILY_ACTOR, unseen);
    paint_arrows(play, cells, unseen);
}

bool overview_mouse(struct play *play, const struct input_event *event)
{
    struct camera *camera = &play->camera;
    bool held = event->kind == INPUT_MOUSE_PRESS || event->kind == INPUT_MOUSE_DRAG;
    if (!held || !play->mode->has_cursor || camera_shows_all(camera) ||
        event->cell.y != strip_row(play))
        return false;
    int32_t middle = scaled(event->cell.x, camera->world.width, camera->view.width) / camera->zoom;
    camera_pan(camera, (struct point){middle - camera->view.width / 2 - camera->origin.x, 0});
    play->viewport.mouse_leads = true;
    play->viewport.mouse.cell = event->cell;
    return true;
}
