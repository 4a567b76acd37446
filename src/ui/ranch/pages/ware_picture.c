#include "ui/ranch/pages/ware_picture.h"

#include "base/array.h"
#include "ui/ranch/portrait.h"
#include "view/field/kind_art.h"
#include "worlds/field/physics/object.h"

/* In world pixels. */
enum { TREE_SCENE_HEIGHT = 44, TOOL_SCENE_HEIGHT = 20, SCENE_MIDDLE = 400 };

static void draw_object(const struct painter *painter, const struct field *field,
                        const struct object *object)
{
    kind_arts[object_kind(object)].object.draw(painter, field, object);
}

static void draw_tree(const struct painter *painter, const struct field *field,
                      enum fruit_kind kind, struct point feet)
{
    static const struct point crop[] = {{-9, -22}, {8, -21}, {0, -30}};
    struct object tree = object_make(KIND_TREE, feet, RIGHT);
    tree.tree.kind = kind;
    draw_object(painter, field, &tree);
    for (size_t i = 0; i < COUNT_OF(crop); i++)
        paint_sprite(painter, fruit_names[kind],
                     (struct point){feet.x + crop[i].x, feet.y + crop[i].y},
                     (struct sprite_style){0});
}

static void draw_shells(struct canvas *canvas, struct point feet)
{
    for (int32_t x = feet.x - 7; x < feet.x + 7; x += 5) {
        canvas_fill(canvas, (struct box){x, feet.y - 8, 3, 7}, CUBE(4, 0, 0));
        canvas_fill(canvas, (struct box){x, feet.y - 8, 1, 7}, CUBE(5, 1, 1));
        canvas_fill(canvas, (struct box){x, feet.y - 1, 3, 2}, CUBE(5, 4, 1));
    }
}

static void draw_ware(const struct painter *painter, const struct field *field, enum ware ware,
                      struct point feet)
{
    if (ware == ware_of_tool(TOOL_SHOTGUN)) {
        draw_shells(painter->canvas, camera_feet_to_canvas(painter->camera, feet));
    } else if (ware_is_tool(ware)) {
        struct object tool = object_make(tool_kind(ware_tool(ware)), feet, RIGHT);
        draw_object(painter, field, &tool);
    } else if (ware != WARE_LAND) {
        draw_tree(painter, field, ware_fruit(ware), feet);
    }
}

/* The wild one that comes with the next plot stands for it. */
static bool paint_stray(const struct desk *desk, struct cells *cells, struct box box)
{
    const struct field_level *level = desk->field->level;
    int32_t plot = desk->field->home->plots;
    int32_t stray = plot < level->home.plot_count ? level->home.plots[plot].stray : NO_VARIANT;
    if (stray == NO_VARIANT)
        return false;
    struct portrait portrait = {&level->variants.items[stray], FEELING_FULL, 1, desk->since,
                                .is_silhouette = !field_has_hatched(desk->field, stray)};
    portrait_paint(&portrait, desk->screen.app, cells, box);
    return true;
}

void ware_picture_paint(const struct desk *desk, enum ware ware, struct cells *cells,
                        struct box box)
{
    if (box_is_empty(box) || (ware == WARE_LAND && paint_stray(desk, cells, box)))
        return;
    int32_t wanted = !ware_is_tool(ware) ? TREE_SCENE_HEIGHT : TOOL_SCENE_HEIGHT;
    int32_t pixels = 2 * box.height;
    int32_t magnification = max32(1, pixels / wanted);
    int32_t zoom = clamp32(ceiling_div(wanted, pixels + 2), ZOOM_CLOSEST, ZOOM_FURTHEST);
    struct canvas scene = {0};
    canvas_resize(&scene, ceiling_div(box.width, magnification),
                  ceiling_div(pixels, magnification));
    int32_t ground = scene.height - 2;
    if (display_is_plain(cells->display))
        canvas_fill(&scene, canvas_bounds(&scene), CUBE(0, 0, 0));
    else
        portrait_draw_backdrop(&scene, ground);
    struct camera camera = {
        .zoom = zoom,
        .world = {2 * SCENE_MIDDLE, 2 * SCENE_MIDDLE},
        .view = {scene.width, scene.height},
        .origin = {SCENE_MIDDLE / zoom - scene.width / 2, SCENE_MIDDLE / zoom - ground - 1},
    };
    struct picture_options options = {.display = cells->display};
    struct painter painter = {&scene, desk->screen.app->art, &camera, &options};
    draw_ware(&painter, desk->field, ware, (struct point){SCENE_MIDDLE, SCENE_MIDDLE - 1});

    struct canvas picture = {0};
    canvas_resize(&picture, box.width, pixels);
    canvas_paste(&picture, (struct point){0, 0}, &scene, magnification);
    cells_picture(cells, (struct point){box.left, box.top}, &picture);
    canvas_free(&picture);
    canvas_free(&scene);
}
