#include "ui/edit/field/field_commands.h"

#include <stdlib.h>

#include "edit/field/reshaping.h"
#include "ui/app/chooser.h"
#include "ui/edit/field/gestures.h"
#include "ui/edit/field/palette.h"
#include "ui/edit/field/picking.h"
#include "ui/edit/field/scene_forms.h"
#include "ui/edit/field/thing_form.h"
#include "worlds/field/level/facing.h"

static enum field_gesture gesture_of(const struct editor *editor)
{
    return field_tools(editor)->gesture;
}

static bool is_aiming(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_AIM;
}

static bool is_tracing(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_TRACE;
}

static bool is_carrying(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_PLACE || gesture_of(editor) == GESTURE_MOVE;
}

static bool is_reshaping(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_RESHAPE;
}

static bool is_sizing(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_SPAN || is_reshaping(editor);
}

static bool can_repeat(const struct editor *editor)
{
    return gesture_of(editor) == GESTURE_NONE && field_tools(editor)->stencil.key[0];
}

static bool is_idle_on(const struct editor *editor, struct thing *thing)
{
    return gesture_of(editor) == GESTURE_NONE && chosen_thing(editor, thing);
}

static bool has_choice(const struct editor *editor)
{
    struct thing thing;
    return is_idle_on(editor, &thing);
}

static bool has_shape(const struct editor *editor)
{
    struct thing thing;
    return is_idle_on(editor, &thing) && thing.type.form != THING_SPOT;
}

static bool has_area(const struct editor *editor)
{
    struct thing thing;
    return is_idle_on(editor, &thing) && thing.type.class == CLASS_AREA;
}

static bool has_points(const struct editor *editor)
{
    struct thing thing;
    return (gesture_of(editor) == GESTURE_NONE || is_reshaping(editor)) &&
           chosen_thing(editor, &thing) &&
           (thing.type.form == THING_LINE || thing.type.form == THING_POLYGON);
}

static bool holds_point(const struct editor *editor)
{
    return is_reshaping(editor) && has_points(editor);
}

/* Its other words can change while it is carried, too. */
static bool is_in_hand(const struct editor *editor, struct thing *thing)
{
    return (gesture_of(editor) == GESTURE_NONE || is_carrying(editor)) &&
           chosen_thing(editor, thing);
}

static bool can_flip(const struct editor *editor)
{
    struct thing thing;
    if (!is_in_hand(editor, &thing) || thing.type.class == CLASS_IMAGE)
        return false;
    return thing.type.form != THING_BOX ||
           (thing.type.class == CLASS_SHAPE && thing.type.landform == LANDFORM_SLOPE);
}

static bool can_stand(const struct editor *editor)
{
    struct thing thing;
    return is_in_hand(editor, &thing) && thing.type.class >= CLASS_PROP;
}

static bool has_flavour(const struct editor *editor)
{
    struct thing thing;
    return is_in_hand(editor, &thing) && thing_has_flavour(&thing);
}

/* An edit of its own, or else part of the gesture that is under way. */
static void conclude(struct editor *editor, const char *verb, const struct thing *thing)
{
    if (gesture_of(editor) == GESTURE_NONE)
        editor_commit(editor, "%s the %s", verb, thing_name(*editor_text(editor), thing).text);
    else
        gesture_take_up_again(editor);
}

static void add_again(struct editor *editor)
{
    struct stencil stencil = field_tools(editor)->stencil;
    if (stencil.type.class == CLASS_AREA)
        scene_ask_for_file(editor, stencil.key);
    else
        gesture_add(editor, &stencil);
}

static void end_trace(struct editor *editor)
{
    gesture_stop(editor, true);
}

static void next_handle(struct editor *editor)
{
    gesture_change_handle(editor, 1);
}

static void previous_handle(struct editor *editor)
{
    gesture_change_handle(editor, -1);
}

static void remove_point(struct editor *editor)
{
    struct thing thing;
    if (!chosen_thing(editor, &thing))
        return;
    if (thing.point_count == thing_fewest_points(thing.type.form)) {
        editor_say(editor, NEWS_BAD, "It needs at least %d points.", thing.point_count);
        return;
    }
    thing_remove_point(&thing, is_reshaping(editor) ? field_tools(editor)->handle
                                                    : thing_nearest_handle(&thing, editor->cursor));
    thing_write(editor_text(editor), &thing);
    conclude(editor, "reshape", &thing);
}

static void remove_thing(struct editor *editor)
{
    struct thing thing;
    if (!chosen_thing(editor, &thing))
        return;
    struct short_text name = thing_name(*editor_text(editor), &thing);
    source_remove(editor_text(editor), thing.line);
    editor_commit(editor, "delete the %s", name.text);
    field_tools(editor)->chosen = 0;
}

static void flip(struct editor *editor)
{
    struct thing thing;
    if (!chosen_thing(editor, &thing))
        return;
    char **text = editor_text(editor);
    if (thing.type.form == THING_LINE || thing.type.form == THING_POLYGON) {
        thing_mirror(&thing);
        thing_write(text, &thing);
    } else {
        bool faces_left = thing_find_word(*text, &thing, (const char *const[]){"left", NULL}) >= 0;
        thing_set_word(text, &thing, facing_names, faces_left ? "right" : "left");
    }
    conclude(editor, "flip", &thing);
}

static void change_flavour(struct editor *editor)
{
    struct thing thing;
    if (!chosen_thing(editor, &thing))
        return;
    thing_change_flavour(editor, &thing);
    conclude(editor, "change", &thing);
}

/* Out of the ground if it is buried, and otherwise down to it. */
static void drop(struct editor *editor)
{
    const struct landscape *landscape = &edited_field(editor)->landscape;
    struct thing thing;
    int32_t row;
    if (!chosen_thing(editor, &thing))
        return;
    struct point at = thing.points[0];
    bool is_buried = landscape_is_solid(landscape, at);
    if (!ground_near(landscape, at, is_buried ? landscape->height : 0,
                     is_buried ? 0 : landscape->height, &row)) {
        editor_say(editor, NEWS_BAD, "There is no ground for it to stand on there.");
        return;
    }
    thing.points[0].y = row;
    thing_write(editor_text(editor), &thing);
    editor->cursor = thing.points[0];
    conclude(editor, "drop", &thing);
}

static void reorder(struct editor *editor, int32_t way)
{
    struct thing thing;
    if (!chosen_thing(editor, &thing))
        return;
    int32_t other = thing_neighbour(*editor_text(editor), &thing, way);
    if (!other) {
        editor_say(editor, NEWS_PLAIN, "It is already the %s.",
                   way > 0 ? "last, and so in front" : "first, and so at the back");
        return;
    }
    source_swap(editor_text(editor), thing.line, other);
    thing.line = field_tools(editor)->chosen = other;
    conclude(editor, "reorder", &thing);
}

static void bring_forward(struct editor *editor)
{
    reorder(editor, 1);
}

static void send_back(struct editor *editor)
{
    reorder(editor, -1);
}

static void choose_next(struct editor *editor)
{
    pick_line(editor, pick_next(editor, 1));
}

static void choose_previous(struct editor *editor)
{
    pick_line(editor, pick_next(editor, -1));
}

static void choose_behind(struct editor *editor)
{
    field_tools(editor)->chosen = pick_at_cursor(editor, field_tools(editor)->chosen);
}

static void choose_found(void *editor, int32_t line)
{
    pick_line(editor, line);
}

static void find(struct editor *editor)
{
    struct chooser chooser = {"Find", .first_value = field_tools(editor)->chosen,
                              .pick = choose_found, .context = editor};
    struct thing thing;
    for (struct source_entry entry = source_entries(*editor_text(editor));
         source_entry_next(&entry);) {
        char *value = span_copy_plainly(entry.line.value);
        if (thing_read(&entry, &thing))
            chooser_add(&chooser, thing.key, value, thing.line);
        free(value);
    }
    chooser_open(editor->screen.app, &chooser);
}

static void open_scene(struct editor *editor)
{
    scene_open_form(editor, field_tools(editor)->chosen);
}

const struct edit_command field_commands[] = {
    {PRESS_ENTER, 0, "start here", NULL, gesture_go_on, is_aiming, true},
    {PRESS_ENTER, 0, "add a point", NULL, gesture_go_on, is_tracing, true},
    {PRESS_ESCAPE, 0, "finish", NULL, end_trace, is_tracing, true},
    {PRESS_BACKSPACE, 0, "take one back", NULL, gesture_take_back_point, is_tracing, true},
    {PRESS_ENTER, 0, "put down", NULL, gesture_go_on, is_carrying, true},
    {PRESS_ENTER, 0, "done", NULL, gesture_go_on, is_sizing, true},
    {PRESS_TAB, 0, "next corner", NULL, next_handle, is_reshaping, true},
    {PRESS_SHIFT_TAB, 0, "last corner", NULL, previous_handle, is_reshaping, false},
    {'i', 0, "add a point", NULL, gesture_insert_point, holds_point, true},
    {'x', PRESS_DELETE, "remove it", NULL, remove_point, holds_point, true},

    {'a', 0, "add", "Add a shape, prop or object", field_palette_open, NULL, true},
    {'A', 0, "add again", "Add another like the last", add_again, can_repeat, false},
    {PRESS_ENTER, 'm', "move", "Move the chosen thing", gesture_move, has_choice, true},
    {'S', 0, "scene", "Open its scene", open_scene, has_area, true},
    {'s', 0, "reshape", "Reshape it", gesture_reshape, has_shape, true},
    {'e', 0, "details", "Its figures and details", thing_form_open, has_choice, true},
    {'c', 0, "copy", "Copy it", gesture_copy, has_choice, true},
    {'x', PRESS_DELETE, "delete", "Delete it", remove_thing, has_choice, true},
    {'f', 0, "flip", "Flip it", flip, can_flip, true},
    {'v', 0, "drop", "Drop it to the ground", drop, can_stand, true},
    {'w', 0, "material", "Next material, fruit or breed", change_flavour, has_flavour, true},
    {']', 0, "forward", "Draw it later: in front", bring_forward, has_choice, false},
    {'[', 0, "back", "Draw it earlier: behind", send_back, has_choice, false},
    {'i', 0, "add a point", "Give it a point here", gesture_insert_point, has_points, false},
    {'X', 0, "remove a point", "Remove its nearest point", remove_point, has_points, false},
    {PRESS_TAB, 0, "next", "Choose the next thing", choose_next, NULL, true},
    {PRESS_SHIFT_TAB, 0, "previous", NULL, choose_previous, NULL, false},
    {'b', 0, "behind", "Choose the one behind it", choose_behind, has_choice, false},
    {'/', 0, "find", "Choose from a list of all", find, NULL, false},
    {0},
};
