#include "ui/ranch/news/away_note.h"

#include "ui/app/menu.h"
#include "ui/widgets/panel.h"

enum { NOTE_WIDTH = 70, BULLET_WIDTH = 2, ROWS_FOR_GAPS = 16 };

struct away_note {
    struct screen screen;
    struct play *play;
    struct away_account account; /* with the keys' names filled in */
    int32_t scrolled;
    bool has_more;
};

static int32_t count_rows(const struct away_account *account, int32_t width)
{
    int32_t rows = 0;
    for (int32_t i = 0; i < account->count; i++)
        rows += paragraph_rows(account->lines[i].text, width - BULLET_WIDTH);
    return rows;
}

static void paint_lines(const struct away_note *note, struct cells *cells, struct box box)
{
    int32_t width = box.width - BULLET_WIDTH;
    int32_t row = -note->scrolled;
    for (int32_t i = 0; i < note->account.count && row < box.height; i++) {
        const struct tidings *line = &note->account.lines[i];
        int32_t top = max32(0, row);
        if (row >= 0)
            cells_put(cells, (struct point){box.left, box.top + row}, L'•', PEN_FAINT);
        paragraph_paint(
            cells, (struct box){box.left + BULLET_WIDTH, box.top + top, width, box.height - top},
            tidings_pen(line), paragraph_from_row(line->text, width, top - row));
        row += paragraph_rows(line->text, width);
    }
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct away_note *note = (struct away_note *)screen;
    int32_t width = min32(NOTE_WIDTH, cells->columns);
    int32_t rows = count_rows(&note->account, width - PANEL_EXTRA_WIDTH);
    int32_t margin = cells->rows >= ROWS_FOR_GAPS ? 2 : 1;
    struct box panel =
        box_centred(cells_bounds(cells), width, rows + 2 * margin + PANEL_EXTRA_HEIGHT);
    struct box inside = panel_paint(cells, panel, note->account.title);
    struct strip head = strip_in(cells, NULL, inside, 0);
    strip_text(&head, PEN_STRONG, "%s", note->account.heading.text);

    struct box body = box_grown(inside, 0, -margin);
    note->scrolled = clamp32(note->scrolled, 0, max32(0, rows - body.height));
    note->has_more = note->scrolled < rows - body.height;
    paint_lines(note, cells, body);
    struct strip foot = strip_in(cells, &screen->app->hotspots, inside, inside.height - 1);
    strip_hint(&foot, "Enter", note->has_more ? "read on" : "go in", PRESS_ENTER);
    if (rows > body.height)
        strip_hint(&foot, "↑ ↓", "scroll", PRESS_DOWN);
}

bool away_note_is_dismissal(const struct app *app, const struct input_event *event)
{
    enum control control = menu_control(app, event);
    return event->kind == INPUT_MOUSE_PRESS || control == CONTROL_ACT || control == CONTROL_LEAVE ||
           control == CONTROL_PAUSE;
}

static void handle(struct screen *screen, const struct input_event *event)
{
    enum { ROWS_READ_ON = 6 };
    struct away_note *note = (struct away_note *)screen;
    enum control control = menu_control(screen->app, event);
    note->scrolled += control_step(control).y + input_wheel_step(event);
    if (control == CONTROL_ACT && note->has_more) {
        note->scrolled += ROWS_READ_ON;
    } else if (away_note_is_dismissal(screen->app, event)) {
        screen_close(screen);
        play_go_on(note->play);
    }
}

static const struct screen_type note_type = {
    .handle = handle, .paint = paint, .free = screen_free, .floats = true};

void away_note_open(struct play *play, const struct away_account *account)
{
    struct app *app = play->screen.app;
    play->introduced = true;
    play_pause(play);
    struct away_note *note = app_open(app, &note_type, sizeof *note);
    note->play = play;
    note->account = *account;
    for (int32_t i = 0; i < account->count; i++)
        bindings_expand(&app->settings.bindings, account->lines[i].text,
                        note->account.lines[i].text, sizeof account->lines[i].text);
}
