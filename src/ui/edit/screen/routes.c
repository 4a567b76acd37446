#include "ui/edit/screen/routes.h"

#include <string.h>

#include "base/array.h"

/* A scene that puts an actor in its place. */
static bool is_jump(struct trail_step step)
{
    enum { LONGEST_FLIGHT = 24 };
    return taxi_distance(step.from, step.to) > LONGEST_FLIGHT;
}

/* The solution's route runs just above the other, so that both show where they are the same. */
static struct point pixel_of(const struct edit_view *view, enum live_run run, struct point unit)
{
    struct point middle = edit_view_middle(view, unit);
    return (struct point){middle.x, middle.y - (run == RUN_SOLUTION ? 1 : 0)};
}

static void draw_trails(const struct edit_view *view, const struct trails *trails,
                        enum live_run run, struct canvas *canvas)
{
    struct box near = box_grown(canvas_bounds(canvas), view->unit, view->unit);
    for (size_t i = 0; i < trails->step_count; i++) {
        struct trail_step step = trails->steps[i];
        struct point to = pixel_of(view, run, step.to);
        if (box_contains(near, to))
            canvas_line(canvas, is_jump(step) ? to : pixel_of(view, run, step.from), to,
                        route_colour(run));
    }
    for (size_t i = 0; i < trails->end_count; i++)
        if (trails->ends[i].has_moved)
            canvas_outline(canvas, box_around(pixel_of(view, run, trails->ends[i].at), 1, 1),
                           route_colour(run));
}

void routes_draw(const struct editor *editor, struct canvas *canvas)
{
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++)
        if (editor_trails(editor, run))
            draw_trails(&editor->view, editor_trails(editor, run), run, canvas);
}

enum { MOST_LABELS = 48, SHARING_DISTANCE = 12 };

/* Actors that end alike and near each other share one. */
struct label {
    enum live_run run;
    const char *word;
    int32_t count;
    struct point at; /* the cell of the end */
    struct box box;  /* once it is placed */
};

struct labels {
    struct label items[MOST_LABELS];
    int32_t count;
};

/* NULL if it needs none. */
static const char *word_for(const struct trail_end *end)
{
    if (end->fate == FATE_ESCAPES)
        return "escaped";
    if (end->is_off_level)
        return "fell off";
    if (end->fate == FATE_STAYS)
        return end->has_moved ? end->state : NULL;
    return strcmp(end->state, "drowning") == 0 ? "drowned" : "killed";
}

static void gather_labels(const struct edit_view *view, const struct trails *trails,
                          enum live_run run, struct labels *labels)
{
    for (size_t i = 0; i < trails->end_count; i++) {
        const struct trail_end *end = &trails->ends[i];
        struct label label = {run, end->was_seen ? word_for(end) : NULL, 1,
                              .at = box_middle(edit_view_cells(view, box_around(end->at, 0, 0)))};
        if (!label.word || !box_contains(box_grown(view->area, 1, 1), label.at))
            continue;
        struct label *same = labels->items;
        while (same < labels->items + labels->count &&
               (same->run != run || strcmp(same->word, label.word) != 0 ||
                taxi_distance(same->at, label.at) > SHARING_DISTANCE))
            same++;
        if (same < labels->items + labels->count)
            same->count++;
        else if (labels->count < MOST_LABELS)
            labels->items[labels->count++] = label;
    }
}

static bool is_taken(const struct labels *labels, struct box box)
{
    for (int32_t i = 0; i < labels->count; i++)
        if (boxes_touch(labels->items[i].box, box))
            return true;
    return false;
}

/* It goes under the end, where there is mostly ground or water, or else above it. */
static struct box place_label(const struct edit_view *view, const struct labels *labels,
                              struct point at, int32_t width)
{
    static const int32_t rows_away[] = {0, 1, 2, -4, -5};
    int32_t beneath = 2 + 3 / view->camera.zoom;
    struct box area = view->area;
    struct box box = {clamp32(at.x - width / 2, area.left, area.left + area.width - width), 0,
                      width, 1};
    for (size_t i = 0; i < COUNT_OF(rows_away); i++) {
        box.top = clamp32(at.y + rows_away[i] + (rows_away[i] < 0 ? 0 : beneath), area.top,
                          area.top + area.height - 1);
        if (!is_taken(labels, box))
            break;
    }
    return box;
}

void routes_annotate(const struct editor *editor, struct cells *cells)
{
    const struct edit_view *view = &editor->view;
    struct labels labels = {0};
    for (enum live_run run = 0; run < LIVE_RUN_COUNT; run++) {
        const struct trails *trails = editor_trails(editor, run);
        if (trails)
            gather_labels(view, trails, run, &labels);
    }
    for (struct label *label = labels.items; label < labels.items + labels.count; label++) {
        char text[64] = "";
        text_append(text, sizeof text, "%d %s", label->count, label->word);
        label->box = place_label(view, &labels, label->at, cells_text_width(text));
        cells_text(cells, (struct point){label->box.left, label->box.top}, label->box.width,
                   (struct pen){route_colour(label->run), COLOUR_PAGE, CELL_BOLD}, text);
    }
}
