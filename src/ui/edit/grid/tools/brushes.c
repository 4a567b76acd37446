#include "ui/edit/grid/tools/brushes.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/grid/shifting.h"
#include "formats/level_file.h"
#include "ui/app/chooser.h"
#include "view/grid/grid_geometry.h"
#include "view/picture.h"

void brushes_start(struct editor *editor)
{
    /* A world has the first nine that it knows. */
    static const char *const commonest[] = {
        "wall", "floor", "water",           "egg",          "ic_chip",   "gate", "socket", "exit",
        "ice",  "block", "dirt_block down", "keeper right", "chip down", NULL};
    struct grid_tools *tools = grid_tools(editor);
    edited_kit(editor)->list_brushes(&tools->palette);
    int32_t count = 0;
    for (const char *const *name = commonest; *name; name++)
        for (size_t i = 0; i < tools->palette.count && count < RECENT_BRUSHES; i++) {
            const struct grid_brush *brush = &tools->palette.items[i].brush;
            if (strcmp(kit_words(edited_kit(editor), &brush->square).text, *name) == 0)
                tools->recents[count++].brush = *brush;
        }
    grid_take_brush(editor, tools->recents[0].brush);
}

struct square_words brush_about(const struct grid_look *look, const struct grid_brush *brush)
{
    struct thing_about about = look->about(brush);
    struct square_words words = {""};
    if (about.name)
        text_append(words.text, sizeof words.text, "%s: %s.", about.name, about.note);
    return words;
}

/* A small level of its own, so that it looks just as it will. Its player is out of sight. */
static struct level *make_sample(const struct grid_kit *kit, const struct grid_brush *brush,
                                 struct point at)
{
    char *text = must(path_format("[level]\nkind = %s\n", kit->world->name));
    struct plan *plan = plan_read(kit, text);
    plan_resize(plan, (struct box){0, 0, 2 * at.x + 1, 2 * at.y + 1});
    plan_start_at(plan, (struct point){0, 0});
    plan_put(plan, at, &brush->square);
    plan_write(plan, &text);
    plan_free(plan);
    struct problems ignored = {0};
    struct level *level = level_parse("sample", text, strlen(text), &ignored);
    problems_clear(&ignored);
    free(text);
    return level;
}

static void paint_sample(void *context, int32_t index, struct cells *cells, struct box box)
{
    const struct editor *editor = context;
    const struct point at = {3, 3};
    struct level *level =
        make_sample(edited_kit(editor), &grid_tools(editor)->palette.items[index].brush, at);
    struct sim *sim = must(sim_start(must(level)));
    struct extent size = {box.width, 2 * box.height};
    struct camera camera =
        camera_make(picture_extent(sim), size, size.height < GRID_CELL_PIXELS ? 2 : 1);
    struct picture_options options = {.display = cells->display, .shows_secrets = true};
    struct canvas canvas = {0};
    picture_draw(&(struct painter){&canvas, editor->screen.app->art, &camera, &options}, sim);
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
    sim_free(sim);
    level_free(level);
}

static void take_listed(void *editor, int32_t index)
{
    grid_take_brush(editor, grid_tools(editor)->palette.items[index].brush);
}

/* An actor goes by its name alone, since it is turned afterward. */
static struct square_words listed_name(const struct grid_kit *kit, const struct grid_brush *brush)
{
    struct square_words words = kit_words(kit, &brush->square);
    char facing[16];
    snprintf(facing, sizeof facing, " %s", direction_names[brush->square.pieces[0].facing]);
    char *found = brush->layer == LAYER_ACTOR ? strstr(words.text, facing) : NULL;
    if (found)
        *found = '\0';
    return words;
}

void brushes_open(struct editor *editor)
{
    const struct grid_tools *tools = grid_tools(editor);
    struct chooser chooser = {"Paint with", .pick = take_listed, paint_sample, editor};
    for (int32_t variants = 0; variants < 2; variants++)
        for (size_t i = 0; i < tools->palette.count; i++) {
            const struct listed_brush *item = &tools->palette.items[i];
            if (brushes_same(&item->brush, &tools->brush))
                chooser.first_value = (int32_t)i;
            if (item->is_variant == variants)
                chooser_add(&chooser, listed_name(edited_kit(editor), &item->brush).text,
                            brush_about(tools->look, &item->brush).text, (int32_t)i);
        }
    chooser_open(editor->screen.app, &chooser);
}

void brush_pick(struct editor *editor)
{
    const struct square *square = &grid_cell(editor)->square;
    const struct grid_brush *held = &grid_tools(editor)->brush;
    enum square_layer top = square_layer_from(square, LAYER_CANOPY);
    struct grid_brush again = brush_from(square, held->layer);
    /* Floor is so often the brush already that it says nothing of the last pick. */
    bool goes_deeper = top < LAYER_TERRAIN && held->layer < LAYER_WHOLE &&
                       !square_is_bare(&held->square) && brushes_same(held, &again);
    struct grid_brush brush =
        brush_from(square, goes_deeper ? square_layer_from(square, held->layer + 1) : top);
    if (goes_deeper && square_is_bare(&brush.square))
        brush = brush_from(square, squares_same(square, &held->square) ? top : LAYER_WHOLE);
    grid_take_brush(editor, brush);
}

bool brush_change(struct editor *editor, square_change *change)
{
    struct grid_tools *tools = grid_tools(editor);
    struct grid_brush brush = tools->brush;
    if (!kit_change_top(edited_kit(editor), &brush.square, change))
        return false;
    for (int32_t i = 0; i < RECENT_BRUSHES; i++)
        if (brushes_same(&tools->recents[i].brush, &tools->brush))
            tools->recents[i].used_at = -1;
    grid_take_brush(editor, brush);
    for (int32_t i = 0; i < RECENT_BRUSHES; i++)
        tools->recents[i].used_at = max32(0, tools->recents[i].used_at);
    return true;
}
