/* Every field of the selection and of the world. What the last move changed stands out. */
#include <stdio.h>
#include <string.h>

#include "ui/debugger/panes.h"
#include "view/anatomy.h"

enum { NARROWEST_COLUMN = 14, MOST_PARAMETERS = 48 };

/* Fields flow from left to right, each over as many columns as it needs. */
struct sheet {
    struct cells *cells; /* NULL while it is only measured */
    struct box box;
    int32_t columns;
    struct point next; /* a column and a row; rows above the box are negative */
};

struct pose_record {
    size_t count;
    struct {
        struct short_text name, value;
    } parameters[MOST_PARAMETERS];
};

static void end_row(struct sheet *sheet)
{
    sheet->next = (struct point){0, sheet->next.y + (sheet->next.x > 0)};
}

static void add_title(struct sheet *sheet, const char *title)
{
    end_row(sheet);
    struct strip strip = strip_in(sheet->cells, NULL, sheet->box, sheet->next.y++);
    if (sheet->cells && strip_room(&strip) > 0)
        strip_text(&strip, PEN_COOL, " %s", title);
}

static void add_field(struct sheet *sheet, const char *name, const char *value, bool changed)
{
    int32_t width = sheet->box.width / sheet->columns;
    int32_t needed = (int32_t)(strlen(name) + strlen(value)) + 3;
    int32_t span = min32(sheet->columns, ceiling_div(needed, width));
    if (sheet->next.x + span > sheet->columns)
        end_row(sheet);
    struct box cell = {sheet->box.left + sheet->next.x * width, sheet->box.top, span * width,
                       sheet->box.height};
    struct strip strip = strip_in(sheet->cells, NULL, cell, sheet->next.y);
    sheet->next.x += span;
    if (!sheet->cells || strip_room(&strip) == 0)
        return;
    strip_text(&strip, PEN_QUIET, " %s ", name);
    strip_text(&strip, changed ? PEN_CHOSEN : PEN_TEXT, "%s", value);
}

/* `earlier` may be NULL. */
static void add_record(struct sheet *sheet, const struct cursor *cursor,
                       const struct attribute *table, const void *record, const void *earlier)
{
    const struct sim *sim = cursor->now.sim;
    for (; table->name; table++) {
        bool changed = earlier && attribute_stored(table, sim, record) !=
                                      attribute_stored(table, cursor->before, earlier);
        add_field(sheet, table->name, value_format(attribute_value(table, sim, record)).text,
                  changed);
    }
}

static void note_parameter(void *context, const char *name, const char *value)
{
    struct pose_record *pose = context;
    if (pose->count == MOST_PARAMETERS)
        return;
    snprintf(pose->parameters[pose->count].name.text, sizeof(struct short_text), "%s", name);
    snprintf(pose->parameters[pose->count++].value.text, sizeof(struct short_text), "%s", value);
}

static void add_pose(struct sheet *sheet, const struct desk *desk, const struct entity *entity,
                     const struct entity *earlier)
{
    const struct cursor *cursor = &desk->debugger->cursor;
    struct pose_record pose;
    struct pose_record before;
    pose.count = before.count = 0;
    picture_anatomy(desk->xray.art, cursor->now.sim, entity,
                    &(struct anatomist){note_parameter, NULL, &pose});
    if (earlier)
        picture_anatomy(desk->xray.art, cursor->before, earlier,
                        &(struct anatomist){note_parameter, NULL, &before});
    if (pose.count > 0)
        add_title(sheet, "pose");
    for (size_t i = 0; i < pose.count; i++)
        add_field(sheet, pose.parameters[i].name.text, pose.parameters[i].value.text,
                  i < before.count &&
                      strcmp(pose.parameters[i].value.text, before.parameters[i].value.text) != 0);
}

/* Returns the rows that it all takes. */
static int32_t fill_in(const struct desk *desk, struct cells *cells, struct box box, int32_t top)
{
    const struct cursor *cursor = &desk->debugger->cursor;
    const struct sim *sim = cursor->now.sim;
    struct subject focus = desk->debugger->focus;
    struct sheet sheet = {cells, box, max32(1, box.width / NARROWEST_COLUMN), {0, -top}};
    const struct entity *entity = subject_find(focus, sim);
    if (entity) {
        const struct entity *earlier = subject_find(focus, cursor->before);
        earlier = earlier && earlier->kind == entity->kind ? earlier : NULL;
        add_record(&sheet, cursor, sim_type(sim, entity)->attributes, entity, earlier);
        add_pose(&sheet, desk, entity, earlier);
    }
    add_title(&sheet, "world");
    add_record(&sheet, cursor, sim->world->attributes, sim->state, cursor->before->state);
    end_row(&sheet);
    return top + sheet.next.y;
}

void inspector_pane_paint(struct desk *desk, struct strip *heading, struct box box)
{
    int32_t *top = &desk->scroll[PANE_INSPECTOR];
    if (*top != 0)
        *top = clamp32(*top, 0, max32(0, fill_in(desk, NULL, box, 0) - box.height));
    int32_t rows = fill_in(desk, heading->cells, box, *top);
    heading_note_more(heading, *top, rows - *top - box.height);
}
