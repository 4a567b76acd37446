#include "ui/play/run/overview.h"

#include "base/table.h"
#include "ui/play/run/labels.h"

enum side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT };

/* The columns at the strip's right that name the key for the whole level. */
enum { HINT_WIDTH = 12 };

/* Kinds of actor after so many are counted with the last. */
enum { MOST_KINDS = 4 };

/* What lies beyond one side of the picture. */
struct beyond {
    struct tally {
        const char *name; /* NULL where actors are not told apart */
        int32_t count;
    } actors[MOST_KINDS];
    const struct caption *exit; /* one of them, or NULL */
};

static bool offers_whole(const struct play *play)
{
    return viewport_hides_whole(play) && play->camera.view.width > 2 * HINT_WIDTH;
}

static struct box track_of(const struct play *play)
{
    struct box area = viewport_area(play);
    return (struct box){0, area.top + area.height,
                        area.width - (offers_whole(play) ? HINT_WIDTH : 0), 1};
}

static int32_t scaled(int32_t value, int32_t to, int32_t from)
{
    return (int32_t)((int64_t)value * to / from);
}

/* In world pixels. */
static int32_t covered_width(const struct play *play)
{
    int32_t in_use = viewport_brief(play).in_use;
    return in_use ? max32(in_use, camera_seen(&play->camera).width) : play->camera.world.width;
}

static int32_t column_of(const struct play *play, int32_t x)
{
    int32_t width = track_of(play).width;
    return clamp32(scaled(x, width, covered_width(play)), 0, width - 1);
}

static void paint_track(const struct play *play, struct cells *cells)
{
    struct box seen = camera_seen(&play->camera);
    struct box track = track_of(play);
    int32_t first = column_of(play, seen.left);
    int32_t last = column_of(play, seen.left + seen.width);
    cells_fill(cells, (struct box){0, track.top, cells->columns, 1}, PEN_TEXT);
    for (int32_t x = 0; x < track.width; x++) {
        struct point at = {x, track.top};
        struct pen in_view = {COLOUR_TEXT, GREY(7), 0};
        if (x < first || x > last)
            cells_put(cells, at, L'─', (struct pen){COLOUR_FAINT, COLOUR_PAGE, 0});
        else if (x == first)
            cells_put(cells, at, '[', in_view);
        else
            cells_put(cells, at, x == last ? ']' : ' ', in_view);
    }
    struct strip rest = {cells, &play->screen.app->hotspots, track.top, track.width + 1,
                         cells->columns};
    if (offers_whole(play))
        play_hint(play, &rest, CONTROL_ZOOM, "see all");
}

static void mark(const struct play *play, struct cells *cells, struct point world, uint32_t glyph,
                 uint8_t colour)
{
    struct point at = {column_of(play, world.x), track_of(play).top};
    if (box_contains(cells_bounds(cells), at))
        cells_put(cells, at, glyph, (struct pen){colour, cells_at(cells, at.x, at.y)->pen.bg, 0});
}

static void mark_family(const struct play *play, struct cells *cells, enum family family,
                        uint32_t glyph, uint8_t colour)
{
    struct roster roster = play->level->world->roster(play_sim(play), family);
    for (size_t i = 0; i < roster.count; i++) {
        if (roster_at(roster, i)->removed)
            continue;
        struct point at = box_middle(viewport_body(play, roster_at(roster, i)));
        /* What is in sight needs no mark, and would be sent twice as it moved. */
        if (!box_contains(camera_seen(&play->camera), at))
            mark(play, cells, at, glyph, colour);
    }
}

/* SIDE_COUNT if it is in sight. */
static enum side side_of(const struct play *play, struct box body)
{
    struct box seen = camera_seen(&play->camera);
    struct point at = box_middle(body);
    if (box_contains(seen, at))
        return SIDE_COUNT;
    if (at.x < seen.left || at.x >= seen.left + seen.width)
        return at.x < seen.left ? SIDE_LEFT : SIDE_RIGHT;
    return at.y < seen.top ? SIDE_TOP : SIDE_BOTTOM;
}

static void count_actor(struct beyond *beyond, const char *name)
{
    struct tally *tally = beyond->actors;
    while (tally < &beyond->actors[MOST_KINDS - 1] && tally->count > 0 && tally->name != name)
        tally++;
    *tally = (struct tally){name, tally->count + 1};
}

static void look_beyond(const struct play *play, struct beyond beyond[SIDE_COUNT])
{
    const struct sim *sim = play_sim(play);
    struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *actor = roster_at(roster, i);
        enum side side = actor->removed ? SIDE_COUNT : side_of(play, viewport_body(play, actor));
        if (side != SIDE_COUNT)
            count_actor(&beyond[side], play->mode->is_tiled ? NULL : sim_type(sim, actor)->name);
    }
    const struct captions *captions = &play->viewport.captions;
    for (size_t i = 0; i < captions->count; i++) {
        enum side side = side_of(play, captions->items[i].subject);
        if (captions->items[i].kind == CAPTION_EXIT && side != SIDE_COUNT)
            beyond[side].exit = &captions->items[i];
    }
}

struct arrow {
    const char *glyph;
    struct point at;   /* in cells; a label is moved in from there until it fits */
    struct point step; /* along the edge */
    bool shown;        /* even with nothing to tell of, since the level goes on */
};

static void paint_arrow(const struct play *play, struct cells *cells, const struct arrow *arrow,
                        struct pen pen, const char *words)
{
    char text[64] = "";
    if (arrow->at.x == viewport_area(play).width)
        text_append(text, sizeof text, "%s%s", words, arrow->glyph);
    else
        text_append(text, sizeof text, "%s%s", arrow->glyph, words);
    label_paint(play, cells, arrow->at, arrow->step, pen, text);
}

/* "2", or "1 cat" and "2 cats". At the right the number comes last, to be beside the arrow. */
static void tally_format(struct tally tally, enum side side, char *text, size_t size)
{
    if (!tally.name) {
        text_append(text, size, "%d", tally.count);
        return;
    }
    const char *ending = tally.count == 1 || text_ends_with(tally.name, "s") ? "" : "s";
    if (side == SIDE_RIGHT)
        text_append(text, size, "%s%s %d", tally.name, ending, tally.count);
    else
        text_append(text, size, "%d %s%s", tally.count, tally.name, ending);
}

/* It is in line with the exit. */
static void paint_exit_arrow(const struct play *play, struct cells *cells, struct arrow arrow,
                             const struct caption *exit)
{
    struct point at = camera_to_canvas(&play->camera, box_middle(exit->subject));
    if (arrow.step.x != 0)
        arrow.at.x = clamp32(at.x, 1, viewport_area(play).width - 1);
    else
        arrow.at.y = viewport_area(play).top + floor_div(at.y, 2);
    paint_arrow(play, cells, &arrow, PEN_EXIT, "EXIT");
}

static void paint_side(const struct play *play, struct cells *cells, enum side side,
                       const struct arrow *arrow, const struct beyond *beyond)
{
    if (beyond->exit)
        paint_exit_arrow(play, cells, *arrow, beyond->exit);
    for (size_t i = 0; i < MOST_KINDS && beyond->actors[i].count > 0; i++) {
        char words[48] = "";
        tally_format(beyond->actors[i], side, words, sizeof words);
        paint_arrow(play, cells, arrow, PEN_KEY, words);
    }
    if (arrow->shown && !beyond->exit && beyond->actors[0].count == 0)
        paint_arrow(play, cells, arrow, PEN_KEY, "");
}

static void paint_arrows(const struct play *play, struct cells *cells)
{
    enum { COLUMNS_APART = 12 };
    struct box area = viewport_area(play);
    struct box seen = camera_seen(&play->camera);
    struct extent world = play->camera.world;
    struct point middle = box_middle(area);
    const struct point up = {0, -1};
    const struct point across = {COLUMNS_APART, 0};
    TABLE_BEGIN(arrows);
    const struct arrow arrows[] = {
        [ROW(SIDE_LEFT)] = {"◂", {0, middle.y}, up, seen.left > 0},
        [ROW(SIDE_RIGHT)] = {"▸", {area.width, middle.y}, up, seen.left + seen.width < world.width},
        [ROW(SIDE_TOP)] = {"▴", {middle.x, area.top}, across, seen.top > 0},
        [ROW(SIDE_BOTTOM)] = {"▾",
                              {middle.x, area.top + area.height},
                              across,
                              seen.top + seen.height < world.height},
    };
    TABLE_END(arrows, SIDE_COUNT);
    struct beyond beyond[SIDE_COUNT] = {0};
    look_beyond(play, beyond);
    for (enum side side = 0; side < SIDE_COUNT; side++)
        paint_side(play, cells, side, &arrows[side], &beyond[side]);
}

/* They lie along the picture's last row, where they hide only earth. */
static void paint_charted_side(const struct play *play, struct cells *cells,
                               const struct landmarks *chart, enum side side)
{
    struct beyond beyond = {0};
    for (int32_t i = 0; i < chart->count; i++)
        if (chart->items[i].name && side_of(play, box_around(chart->items[i].at, 0, 0)) == side)
            count_actor(&beyond, chart->items[i].name);
    struct box area = viewport_area(play);
    const struct arrow arrow = {side == SIDE_LEFT ? "◂" : "▸",
                                {side == SIDE_LEFT ? 0 : area.width, area.top + area.height - 1},
                                .step = {0, -1}};
    paint_side(play, cells, side, &arrow, &beyond);
}

static void paint_chart(const struct play *play, struct cells *cells)
{
    struct landmarks chart = {0};
    viewport_brief(play).chart(play->controls, &chart);
    for (int32_t i = chart.count; i-- > 0;)
        mark(play, cells, chart.items[i].at, chart.items[i].glyph, chart.items[i].colour);
    paint_charted_side(play, cells, &chart, SIDE_LEFT);
    paint_charted_side(play, cells, &chart, SIDE_RIGHT);
}

void overview_paint(const struct play *play, struct cells *cells)
{
    paint_track(play, cells);
    if (viewport_brief(play).chart) {
        paint_chart(play, cells);
        return;
    }
    mark_family(play, cells, FAMILY_OBJECT, L'▪', COLOUR_COOL);
    mark_family(play, cells, FAMILY_ACTOR, L'•', COLOUR_GOLD);
    paint_arrows(play, cells);
}

bool overview_mouse(struct play *play, const struct input_event *event)
{
    struct camera *camera = &play->camera;
    struct box track = track_of(play);
    bool held = event->kind == INPUT_MOUSE_PRESS || event->kind == INPUT_MOUSE_DRAG;
    if (!held || !play->mode->has_cursor || camera_shows_all(camera) ||
        !box_contains(track, event->cell))
        return false;
    int32_t middle = scaled(event->cell.x, covered_width(play), track.width) / camera->zoom;
    camera_pan(camera, (struct point){middle - camera->view.width / 2 - camera->origin.x, 0});
    play->viewport.mouse_leads = true;
    play->viewport.mouse.cell = event->cell;
    following_note_mouse(play);
    return true;
}
