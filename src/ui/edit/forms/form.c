#include "ui/edit/forms/form.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "ui/app/chooser.h"
#include "ui/edit/forms/form_screen.h"
#include "ui/edit/forms/rows.h"
#include "ui/edit/state/keeping.h"

static void clear_rows(struct form *form)
{
    while (form->count > 0)
        free(form->rows[--form->count].value);
}

/* It goes the other way if there are only headings ahead. */
static void pass_headings(struct form_screen *screen, int32_t step)
{
    struct menu *menu = &screen->menu;
    for (int32_t turn = 0; turn < 2; turn++, step = -step)
        for (int32_t row = menu->chosen; row >= 0 && row < menu->count; row += step)
            if (!row_is_heading(&screen->form.rows[row])) {
                menu->chosen = row;
                return;
            }
}

static void take_pages(struct form_screen *screen, const struct form_page *const *pages,
                       const struct form_page *first)
{
    screen->mode = screen->form.editor->mode;
    screen->pages = pages;
    screen->page = screen->page_count = 0;
    for (; pages[screen->page_count]; screen->page_count++)
        if (pages[screen->page_count] == first)
            screen->page = screen->page_count;
}

void form_refill(struct form_screen *screen)
{
    struct editor *editor = screen->form.editor;
    editor_catch_up(editor);
    /* The level has become another kind, to which these pages may not apply. */
    if (screen->mode != editor->mode) {
        screen->form.subject.file = DRAFT_LEVEL;
        take_pages(screen, editor->mode->pages, screen->pages[screen->page]);
    }
    clear_rows(&screen->form);
    screen->pages[screen->page]->fill(&screen->form);
    screen->menu.count = (int32_t)screen->form.count;
    screen->menu.chosen = max32(0, min32(screen->menu.chosen, screen->menu.count - 1));
    pass_headings(screen, 1);
}

static bool commit(struct form_screen *screen, const struct form_row *row)
{
    struct editor *editor = screen->form.editor;
    bool is_done = row->is_line ? editor_commit(editor, "change a line")
                                : editor_commit(editor, "change the %s", row->label);
    editor_after_jump(editor);
    return is_done;
}

/* Says whether it was taken. A mistake is, so that it can be mended in any order. */
static bool set_value(struct form_screen *screen, const char *value)
{
    struct editor *editor = screen->form.editor;
    const struct form_row *row = form_chosen_row(screen);
    bool is_same = value && !row->is_line && strcmp(value, row->value) == 0;
    if (is_same || (value && row->line && strcmp(value, row->value) == 0 && !screen->is_inserting))
        return true;
    size_t mistakes = editor->live.reading.mistake_count;
    const char *complaint = NULL;
    if (screen->is_inserting)
        source_insert(row_text(editor, row), row->line, value);
    else
        complaint = row->set(editor, row, value);
    if (complaint)
        editor_say(editor, NEWS_BAD, "%s", complaint);
    bool is_taken = !complaint && commit(screen, row);
    screen->has_made_mistake = editor->live.reading.mistake_count > mistakes;
    return is_taken;
}

static bool is_whole_number(const char *value)
{
    const char *digits = value + (*value == '-');
    return *digits && strlen(digits) <= 9 && !digits[strspn(digits, "0123456789")];
}

bool row_can_step(const struct form_row *row)
{
    return row->set && !row->is_line && (row->choices || is_whole_number(row->value));
}

/* It stops at the end of a figure's range. */
static void step_value(struct form_screen *screen, int32_t step)
{
    struct editor *editor = screen->form.editor;
    const struct form_row *row = form_chosen_row(screen);
    if (!row_can_step(row))
        return;
    char value[WORD_SIZE];
    if (row->choices) {
        int32_t index = names_find(row->choices, row->value) + sign32(step);
        snprintf(value, sizeof value, "%s",
                 row->choices[wrapped(index, names_count(row->choices))]);
    } else {
        snprintf(value, sizeof value, "%ld", strtol(row->value, NULL, 10) + step);
    }
    const struct reading *reading = &editor->live.reading;
    size_t mistakes = reading->mistake_count;
    bool is_figure = !row->choices;
    const char *complaint = row->set(editor, row, value);
    editor_catch_up(editor);
    if (!complaint && is_figure && reading->mistake_count > mistakes)
        complaint = reading->remarks[reading->mistake_count - 1].text;
    if (complaint) {
        editor_say(editor, NEWS_BAD, "%s", complaint);
        draft_revert(editor->draft);
    } else {
        commit(screen, row);
    }
}

static void start_typing(struct form_screen *screen, const char *text)
{
    if (strlen(text) >= LINE_INPUT_SIZE) {
        editor_say(screen->form.editor, NEWS_BAD,
                   "That is too long to type into: the limit is %d bytes.", LINE_INPUT_SIZE - 1);
        return;
    }
    screen->is_typing = true;
    line_input_set(&screen->input, text);
    screen->input.is_selected = !form_chosen_row(screen)->is_line || !form_chosen_row(screen)->line;
}

static void pick_choice(void *context, int32_t index)
{
    struct form_screen *screen = context;
    form_refill(screen);
    const struct form_row *row = form_chosen_row(screen);
    if (row && row->choices && index < names_count(row->choices))
        set_value(screen, row->choices[index]);
}

static void open_row(struct form_screen *screen)
{
    const struct form_row *row = form_chosen_row(screen);
    if (row->open) {
        row->open(screen->form.editor, row);
    } else if (row->choices && names_count(row->choices) == 2) {
        step_value(screen, 1);
    } else if (row->choices) {
        struct chooser chooser = {"Choose one", .first_value = names_find(row->choices, row->value),
                                  .pick = pick_choice, .context = screen};
        for (int32_t i = 0; row->choices[i]; i++)
            chooser_add(&chooser, row->choices[i], "", i);
        chooser_open(screen->screen.app, &chooser);
    } else if (row->set) {
        start_typing(screen, row->value);
    }
}

static void reorder(struct form_screen *screen, int32_t step)
{
    const struct form_row *row = form_chosen_row(screen);
    int32_t next = screen->menu.chosen + step;
    if (!row->is_in_order || next < 0 || next >= screen->menu.count || !row[step].is_in_order)
        return;
    source_swap(row_text(screen->form.editor, row), row->line, row[step].line);
    if (commit(screen, row))
        screen->menu.chosen = next;
}

static char *trimmed(char *text)
{
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    return text + strspn(text, " ");
}

static void type(struct form_screen *screen, const struct input_event *event)
{
    struct line_input *input = &screen->input;
    if (event->kind == INPUT_PASTE)
        line_input_paste(input, event->key);
    if (event->kind != INPUT_KEY || event->key >= PRESS_NOTHING)
        return;
    uint32_t key = event->key;
    bool saves = key == PRESS_CTRL('S');
    bool leaves_row = key == PRESS_UP || key == PRESS_DOWN;
    if (key != PRESS_ENTER && key != PRESS_ESCAPE && !saves && !leaves_row) {
        line_input_press(input, key);
        return;
    }
    struct line_input typed = *input;
    if (key != PRESS_ESCAPE &&
        !set_value(screen, form_chosen_row(screen)->is_line ? typed.text : trimmed(typed.text)))
        return;
    screen->menu.chosen += key != PRESS_ESCAPE && screen->is_inserting;
    screen->is_typing = screen->is_inserting = false;
    if (leaves_row) {
        form_refill(screen);
        menu_handle(&screen->menu, screen->screen.app, event);
        pass_headings(screen, key == PRESS_UP ? -1 : 1);
    }
    if (saves)
        editor_save(screen->form.editor);
}

static void turn_to(struct form_screen *screen, int32_t page)
{
    screen->page = wrapped(page, screen->page_count);
    screen->menu = (struct menu){0};
}

/* Says whether the key was one of these. */
static bool press_for_form(struct form_screen *screen, uint32_t key)
{
    struct editor *editor = screen->form.editor;
    if (key == PRESS_ESCAPE || key == 'q')
        screen_close(&screen->screen);
    else if (key == PRESS_TAB || key == PRESS_SHIFT_TAB)
        turn_to(screen, screen->page + (key == PRESS_TAB ? 1 : -1));
    else if (key >= PRESS_PAGE && key < PRESS_ITEM)
        turn_to(screen, (int32_t)(key - PRESS_PAGE));
    else if (key == 'u' || key == 'U' || key == PRESS_CTRL('R'))
        (key == 'u' ? editor_undo : editor_redo)(editor);
    else if (key == PRESS_CTRL('S'))
        editor_save(editor);
    else
        return false;
    return true;
}

/* Likewise. */
static bool press_for_row(struct form_screen *screen, const struct input_event *event)
{
    enum { LONG_STEP = 10 };
    const struct form_row *row = form_chosen_row(screen);
    uint32_t key = event->key;
    int32_t step = control_step(menu_control(screen->screen.app, event)).x;
    if (key >= '0' && key <= '9' && row->set && !row->is_line && !row->choices) {
        start_typing(screen, "");
        line_input_press(&screen->input, key);
    } else if (step != 0) {
        step_value(screen, abs32(step) > 1 ? LONG_STEP * sign32(step) : step);
    } else if ((key == 'x' || key == PRESS_DELETE) && row->can_be_removed) {
        set_value(screen, NULL);
    } else if (key == '[' || key == ']') {
        reorder(screen, key == '[' ? -1 : 1);
    } else if (key == 'a' && row->is_in_order) {
        start_typing(screen, "");
        screen->is_inserting = true;
    } else if (key == 'e' && row->set && row->open) {
        start_typing(screen, row->value);
    } else {
        return false;
    }
    return true;
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct form_screen *screen = (struct form_screen *)base;
    bool is_key = event->kind == INPUT_KEY;
    if (is_key) {
        screen->form.editor->message.text[0] = '\0';
        screen->has_made_mistake = false;
    }
    form_refill(screen);
    int32_t before = screen->menu.chosen;
    if (screen->form.count == 0)
        screen->is_typing = false;
    if (screen->is_typing) {
        type(screen, event);
    } else if (event->kind == INPUT_MOUSE_PRESS) {
        screen_close(base);
    } else if (is_key && (press_for_form(screen, event->key) ||
                          (screen->form.count && press_for_row(screen, event)))) {
        return;
    } else if (menu_handle(&screen->menu, base->app, event)) {
        open_row(screen);
    } else {
        pass_headings(screen, screen->menu.chosen < before ? -1 : 1);
    }
}

static void free_form(struct screen *base)
{
    struct form *form = &((struct form_screen *)base)->form;
    form->editor->forms_open--;
    clear_rows(form);
    free(form->rows);
    free(base);
}

static const struct screen_type form_type = {handle, screen_update_beneath, form_paint,
                                             .free = free_form, .floats = true};

void form_open(struct editor *editor, const struct form_request *request)
{
    struct form_screen *screen = app_open(editor->screen.app, &form_type, sizeof *screen);
    screen->form = (struct form){editor, .subject = request->subject};
    screen->depth = ++editor->forms_open;
    take_pages(screen, request->pages, request->first);
    form_refill(screen);
    for (int32_t i = screen->menu.count - 1; i >= 0; i--)
        if (request->subject.line && screen->form.rows[i].line == request->subject.line)
            screen->menu.chosen = i;
}
