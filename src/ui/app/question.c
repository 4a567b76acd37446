#include "ui/app/question.h"

#include <assert.h>
#include <stdarg.h>

#include "screen/key_names.h"
#include "ui/app/menu.h"
#include "ui/widgets/line_input.h"
#include "ui/widgets/panel.h"

enum { QUESTION_WIDTH = 60 };

void question_offer(struct question *question, uint32_t key, void (*act)(void *context),
                    const char *format, ...)
{
    assert(question->answer_count < MOST_ANSWERS);
    struct answer *answer = &question->answers[question->answer_count++];
    *answer = (struct answer){.key = key, .act = act};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(answer->label, sizeof answer->label, format, arguments);
    va_end(arguments);
}

/* Paints the panel and its text, and gives the rows that are left beneath. */
static struct box paint_text(struct cells *cells, const char *title, const char *text, int32_t rows,
                             bool sits_low)
{
    int32_t width = min32(QUESTION_WIDTH, cells->columns);
    int32_t height = paragraph_rows(text, width - PANEL_EXTRA_WIDTH) + 1 + rows;
    struct box box = box_centred(cells_bounds(cells), width, height + PANEL_EXTRA_HEIGHT);
    if (sits_low)
        box.top = max32(box.top, min32(cells->rows / 2, cells->rows - 1 - box.height));
    struct box inside = panel_paint(cells, box, title);
    struct box rest = box_below(inside, max32(0, inside.height - rows));
    inside.height -= rest.height;
    paragraph_paint(cells, inside, PEN_TEXT, text);
    return rest;
}

static void paint_foot(struct app *app, struct cells *cells, const char *enter_label,
                       const char *escape_label)
{
    struct strip foot = menu_foot(app, cells);
    strip_hint(&foot, "Enter", enter_label, PRESS_ENTER);
    strip_hint(&foot, "Esc", escape_label ? escape_label : "back", PRESS_ESCAPE);
}

struct question_screen {
    struct screen screen;
    struct question question;
    struct menu menu;
};

static void handle(struct screen *base, const struct input_event *event)
{
    struct question_screen *screen = (struct question_screen *)base;
    const struct question *question = &screen->question;
    const struct answer *answer = NULL;
    for (int32_t i = 0; i < question->answer_count; i++)
        if (event->kind == INPUT_KEY && event->key == question->answers[i].key)
            answer = &question->answers[i];
    if (!answer && menu_handle(&screen->menu, base->app, event))
        answer = &question->answers[screen->menu.chosen];
    if (answer || (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE))
        screen_close(base);
    if (answer && answer->act)
        answer->act(question->context);
}

static void paint_answer(struct screen *base, struct menu_row *row)
{
    const struct answer *answer = &((struct question_screen *)base)->question.answers[row->index];
    strip_right(&row->strip, menu_pen(row, PEN_KEY), "%s", key_name(answer->key).text);
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", answer->label);
}

static void paint(struct screen *base, struct cells *cells)
{
    struct question_screen *screen = (struct question_screen *)base;
    const struct question *question = &screen->question;
    struct box rest =
        paint_text(cells, question->title, question->text, question->answer_count, false);
    menu_paint(&screen->menu, base, cells, rest, paint_answer);
    paint_foot(base->app, cells, "choose", NULL);
}

static const struct screen_type question_type = {handle, screen_update_beneath, paint,
                                                 .free = screen_free, .floats = true};

void question_open(struct app *app, const struct question *question)
{
    struct question_screen *screen = app_open(app, &question_type, sizeof *screen);
    screen->question = *question;
    screen->menu.count = question->answer_count;
}

void question_tell(struct app *app, const char *title, const char *format, ...)
{
    struct question question = {.title = title};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(question.text, sizeof question.text, format, arguments);
    va_end(arguments);
    question_offer(&question, PRESS_ESCAPE, NULL, "Go back");
    question_open(app, &question);
}

struct line_screen {
    struct screen screen;
    struct line_question question;
    char text[1024]; /* the question's, copied */
    struct line_input input;
    char complaint[512];
};

static void handle_line(struct screen *base, const struct input_event *event)
{
    struct line_screen *screen = (struct line_screen *)base;
    if (event->kind == INPUT_PASTE)
        line_input_paste(&screen->input, event->key);
    if (event->kind != INPUT_KEY)
        return;
    const struct line_question *question = &screen->question;
    const char *complaint =
        event->key == PRESS_ENTER ? question->act(question->context, screen->input.text) : NULL;
    snprintf(screen->complaint, sizeof screen->complaint, "%s", complaint ? complaint : "");
    if (event->key != PRESS_ENTER && event->key != PRESS_ESCAPE)
        line_input_press(&screen->input, event->key);
    else if (!complaint)
        screen_close(base);
}

static void paint_line(struct screen *base, struct cells *cells)
{
    enum { COMPLAINT_ROWS = 2 };
    struct line_screen *screen = (struct line_screen *)base;
    struct box rest = paint_text(cells, screen->question.title, screen->text, 1 + COMPLAINT_ROWS,
                                 screen->question.sits_low);
    struct strip strip = strip_in(cells, NULL, rest, 0);
    strip_text(&strip, PEN_KEY, "▸ ");
    line_input_paint(&screen->input, &strip);
    paragraph_paint(cells, box_below(rest, 1), PEN_BAD, screen->complaint);
    paint_foot(base->app, cells, "go on", screen->question.escape_label);
}

static const struct screen_type line_type = {handle_line, screen_update_beneath, paint_line,
                                             .free = screen_free, .floats = true};

void line_question_open(struct app *app, const struct line_question *question)
{
    assert(question->most_bytes < LINE_INPUT_SIZE);
    struct line_screen *screen = app_open(app, &line_type, sizeof *screen);
    screen->question = *question;
    text_append(screen->text, sizeof screen->text, "%s", question->text);
    line_input_set(&screen->input, question->suggestion);
    screen->input.most_bytes = question->most_bytes;
    screen->input.is_selected = true;
}
