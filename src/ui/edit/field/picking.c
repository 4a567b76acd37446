#include "ui/edit/field/picking.h"

#include "edit/text/value.h"
#include "view/field/prop_box.h"
#include "worlds/field/state/field_type.h"

/* For what has a mistake, and so is not in the level to be measured. */
enum { UNKNOWN_SIZE = 9 };

static struct box prop_bounds(const struct editor *editor, const struct thing *thing)
{
    const struct field_level *level = edited_field(editor);
    for (size_t i = 0; i < level->prop_count; i++) {
        struct prop prop = level->props[i];
        prop.at = thing->points[0];
        if (prop.line == thing->line)
            return prop_box(editor->screen.app->art, &prop);
    }
    return box_standing(thing->points[0], UNKNOWN_SIZE, UNKNOWN_SIZE);
}

static struct box image_bounds(const struct editor *editor, const struct thing *thing)
{
    const struct field_level *level = edited_field(editor);
    struct box box = {thing->points[0].x, thing->points[0].y, UNKNOWN_SIZE, UNKNOWN_SIZE};
    for (size_t i = 0; i < level->image_count; i++)
        if (level->images[i].line == thing->line)
            return (struct box){box.left, box.top, level->images[i].width, level->images[i].height};
    return box;
}

struct box thing_bounds(const struct editor *editor, const struct thing *thing)
{
    switch (thing->type.class) {
    case CLASS_OBJECT: {
        const struct field_type *type = field_type(thing->type.kind);
        return box_standing(thing->points[0], type->width, type->height);
    }
    case CLASS_PROP:
        return prop_bounds(editor, thing);
    case CLASS_IMAGE:
        return image_bounds(editor, thing);
    case CLASS_SHAPE:
    case CLASS_AREA:
        break;
    }
    return thing_extent(thing);
}

/* A cell of the screen, which is as finely as a mouse can point. */
static struct box cursor_pixels(const struct editor *editor)
{
    int32_t zoom = max32(1, editor->view.camera.zoom);
    const struct level *level = editor_level(editor);
    return (struct box){min32(editor->cursor.x, level->width - 1),
                        min32(editor->cursor.y, level->height - 1), zoom,
                        editor->view.follows_cursor ? zoom : 2 * zoom};
}

/* The higher, the further in front; 0 if it is not under the cursor. */
static int64_t depth_at_cursor(const struct editor *editor, const struct source_entry *entry)
{
    struct thing thing;
    if (!thing_read(entry, &thing))
        return 0;
    struct box pixels = cursor_pixels(editor);
    enum thing_class class = thing.type.class;
    if (class == CLASS_SHAPE ? !thing_shape_touches(entry, &thing, pixels)
                             : !boxes_touch(thing_bounds(editor, &thing), pixels))
        return 0;
    /* Images and solid shapes are drawn over each other in order, and all over the backdrop. */
    bool is_backdrop = class == CLASS_SHAPE &&
                       value_find_word(&entry->line, 0, (const char *const[]){"back", NULL}) >= 0;
    int64_t layer = is_backdrop ? 0 : max32(CLASS_IMAGE, (int32_t) class);
    return layer * INT32_MAX + thing.line;
}

static int64_t depth_of_line(const struct editor *editor, int32_t line)
{
    for (struct source_entry entry = source_entries(*editor_text(editor));
         line && source_entry_next(&entry);)
        if (entry.line.number == line)
            return depth_at_cursor(editor, &entry);
    return 0;
}

bool is_at_cursor(const struct editor *editor, int32_t line)
{
    return depth_of_line(editor, line) > 0;
}

int32_t pick_at_cursor(const struct editor *editor, int32_t behind)
{
    int64_t limit = depth_of_line(editor, behind);
    int64_t foremost = 0, next = 0;
    for (struct source_entry entry = source_entries(*editor_text(editor));
         source_entry_next(&entry);) {
        int64_t depth = depth_at_cursor(editor, &entry);
        foremost = depth > foremost ? depth : foremost;
        next = depth < limit && depth > next ? depth : next;
    }
    return (int32_t)((next ? next : foremost) % INT32_MAX);
}

int32_t pick_next(const struct editor *editor, int32_t way)
{
    int32_t chosen = field_tools(editor)->chosen;
    int32_t first = 0, last = 0, before = 0, after = 0;
    struct thing thing;
    for (struct source_entry entry = source_entries(*editor_text(editor));
         source_entry_next(&entry);) {
        if (!thing_read(&entry, &thing))
            continue;
        last = thing.line;
        first = first ? first : last;
        before = last < chosen ? last : before;
        after = last > chosen && !after ? last : after;
    }
    if (way > 0)
        return after ? after : first;
    return before ? before : last;
}

void pick_line(struct editor *editor, int32_t line)
{
    struct thing thing;
    if (!thing_at_line(*editor_text(editor), line, &thing))
        return;
    struct point at = thing.points[thing.type.form == THING_LINE ? thing.point_count / 2 : 0];
    if (thing.type.form == THING_BOX || thing.type.form == THING_POLYGON)
        at = box_middle(thing_extent(&thing));
    editor_move_cursor(editor, at, false);
    field_tools(editor)->chosen = line;
}
