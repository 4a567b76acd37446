#include "ui/edit/grid/forms/cell_form.h"

#include <stdlib.h>

#include "edit/text/value.h"
#include "ui/edit/forms/rows.h"
#include "ui/edit/grid/tools/grid_tools.h"

static const char *put_square(struct editor *editor, const struct square *square)
{
    struct point at = grid_cursor(editor);
    struct plan *plan = grid_begin(editor);
    plan_put(plan, at, square);
    const char *refusal = grid_write(editor, plan);
    grid_tell_losses(editor);
    return refusal;
}

static const char *set_facet(struct editor *editor, const struct form_row *row, const char *name)
{
    const struct square_facet *facet = &edited_kit(editor)->facets[row->part];
    struct square square = grid_cell(editor)->square;
    for (int32_t value = 0; value < MOST_FACET_VALUES; value++)
        if (facet_name(facet, value) && text_same(facet_name(facet, value), name))
            facet_set(edited_kit(editor), facet, &square, value);
    return put_square(editor, &square);
}

static void add_facet(struct form *form, int32_t index, const struct square *square)
{
    const struct square_facet *facet = &edited_kit(form->editor)->facets[index];
    const char **choices = grid_tools(form->editor)->choices[index];
    struct form_row *row =
        form_add(form, facet->label, facet_name(facet, facet_get(facet, square)), facet->about);
    row->choices = choices;
    row->part = index;
    row->set = set_facet;
    for (int32_t value = 0; value < MOST_FACET_VALUES; value++)
        if (facet_name(facet, value))
            *choices++ = facet_name(facet, value);
    *choices = NULL;
}

_Static_assert(MOST_PIECES == 8, "set_words names the limit");

static const char *set_words(struct editor *editor, const struct form_row *row, const char *value)
{
    (void)row;
    struct words words;
    struct square square;
    words_start(&words, value);
    if (!edited_kit(editor)->parse(&words, &square))
        return "Here the limit is 8 actors to a cell. More can be given under [legend].";
    return words_failed(&words) ? grid_complain(editor, &words) : put_square(editor, &square);
}

void actor_reorder(struct editor *editor, int32_t places)
{
    int32_t from = grid_cell(editor)->actor - 1;
    const struct plan *plan = grid_plan(editor);
    int32_t to = clamp32(from + places, 0, (int32_t)plan->actor_count - 1);
    for (int32_t step = sign32(to - from); from != to; from += step)
        source_swap(editor_text(editor), plan->actors[from].line, plan->actors[from + step].line);
}

static const char *set_order(struct editor *editor, const struct form_row *row, const char *value)
{
    (void)row;
    struct words words;
    words_start(&words, value);
    int32_t place = words_number(&words, "it", 1, (int32_t)grid_plan(editor)->actor_count);
    if (!words_end(&words))
        return "Give a place in the list of actors, from 1.";
    actor_reorder(editor, place - grid_cell(editor)->actor);
    return NULL;
}

static const char *set_clue(struct editor *editor, const struct form_row *row, const char *value)
{
    char place[32];
    snprintf(place, sizeof place, "%d %d", grid_cursor(editor).x, grid_cursor(editor).y);
    if (value && why_not_a_value(value))
        return why_not_a_value(value);
    if (!value)
        source_remove(editor_text(editor), row->line);
    else if (row->line)
        source_set_value(editor_text(editor), row->line, value);
    else if (*value)
        source_add(editor_text(editor), "clues", place, value);
    return NULL;
}

static struct form_row *add_clue(struct form *form, const char *label, const char *value)
{
    struct form_row *row =
        form_add(form, label, value,
                 "A line of what this hint shows. With none, it shows the level's default clue.");
    row->is_line = true;
    row->set = set_clue;
    return row;
}

static void add_tie(struct form *form, const struct plan_tie *tie, struct point at)
{
    bool is_an_end = points_same(tie->ends[0], at) || points_same(tie->ends[1], at);
    if (tie->kind == TIE_CLUE && is_an_end) {
        char *clue = span_copy_plainly(tie->line.value);
        struct form_row *row = add_clue(form, "clue", clue);
        row->line = tie->line.number;
        row->can_be_removed = true;
        free(clue);
    } else if (tie->kind == TIE_WIRE && is_an_end) {
        form_add_line(form, "", &tie->line, "Its source's X and Y, and then its target's.")
            ->is_in_order = false;
    } else if (tie->kind == TIE_AREA && box_contains(box_between(tie->ends[0], tie->ends[1]), at)) {
        form_add_line(form, "", &tie->line, "X, Y, width, height, and what is said there.")
            ->is_in_order = false;
    }
}

static void fill_cell(struct form *form)
{
    const struct editor *editor = form->editor;
    const struct grid_kit *kit = edited_kit(editor);
    const struct plan_cell *cell = grid_cell(editor);
    const struct plan *plan = grid_plan(editor);
    struct point at = grid_cursor(editor);
    for (int32_t i = 0; kit->facets[i].label; i++)
        if (!kit->facets[i].applies || kit->facets[i].applies(&cell->square))
            add_facet(form, i, &cell->square);
    if (cell->actor) {
        char order[16];
        snprintf(order, sizeof order, "%d", cell->actor);
        form_add(form, "order", order, "Actors move in this order, and the first keeper is active.")
            ->set = set_order;
    }
    if (kit_has_legend(kit)) {
        struct form_row *row = form_add(form, "in words", kit_words(kit, &cell->square).text,
                                        "All of it, as in a legend: \"letter Q\", \"railroad ur lr "
                                        "switch lr\", \"ant up, hook\".");
        row->is_line = true;
        row->line = plan->rows[at.y].line.number;
        row->set = set_words;
    }
    for (size_t i = 0; i < plan->tie_count; i++)
        add_tie(form, &plan->ties[i], at);
    if (kit_has_legend(kit) && plan_can_tie(plan, TIE_CLUE, 0, at))
        add_clue(form, "+ clue", "");
}

void cell_form_open(struct editor *editor)
{
    static const struct form_page page = {"Cell", .fill = fill_cell};
    static const struct form_page *const pages[] = {&page, NULL};
    form_open(editor, &(struct form_request){.pages = pages});
}
