/* How a form looks. */
#include "ui/edit/forms/form_screen.h"
#include "ui/edit/forms/text_pages.h"
#include "ui/widgets/panel.h"

enum { FORM_WIDTH = 54, SMALL_FORM_WIDTH = 38, WIDE_FORM_WIDTH = 100, ABOUT_ROWS = 3 };

static const struct remark *remark_on(const struct form *form, const struct form_row *row)
{
    const struct editor *editor = form->editor;
    return row->line ? reading_remark_at(&editor->live.reading,
                                         editor->draft->files[row->file].path, row->line)
                     : NULL;
}

static int32_t label_width(const struct form *form)
{
    int32_t width = 0;
    for (size_t i = 0; i < form->count; i++)
        if (form->rows[i].value)
            width = max32(width, cells_text_width(form->rows[i].label));
    return width;
}

static struct pen pen_of(const struct remark *remark, struct pen usual)
{
    if (!remark)
        return usual;
    return remark->is_warning ? PEN_KEY : PEN_BAD;
}

static void paint_arrow(struct menu_row *row, const char *arrow, uint32_t key)
{
    int32_t from = row->strip.left;
    strip_text(&row->strip, PEN_CHOSEN, "%s", arrow);
    strip_link(&row->strip, from, key);
}

static void paint_value(const struct form_screen *screen, struct menu_row *row)
{
    const struct form_row *source = &screen->form.rows[row->index];
    struct strip *strip = &row->strip;
    if (row->chosen && screen->is_typing && !screen->is_inserting) {
        cells_fill(strip->cells, (struct box){strip->left, strip->row, strip_room(strip) + 1, 1},
                   PEN_TEXT);
        line_input_paint(&screen->input, strip);
        return;
    }
    struct pen pen =
        pen_of(remark_on(&screen->form, source), source->is_default ? PEN_FAINT : PEN_STRONG);
    strip_text(strip, menu_pen(row, pen), "%s", source->value);
    if (row->chosen && row_can_step(source) && strip_room(strip) >= 6) {
        strip->left = strip->right - 6;
        paint_arrow(row, " ◂ ", PRESS_LEFT);
        paint_arrow(row, " ▸ ", PRESS_RIGHT);
    }
}

static void paint_row(struct screen *base, struct menu_row *row)
{
    const struct form_screen *screen = (const struct form_screen *)base;
    const struct form_row *source = &screen->form.rows[row->index];
    int32_t value_left = row->strip.left + screen->label_width + (screen->label_width ? 2 : 0);
    if (!source->value) {
        strip_text(&row->strip, menu_pen(row, source->open ? PEN_COOL : PEN_KEY), "%s",
                   source->label);
        return;
    }
    strip_text(&row->strip, menu_pen(row, PEN_QUIET), "%s", source->label);
    if (source->label[0])
        row->strip.left = min32(value_left, row->strip.right);
    paint_value(screen, row);
}

static void paint_titles(const struct form_screen *screen, struct cells *cells, struct box box)
{
    struct strip strip = {cells, &screen->screen.app->hotspots, box.top, box.left + 1,
                          box.left + box.width - 1};
    size_t file = screen->form.subject.file;
    if (file != DRAFT_LEVEL)
        strip_right(&strip, PEN_STRONG, " %s ",
                    path_file_name(screen->form.editor->draft->files[file].path));
    for (int32_t i = 0; i < screen->page_count; i++) {
        int32_t from = strip.left;
        strip_text(&strip, i == screen->page ? PEN_CHOSEN : PEN_TEXT, " %s ",
                   screen->pages[i]->title);
        strip_link(&strip, from, PRESS_PAGE + (uint32_t)i);
    }
}

/* A change on this row may have made a mistake that is reported on some other line. */
static bool paint_new_mistake(const struct form_screen *screen, struct cells *cells, struct box box)
{
    const struct editor *editor = screen->form.editor;
    const struct reading *reading = &editor->live.reading;
    if (!screen->has_made_mistake || reading->mistake_count == 0)
        return false;
    char text[1024];
    remark_format(editor, &reading->remarks[0], text, sizeof text);
    paragraph_paint(cells, box, PEN_BAD, text);
    return true;
}

static void paint_about(const struct form_screen *screen, struct cells *cells, struct box box)
{
    const struct editor *editor = screen->form.editor;
    const struct form_row *row = form_chosen_row(screen);
    const struct remark *remark = row ? remark_on(&screen->form, row) : NULL;
    if (screen->is_inserting) {
        struct strip strip = strip_in(cells, NULL, box, 0);
        strip_text(&strip, PEN_KEY, "New line: ");
        line_input_paint(&screen->input, &strip);
        box = box_below(box, 1);
    }
    if (editor->message.text[0])
        paragraph_paint(cells, box, editor->message.news == NEWS_BAD ? PEN_BAD : PEN_STRONG,
                        editor->message.text);
    else if (remark)
        paragraph_paint(cells, box, pen_of(remark, PEN_TEXT), remark->text);
    else if (row && !paint_new_mistake(screen, cells, box))
        paragraph_paint(cells, box, PEN_TEXT, row->about);
}

static void paint_hints(const struct form_screen *screen, struct cells *cells)
{
    struct strip foot = menu_foot(screen->screen.app, cells);
    const struct form_row *row = form_chosen_row(screen);
    if (screen->is_typing) {
        strip_hint(&foot, "Enter", "done", PRESS_ENTER);
        strip_hint(&foot, "Esc", "cancel", PRESS_ESCAPE);
        return;
    }
    strip_hint(&foot, "Esc", "close", PRESS_ESCAPE);
    if (screen->page_count > 1)
        strip_hint(&foot, "Tab", "next page", PRESS_TAB);
    if (!row || row_is_heading(row))
        return;
    strip_hint(&foot, "Enter", row->open ? "open" : "change", PRESS_ENTER);
    if (row->open && row->set)
        strip_hint(&foot, "e", "change", 'e');
    if (row_can_step(row))
        strip_hint(&foot, "← →", "step", 0);
    if (row->can_be_removed)
        strip_hint(&foot, "x", row->is_line ? "delete" : "reset", 'x');
    if (row->is_in_order)
        strip_hint(&foot, "a", "add a line", 'a');
    if (row->is_in_order)
        strip_hint(&foot, "[ ]", "move", 0);
    strip_hint(&foot, "u", "undo", 'u');
}

/* On the side away from the cursor, so that the change can be watched. */
static struct box place_form(const struct form_screen *screen, const struct cells *cells)
{
    const struct editor *editor = screen->form.editor;
    bool is_small = screen->page_count == 1 && !screen->pages[0]->is_wide;
    int32_t width = is_small ? SMALL_FORM_WIDTH : FORM_WIDTH;
    width = min32(cells->columns, screen->pages[screen->page]->is_wide ? WIDE_FORM_WIDTH : width);
    int32_t height = max32(0, cells->rows - EDIT_ROWS_ABOVE - EDIT_ROWS_BELOW);
    if (is_small)
        height = min32(height, screen->menu.count + 1 + ABOUT_ROWS + PANEL_EXTRA_HEIGHT);
    bool is_left = is_small && editor->live.shown &&
                   edit_view_middle(&editor->view, editor->cursor).x > cells->columns / 2;
    return (struct box){is_left ? 0 : cells->columns - width, EDIT_ROWS_ABOVE, width, height};
}

void form_paint(struct screen *base, struct cells *cells)
{
    struct form_screen *screen = (struct form_screen *)base;
    if (screen->depth != screen->form.editor->forms_open)
        return;
    form_refill(screen);
    screen->label_width = label_width(&screen->form);
    struct box box = place_form(screen, cells);
    hotspots_add(&base->app->hotspots, box, PRESS_NOTHING);
    struct box inside = panel_paint(cells, box, NULL);
    paint_titles(screen, cells, box);
    struct box list = inside;
    list.height = max32(min32(1, inside.height), inside.height - ABOUT_ROWS - 1);
    menu_paint(&screen->menu, base, cells, list, paint_row);
    paint_about(screen, cells, box_below(inside, list.height + 1));
    paint_hints(screen, cells);
}
