/* The fields of the selection and of the world. What the last move changed stands out. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/table.h"
#include "ui/debugger/panes/panes.h"
#include "view/picture.h"

enum { NARROWEST_COLUMN = 14, MOST_PARAMETERS = 48 };

/* Fields flow from left to right, each over as many columns as it needs. */
struct field_grid {
    struct cells *cells; /* NULL while it is only measured */
    struct box box;
    int32_t columns;
    struct point next; /* a column and a row; rows above the box are negative */
    bool shows_blanks;
    int32_t hidden;
};

struct pose_record {
    size_t count;
    struct {
        struct short_text name, value;
    } parameters[MOST_PARAMETERS];
};

TABLE_BEGIN(measures);
static const struct {
    const char *before, *after;
} measures[] = {
    [ROW(IN_NOTHING)] = {"", ""},
    [ROW(IN_PIXELS)] = {"", " px"},
    [ROW(IN_PIXELS_A_TIC)] = {"", " px/tic"},
    [ROW(IN_FRAMES)] = {"", " frames"},
    [ROW(IN_TICS)] = {"", " tics"},
    [ROW(IN_SECONDS)] = {"", " s"},
    [ROW(IN_STOCK)] = {"", ""},
    [ROW(ON_FRAME)] = {"frame ", ""},
    [ROW(ON_TIC)] = {"tic ", ""},
};
TABLE_END(measures, MEASURE_COUNT);

static void end_row(struct field_grid *grid)
{
    if (grid->next.x > 0)
        grid->next = (struct point){0, grid->next.y + 1};
}

static void add_title(struct field_grid *grid, const char *title)
{
    end_row(grid);
    struct strip strip = strip_in(grid->cells, NULL, grid->box, grid->next.y++);
    if (grid->cells && strip_room(&strip) > 0)
        strip_text(&strip, PEN_COOL, " %s", title);
}

static void add_field(struct field_grid *grid, const char *name, const char *value,
                      enum measure measure, bool changed)
{
    const char *before = measures[measure].before;
    const char *after = measures[measure].after;
    int32_t width = grid->box.width / grid->columns;
    int32_t needed = (int32_t)(strlen(name) + strlen(before) + strlen(value) + strlen(after)) + 3;
    int32_t span = min32(grid->columns, ceiling_div(needed, width));
    if (grid->next.x + span > grid->columns)
        end_row(grid);
    struct box cell = {grid->box.left + grid->next.x * width, grid->box.top, span * width,
                       grid->box.height};
    struct strip strip = strip_in(grid->cells, NULL, cell, grid->next.y);
    grid->next.x += span;
    if (!grid->cells || strip_room(&strip) == 0)
        return;
    strip_text(&strip, PEN_QUIET, " %s ", name);
    strip_text(&strip, PEN_FAINT, "%s", before);
    strip_text(&strip, changed ? PEN_CHOSEN : PEN_TEXT, "%s", value);
    strip_text(&strip, PEN_FAINT, "%s", after);
}

/* `earlier` may be NULL. */
static void add_record(struct field_grid *grid, const struct cursor *cursor,
                       const struct attribute *table, const void *record, const void *earlier)
{
    const struct sim *sim = cursor->now.sim;
    for (; table->name; table++) {
        int32_t stored = attribute_stored(table, sim, record);
        bool changed = earlier && stored != attribute_stored(table, cursor->before, earlier);
        bool is_blank = attribute_is_blank(table, stored);
        if (is_blank && !changed && !grid->shows_blanks)
            grid->hidden++;
        else if (table->measure == IN_STOCK && stored < 0)
            add_field(grid, table->name, "unlimited", IN_NOTHING, changed);
        else
            add_field(grid, table->name, value_format(attribute_value(table, sim, record)).text,
                      is_blank ? IN_NOTHING : table->measure, changed);
    }
}

static void add_displays(struct field_grid *grid, const struct debugger *debugger)
{
    const struct displays *displays = &debugger->displays;
    for (size_t i = 0; i < displays->count; i++) {
        json_t *value = display_value(&displays->items[i].expression, &debugger->cursor.now);
        add_field(grid, displays->items[i].expression.text, display_format(value).text, IN_NOTHING,
                  false);
        json_decref(value);
    }
    if (displays->count > 0)
        add_title(grid, "selection");
}

static void note_parameter(void *context, const char *name, const char *value)
{
    struct pose_record *pose = context;
    if (pose->count == MOST_PARAMETERS)
        return;
    snprintf(pose->parameters[pose->count].name.text, sizeof(struct short_text), "%s", name);
    snprintf(pose->parameters[pose->count++].value.text, sizeof(struct short_text), "%s", value);
}

static void add_pose(struct field_grid *grid, const struct debugger_ui *ui,
                     const struct entity *entity, const struct entity *earlier)
{
    const struct cursor *cursor = &ui->debugger->cursor;
    struct pose_record pose;
    struct pose_record before;
    pose.count = before.count = 0;
    picture_report_skeleton(ui->overlays.art, cursor->now.sim, entity,
                            &(struct skeleton_sink){note_parameter, NULL, &pose});
    if (earlier)
        picture_report_skeleton(ui->overlays.art, cursor->before, earlier,
                                &(struct skeleton_sink){note_parameter, NULL, &before});
    if (pose.count > 0)
        add_title(grid, "pose");
    for (size_t i = 0; i < pose.count; i++)
        add_field(grid, pose.parameters[i].name.text, pose.parameters[i].value.text, IN_NOTHING,
                  i < before.count &&
                      strcmp(pose.parameters[i].value.text, before.parameters[i].value.text) != 0);
}

/* Where a cell is more than its terrain. */
static void add_cell(struct field_grid *grid, const struct cursor *cursor, struct point place)
{
    const struct sim *sim = cursor->now.sim;
    const void *cell = sim_cell(sim, place);
    if (!cell || !sim->world->cell_attributes[1].name)
        return;
    add_title(grid, "its cell");
    add_record(grid, cursor, sim->world->cell_attributes, cell, sim_cell(cursor->before, place));
}

/* Returns the rows that it all takes. */
static int32_t fill_in(const struct debugger_ui *ui, struct cells *cells, struct box box,
                       int32_t top)
{
    const struct cursor *cursor = &ui->debugger->cursor;
    const struct sim *sim = cursor->now.sim;
    struct subject selection = ui->debugger->selection;
    struct field_grid grid = {cells,
                              box,
                              max32(1, box.width / NARROWEST_COLUMN),
                              {0, -top},
                              .shows_blanks = ui->showing_blanks};
    add_displays(&grid, ui->debugger);
    const struct entity *entity = subject_find(selection, sim);
    if (entity) {
        const struct entity *earlier = subject_find(selection, cursor->before);
        if (earlier && earlier->kind != entity->kind)
            earlier = NULL;
        add_record(&grid, cursor, sim_type(sim, entity)->attributes, entity, earlier);
        add_pose(&grid, ui, entity, earlier);
        add_cell(&grid, cursor, sim_place(sim, entity));
    }
    add_title(&grid, "world");
    add_record(&grid, cursor, sim->world->attributes, sim->state, cursor->before->state);
    struct short_text advice = {"hides unset fields"};
    if (!ui->showing_blanks)
        snprintf(advice.text, sizeof advice.text, "shows %" PRId32 " unset", grid.hidden);
    if (ui->showing_blanks || grid.hidden > 0)
        add_field(&grid, "A", advice.text, IN_NOTHING, false);
    end_row(&grid);
    return top + grid.next.y;
}

void inspector_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    int32_t *top = &ui->scroll[PANE_INSPECTOR];
    if (*top != 0)
        *top = clamp32(*top, 0, max32(0, fill_in(ui, NULL, box, 0) - box.height));
    int32_t rows = fill_in(ui, heading->cells, box, *top);
    heading_note_more(heading, *top, rows - *top - box.height);
}
