/* The whole run as a bar, with its inputs, endings and breakpoint hits. */
#include "base/array.h"
#include "ui/debugger/panes/panes.h"

struct sign {
    const char *glyph;
    uint8_t colour;
};

static const struct sign input_sign = {"▼", COLOUR_COOL};
static const struct sign mark_sign = {"⚑", COLOUR_GOOD};
static const struct sign hit_sign = {"◆", COLOUR_GOLD};
static const struct sign ending_signs[] = {
    {"●", COLOUR_BAD}, {"■", CUBE(5, 3, 5)}, {"▲", CUBE(5, 3, 0)}, {"○", CUBE(3, 3, 5)}};
_Static_assert(COUNT_OF(ending_signs) == ENDING_KINDS, "each kind of ending needs a sign");

static struct pen pen_of(const struct sign *sign)
{
    return (struct pen){sign->colour, COLOUR_PANEL, CELL_BOLD};
}

static struct box bar_within(struct box pane)
{
    return (struct box){pane.left + 1, pane.top, pane.width - 2, 1};
}

static frame_count length_of(const struct debugger_ui *ui)
{
    return max32(overview_span(&ui->overview), ui->debugger->cursor.now.at.frame);
}

/* The first frame that a column stands for. */
static frame_count frame_at(frame_count length, int32_t width, int32_t column)
{
    return (frame_count)((((int64_t)length + 1) * column + width - 1) / width);
}

static const struct sign *sign_between(const struct debugger_ui *ui, frame_count first,
                                       frame_count end)
{
    uint32_t marks = overview_marks(&ui->overview, first, end);
    for (uint32_t i = 0; i < ENDING_KINDS; i++)
        if (marks & (uint32_t)OVERVIEW_ENDING << i)
            return &ending_signs[i];
    const struct marks *named = &ui->debugger->marks;
    for (size_t i = 0; i < named->count; i++)
        if (named->items[i].at.frame >= first && named->items[i].at.frame < end)
            return &mark_sign;
    if (inputs_between(timeline_inputs(ui->debugger->cursor.timeline), first, end - 1).count > 0)
        return &input_sign;
    return marks & OVERVIEW_HIT ? &hit_sign : NULL;
}

static void paint_key(struct strip *heading, const struct sign *sign, const char *meaning)
{
    if (strip_room(heading) < cells_text_width(meaning) + 4)
        return;
    strip_text(heading, pen_of(sign), " %s", sign->glyph);
    strip_text(heading, PEN_QUIET, " %s ", meaning);
}

static void paint_legend(const struct debugger_ui *ui, struct strip *heading)
{
    const struct sim_state *last = ui->overview.sim->state;
    if (last->outcome == OUTCOME_PLAYING)
        strip_right(heading, PEN_QUIET, " still playing at %s ",
                    clock_format(overview_length(&ui->overview)).text);
    else
        strip_right(heading, last->outcome == OUTCOME_WON ? PEN_GOOD : PEN_BAD, " %s at %s ",
                    outcome_names[last->outcome], clock_format(last->ended_at).text);
    const struct branches *branches = &ui->debugger->branches;
    if (branches->count > 1)
        strip_text(heading, PEN_TEXT, "%s ", branches->current->name.text);
    paint_key(heading, &input_sign, "input");
    if (ui->debugger->marks.count > 0)
        paint_key(heading, &mark_sign, "mark");
    for (size_t i = 0; ui->overview.endings[i]; i++)
        paint_key(heading, &ending_signs[i], ui->overview.endings[i]);
    if (ui->debugger->breakpoints.count > 0)
        paint_key(heading, &hit_sign, "hit");
}

void timeline_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    overview_update(&ui->overview, ui->debugger);
    paint_legend(ui, heading);
    struct box bar = bar_within(box);
    frame_count length = length_of(ui);
    frame_count now = ui->debugger->cursor.now.at.frame;
    for (int32_t column = 0; column < bar.width; column++) {
        frame_count first = frame_at(length, bar.width, column);
        frame_count end = frame_at(length, bar.width, column + 1);
        const struct sign *sign = first < end ? sign_between(ui, first, end) : NULL;
        bool here = first <= now && now < end;
        bool past = end <= now;
        const char *glyph = past ? "━" : "─";
        struct pen pen = past ? PEN_FRAME : PEN_FAINT;
        if (sign) {
            glyph = sign->glyph;
            pen = pen_of(sign);
        } else if (here) {
            glyph = " ";
        } else if (column == bar.width - 1 && length < overview_length(&ui->overview)) {
            glyph = "…";
        }
        cells_put(heading->cells, (struct point){bar.left + column, bar.top}, text_next(&glyph),
                  here ? PEN_CHOSEN : pen);
    }
}

void timeline_pane_seek(struct debugger_ui *ui, int32_t column)
{
    struct box bar = bar_within(ui->layout.panes[PANE_TIMELINE]);
    column = clamp32(column - bar.left, 0, bar.width - 1);
    frame_count last = frame_at(length_of(ui), bar.width, column + 1) - 1;
    /* The end of the column, so that whatever is marked in it has happened. */
    frame_count target = min32(clock_frame(clock_tic(last), FRAME_THIRD), length_of(ui));
    debugger_ui_command(ui, COMMAND_UNLOGGED, "goto %s",
                        clock_format(column == 0 ? 0 : target).text);
}
