/* The phases of this tic's three frames, and beneath them the actors, in turn order. */
#include <string.h>

#include "ui/debugger/panes/panes.h"

enum {
    TIME_WIDTH = 9,
    ROW_FOR_A_FRAME = 74,
    WIDEST_COLUMN = 16,
    LEAST_NAME_WIDTH = 10,
    ID_WIDTH = 4
};

static void paint_phase(const struct cursor *cursor, const struct phase *phase, frame_count frame,
                        struct strip *strip)
{
    const struct moment *now = &cursor->now;
    bool done = frame < now->at.frame || (frame == now->at.frame && phase < now->phase);
    if (!phase_runs_on(phase, clock_part(frame)))
        strip_text(strip, PEN_FAINT, " ·%*s", cells_text_width(phase->name) - 1, "");
    else if (frame != now->at.frame || phase != now->phase)
        strip_text(strip, done ? PEN_TEXT : PEN_FAINT, " %s", phase->name);
    else if (cursor->between_phases)
        strip_text(strip, PEN_CHIP(COLOUR_GOOD), "✓%s", phase->name);
    else
        strip_text(strip, PEN_CHOSEN, "▸%s", phase->name);
}

/* A frame to a row if that fits, and else a frame to a column. Returns the rows that it took. */
static int32_t paint_frames(const struct cursor *cursor, struct cells *cells, struct box box)
{
    int32_t tic = max32(1, clock_tic(cursor->now.at.frame));
    bool across = box.width >= ROW_FOR_A_FRAME;
    int32_t width = across ? box.width : min32(WIDEST_COLUMN, box.width / FRAMES_PER_TIC);
    int32_t row = 0;
    for (int32_t part = 0; part < FRAMES_PER_TIC; part++) {
        frame_count frame = clock_frame(tic, (enum frame_part)part);
        struct box column = {box.left + (across ? 0 : part * width), box.top, width, box.height};
        row = across ? part : 0;
        struct strip strip = strip_in(cells, NULL, column, row);
        strip_text(&strip, frame == cursor->now.at.frame ? PEN_KEY : PEN_QUIET, " %-*s", TIME_WIDTH,
                   clock_format(frame).text);
        for (const struct phase *phase = cursor->now.sim->world->phases; phase->name; phase++) {
            if (!across)
                strip = strip_in(cells, NULL, column, ++row);
            paint_phase(cursor, phase, frame, &strip);
        }
    }
    return row + 1;
}

/* Where there is room, enough for the longest kind of actor that is there, and an id. */
static int32_t name_width(const struct sim *sim, struct box box)
{
    int32_t width = LEAST_NAME_WIDTH;
    struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t i = 0; box.width >= ROW_FOR_A_FRAME && i < roster.count; i++)
        width = max32(width, (int32_t)strlen(sim_type(sim, roster_at(roster, i))->name) + ID_WIDTH);
    return width;
}

static bool is_carried(const struct attribute *field, const struct sim *sim,
                       const struct entity *actor)
{
    return field->listed && field->array && attribute_stored(field, sim, actor) != 0;
}

static bool carries_any(const struct sim *sim, const struct entity *actor)
{
    for (const struct attribute *field = sim_type(sim, actor)->attributes; field->name; field++)
        if (is_carried(field, sim, actor))
            return true;
    return false;
}

static void start_next_row(struct strip *strip, struct box box)
{
    *strip = strip_in(strip->cells, NULL, box, strip->row + 1 - box.top);
    strip_text(strip, PEN_TEXT, "  ");
}

/* A tool shows as its name alone. What does not fit takes another row. */
static void paint_inventory(const struct sim *sim, const struct entity *actor, struct strip *strip,
                            struct box box)
{
    start_next_row(strip, box);
    for (const struct attribute *field = sim_type(sim, actor)->attributes; field->name; field++) {
        if (!is_carried(field, sim, actor))
            continue;
        char text[64] = "";
        if (field->form != FORM_NAME)
            text_append(text, sizeof text, " %s", field->name);
        text_append(text, sizeof text, " %s",
                    value_format(attribute_value(field, sim, actor)).text);
        if (cells_text_width(text) > strip_room(strip))
            start_next_row(strip, box);
        strip_text(strip, PEN_GOOD, "%s", text);
    }
}

/* A flag shows as its name, and only while it is set. In a narrow box, values take a new row. */
static void paint_actor(const struct sim *sim, const struct entity *actor, bool selected,
                        struct strip *strip, struct box box, int32_t name_columns)
{
    const struct entity_type *type = sim_type(sim, actor);
    int32_t row = strip->row;
    strip_text(strip, selected ? PEN_COOL : PEN_FAINT, " %-*s ", name_columns,
               subject_format(subject_of(sim, actor), type).text);
    strip_text(strip, PEN_TEXT, "%-8s", type->machine->states[actor->state]);
    for (const struct attribute *field = type->attributes; field->name; field++)
        if (field->listed && field->form == FORM_FLAG && attribute_stored(field, sim, actor))
            strip_text(strip, PEN_KEY, " %s", field->name);
    for (const struct attribute *field = type->attributes; field->name; field++) {
        if (!field->listed || field->form == FORM_FLAG || field->array ||
            (field->sparse && attribute_stored(field, sim, actor) == 0))
            continue;
        if (box.width < ROW_FOR_A_FRAME && strip->row == row)
            start_next_row(strip, box);
        strip_text(strip, PEN_QUIET, " %s ", field->name);
        strip_text(strip, PEN_TEXT, "%s", value_format(attribute_value(field, sim, actor)).text);
    }
    if (carries_any(sim, actor))
        paint_inventory(sim, actor, strip, box);
}

static const struct entity *actor_in_turn(const struct sim *sim, struct roster roster, size_t turn)
{
    return roster_at(roster, sim->world->newest_first ? roster.count - 1 - turn : turn);
}

/* The turn at the top when the list is scrolled to its end. It allows two rows for an inventory. */
static int32_t last_top(const struct sim *sim, struct roster roster, struct box box, int32_t rows)
{
    size_t top = roster.count;
    for (; top > 0; top--) {
        rows -= box.width < ROW_FOR_A_FRAME ? 2 : 1;
        rows -= carries_any(sim, actor_in_turn(sim, roster, top - 1)) ? 2 : 0;
        if (rows < 0 && top < roster.count)
            break;
    }
    return (int32_t)top;
}

void phases_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    const struct debugger *debugger = ui->debugger;
    const struct sim *sim = debugger->cursor.now.sim;
    int32_t row = paint_frames(&debugger->cursor, heading->cells, box) + 1;
    if (row >= box.height)
        return;
    struct roster roster = sim->world->roster(sim, FAMILY_ACTOR);
    int32_t lowest = last_top(sim, roster, box, box.height - row);
    int32_t top = clamp32(ui->scroll[PANE_PHASES], 0, lowest);
    ui->scroll[PANE_PHASES] = top;
    heading_note_more(heading, top, lowest - top);
    int32_t name_columns = name_width(sim, box);
    for (size_t i = (size_t)top; i < roster.count && row < box.height; i++) {
        const struct entity *actor = actor_in_turn(sim, roster, i);
        if (actor->removed)
            continue;
        struct strip strip = strip_in(heading->cells, NULL, box, row);
        paint_actor(sim, actor, subject_is(debugger->selection, sim, actor), &strip, box,
                    name_columns);
        row = strip.row + 1 - box.top;
    }
}
