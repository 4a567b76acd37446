#include "ui/edit/grid/tools/grid_tools.h"

#include <string.h>

#include "base/array.h"
#include "ui/widgets/figures.h"

const struct plan *grid_plan(const struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    uint64_t edition = draft_edition(editor->draft);
    if (!tools->plan || tools->edition != edition) {
        plan_free(tools->plan);
        tools->plan = plan_read(edited_kit(editor), *editor_text(editor));
        tools->edition = edition;
    }
    return tools->plan;
}

struct point grid_cursor(const struct editor *editor)
{
    struct box bounds = grid_plan(editor)->bounds;
    return (struct point){clamp32(editor->cursor.x, 0, bounds.width - 1),
                          clamp32(editor->cursor.y, 0, bounds.height - 1)};
}

const struct plan_cell *grid_cell(const struct editor *editor)
{
    struct point at = grid_cursor(editor);
    return plan_at(grid_tools(editor)->plan, at);
}

struct plan *grid_begin(struct editor *editor)
{
    draft_revert(editor->draft);
    grid_tools(editor)->losses = (struct plan_losses){0};
    return plan_read(edited_kit(editor), *editor_text(editor));
}

_Static_assert(MOST_ACTORS == 10000, "grid_write names the limit");

const char *grid_write(struct editor *editor, struct plan *plan)
{
    int32_t actors = plan_count_actors(plan);
    bool is_too_many = actors > MOST_ACTORS && actors > plan_count_actors(grid_plan(editor));
    if (!is_too_many) {
        plan_write(plan, editor_text(editor));
        grid_tools(editor)->losses = plan->losses;
    }
    plan_free(plan);
    return is_too_many ? "That would make too many actors: the limit is 10,000." : NULL;
}

void grid_show(struct editor *editor, struct plan *plan)
{
    const char *refusal = grid_write(editor, plan);
    if (refusal)
        editor_say(editor, NEWS_BAD, "%s", refusal);
}

void grid_tell_losses(struct editor *editor)
{
    const struct plan_losses *losses = &grid_tools(editor)->losses;
    const struct {
        int32_t count;
        const char *unit;
    } parts[] = {{losses->tiles, "tile"},
                 {losses->actors, "actor"},
                 {losses->ties[TIE_WIRE], "wire"},
                 {losses->ties[TIE_CLUE], "clue line"},
                 {losses->ties[TIE_AREA], "dialogue area"}};
    char text[sizeof editor->message.text] = "";
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].count > 0)
            text_append(text, sizeof text, "%s%s", *text ? ", " : "That took away ",
                        amount_format(parts[i].count, parts[i].unit).text);
    if (*text)
        text_append(text, sizeof text, ". ");
    if (losses->ragged_rows > 0)
        text_append(text, sizeof text, "It evened %s. ",
                    amount_format(losses->ragged_rows, "ragged row").text);
    if (*text)
        editor_say(editor, NEWS_PLAIN, "%su undoes it.", text);
}

void grid_commit(struct editor *editor, const char *label)
{
    editor_commit(editor, "%s", label);
    grid_tell_losses(editor);
    grid_tools(editor)->losses = (struct plan_losses){0};
}

const char *grid_complain(struct editor *editor, const struct words *words)
{
    return memcpy(grid_tools(editor)->complaint, words->complaint, COMPLAINT_SIZE);
}

void grid_take_brush(struct editor *editor, struct grid_brush brush)
{
    struct grid_tools *tools = grid_tools(editor);
    struct recent_brush *place = &tools->recents[RECENT_BRUSHES - 1];
    for (int32_t i = RECENT_BRUSHES - 1; i >= 0; i--) {
        bool is_same = brushes_same(&tools->recents[i].brush, &brush);
        if (is_same || tools->recents[i].used_at < place->used_at)
            place = &tools->recents[i];
        if (is_same)
            break;
    }
    *place = (struct recent_brush){brush, ++tools->uses};
    tools->brush = brush;
    if (tools->tool > GRID_FILL) {
        tools->tool = GRID_BRUSH;
        tools->selection = (struct box){0};
    }
}
