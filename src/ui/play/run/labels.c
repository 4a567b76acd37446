#include "ui/play/run/labels.h"

#include "base/array.h"

static bool hides_actor(const struct play *play, struct box label)
{
    struct box canvas = {label.left, 2 * (label.top - viewport_area(play).top), label.width, 2};
    struct roster roster = play->level->world->roster(play_sim(play), FAMILY_ACTOR);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *actor = roster_at(roster, i);
        if (!actor->removed &&
            boxes_touch(canvas, camera_box_to_canvas(&play->camera, viewport_body(play, actor))))
            return true;
    }
    return false;
}

static bool hides_text(const struct cells *cells, struct box label)
{
    label = box_overlap(label, cells_bounds(cells));
    for (int32_t i = 0; i < label.width * label.height; i++)
        if (!(cells_at(cells, label.left + i, label.top)->pen.style & CELL_PIXELS))
            return true;
    return false;
}

static struct box kept_within(struct box area, struct point at, int32_t width)
{
    return (struct box){max32(area.left, min32(at.x, area.left + area.width - width)),
                        clamp32(at.y, area.top, area.top + area.height - 1), width, 1};
}

void label_paint(const struct play *play, struct cells *cells, struct point at, struct point step,
                 struct pen pen, const char *text)
{
    static const int32_t tries[] = {0, 1, 2, -1, -2, -3, 3, -4};
    struct box area = viewport_area(play);
    int32_t width = cells_text_width(text);
    struct box label = kept_within(area, at, width);
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct box moved = kept_within(
            area, (struct point){at.x + tries[i] * step.x, at.y + tries[i] * step.y}, width);
        if (!hides_text(cells, moved) && !hides_actor(play, moved)) {
            label = moved;
            break;
        }
    }
    cells_text(cells, (struct point){label.left, label.top}, width, pen, text);
}

static void paint_caption(const struct play *play, struct cells *cells,
                          const struct caption *caption)
{
    char text[16] = "";
    if (caption->kind == CAPTION_CROWD)
        text_append(text, sizeof text, "×%d", caption->count);
    else
        text_append(text, sizeof text, caption->kind == CAPTION_EGG ? "EGG" : "EXIT");
    struct box subject = camera_box_to_canvas(&play->camera, caption->subject);
    struct point at = {box_middle(subject).x - cells_text_width(text) / 2,
                       viewport_area(play).top + floor_div(subject.top, 2) - 1};
    label_paint(play, cells, at, (struct point){0, -1},
                caption->kind == CAPTION_CROWD ? PEN_KEY : PEN_EXIT, text);
}

void labels_paint_captions(const struct play *play, struct cells *cells)
{
    const struct captions *captions = &play->viewport.captions;
    for (size_t i = 0; i < captions->count; i++)
        if (box_contains(camera_seen(&play->camera), box_middle(captions->items[i].subject)))
            paint_caption(play, cells, &captions->items[i]);
}
