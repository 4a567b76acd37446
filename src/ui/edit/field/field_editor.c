#include "ui/edit/field/field_editor.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/must.h"
#include "edit/field/reshaping.h"
#include "ui/edit/field/field_commands.h"
#include "ui/edit/field/gestures.h"
#include "ui/edit/field/level_forms.h"
#include "ui/edit/field/picking.h"
#include "ui/edit/field/scene_forms.h"
#include "ui/edit/forms/text_pages.h"
#include "view/field/dotted.h"
#include "view/field/overlay.h"
#include "worlds/field/field_world.h"

static void *start(struct editor *editor)
{
    const struct level *level = editor_level(editor);
    if (level)
        editor->cursor = (struct point){level->width / 2, level->height / 2};
    return must_allocate(1, sizeof(struct field_tools));
}

static void free_tools(void *tools)
{
    free(((struct field_tools *)tools)->palette);
    free(tools);
}

static bool is_busy(const struct editor *editor)
{
    return field_tools(editor)->gesture != GESTURE_NONE;
}

static uint64_t hash_of(const struct ini_line *line)
{
    return hash_bytes(HASH_START, (const uint8_t *)line->whole.start, line->whole.length);
}

static void note_choice(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    struct ini_line line = source_line(*editor_text(editor), tools->chosen);
    tools->chosen_hash = line.kind == INI_PAIR ? hash_of(&line) : 0;
    tools->chosen_from = editor->cursor;
    tools->line_count = source_line_count(*editor_text(editor));
}

/* The nearest line that reads as the chosen one did, or 0. */
static int32_t find_choice_again(const struct editor *editor)
{
    const struct field_tools *tools = field_tools(editor);
    bool may_have_moved = source_line_count(*editor_text(editor)) != tools->line_count;
    int32_t found = 0;
    for (struct ini_line line = ini_lines(*editor_text(editor)); ini_line_next(&line);)
        if (hash_of(&line) == tools->chosen_hash &&
            (may_have_moved || line.number == tools->chosen) &&
            (!found || abs32(line.number - tools->chosen) < abs32(found - tools->chosen)))
            found = line.number;
    return found;
}

/* Lines may have come or gone. Undo also takes the cursor to what it has changed. */
static void after_jump(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    int32_t found = points_same(editor->cursor, tools->chosen_from) ? find_choice_again(editor) : 0;
    if (!editor_level(editor))
        tools->chosen = 0;
    else if (found)
        tools->chosen = found;
    else if (!editor->forms_open && !is_at_cursor(editor, tools->chosen))
        tools->chosen = pick_at_cursor(editor, 0);
    note_choice(editor);
}

static bool right_click(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    if (is_busy(editor)) {
        gesture_stop(editor, tools->gesture == GESTURE_TRACE);
        return true;
    }
    int32_t there = pick_at_cursor(editor, 0);
    if (there && !is_at_cursor(editor, tools->chosen))
        tools->chosen = there;
    return false;
}

static int32_t chosen_line(const struct editor *editor)
{
    return field_tools(editor)->chosen;
}

/* A point on the level's far edge is drawn just inside it. */
static struct point pixel_of(const struct editor *editor, struct point point)
{
    const struct level *level = editor_level(editor);
    return edit_view_middle(&editor->view, (struct point){point.x - (point.x == level->width),
                                                          point.y - (point.y == level->height)});
}

static void draw_handles(const struct editor *editor, const struct thing *thing,
                         struct canvas *canvas)
{
    const struct field_tools *tools = field_tools(editor);
    int32_t count = thing_handle_count(thing);
    for (int32_t i = thing->type.form == THING_LINE; i < count && thing->type.form != THING_BOX;
         i++)
        dotted_line(canvas, pixel_of(editor, thing->points[wrapped(i - 1, count)]),
                    pixel_of(editor, thing->points[i]));
    /* Rims would hide a thing that is small on the screen. */
    enum { SMALLEST_RIMMED = 12 };
    struct box seen = edit_view_pixels(&editor->view, thing_bounds(editor, thing));
    bool has_rims = max32(seen.width, seen.height) >= SMALLEST_RIMMED;
    for (int32_t i = 0;
         i < count && tools->gesture != GESTURE_MOVE && tools->gesture != GESTURE_PLACE; i++) {
        struct point at = pixel_of(editor, thing_handle(thing, i));
        if (has_rims)
            canvas_outline(canvas, box_around(at, 1, 1), CUBE(0, 0, 0));
        canvas_put(canvas, at.x, at.y, COLOUR_GOLD);
    }
}

static void draw(struct editor *editor, const struct painter *painter)
{
    const struct field_level *level = edited_field(editor);
    for (int32_t i = 0; i < level->area_count; i++)
        canvas_outline(painter->canvas, edit_view_pixels(&editor->view, level->areas[i].box),
                       CUBE(3, 1, 5));
    struct thing thing;
    if (chosen_thing(editor, &thing)) {
        int32_t margin = thing.type.form == THING_SPOT ? painter->camera->zoom : 0;
        if (thing.type.form == THING_SPOT || thing.type.form == THING_BOX)
            dotted_box(painter, box_grown(thing_bounds(editor, &thing), margin, margin));
        draw_handles(editor, &thing, painter->canvas);
    }
    enum field_gesture gesture = field_tools(editor)->gesture;
    /* What is carried is its own cursor. */
    if (gesture != GESTURE_PLACE && gesture != GESTURE_MOVE)
        overlay_cursor(painter, CURSOR_PLAIN,
                       (struct point){min32(editor->cursor.x, level->level.width - 1),
                                      min32(editor->cursor.y, level->level.height - 1)});
}

static void describe(struct editor *editor, struct strip *strip)
{
    const struct field_tools *tools = field_tools(editor);
    struct ini_line line = source_line(*editor_text(editor), tools->chosen);
    if (tools->gesture == GESTURE_AIM) {
        strip_text(strip, PEN_COOL, "Go to the first %s of the %s",
                   tools->stencil.type.form == THING_BOX ? "corner" : "point", tools->stencil.key);
    } else if (line.kind == INI_PAIR) {
        char *key = span_copy_plainly(line.name), *value = span_copy_plainly(line.value);
        strip_right(strip, PEN_FAINT, " line %d ", line.number);
        int32_t from = strip->left;
        strip_text(strip, is_busy(editor) ? PEN_COOL : PEN_KEY, "%s ", key);
        strip_text(strip, PEN_TEXT, "= %s", value);
        strip_link(strip, from, 'e');
        free(key);
        free(value);
    } else {
        strip_text(strip, PEN_QUIET, "Nothing is chosen");
    }
}

const struct edit_mode field_edit_mode = {
    .world = &field_world,
    .help = "With the mouse, drag a thing to move it, or a gold point to reshape it. The right "
            "button gives a menu, or pans. The wheel zooms.",
    .commands = field_commands,
    .pages = (const struct form_page *const[]){&field_level_page, &stock_page, &tuning_page,
                                               &scenes_page, &text_page, &problems_page, NULL},
    .start = start,
    .free = free_tools,
    .is_busy = is_busy,
    .stop = gesture_stop,
    .after_input = note_choice,
    .after_jump = after_jump,
    .cursor_moved = gesture_follow_cursor,
    .mouse = gesture_mouse,
    .right_click = right_click,
    .draw = draw,
    .describe = describe,
    .chosen_line = chosen_line,
};
