#include "ui/edit/screen/edit_help.h"

#include "screen/key_names.h"
#include "ui/app/menu.h"
#include "ui/edit/screen/commands.h"
#include "ui/widgets/panel.h"

enum { HELP_WIDTH = 80, KEY_WIDTH = 7, MOST_LINES = 64 };

struct edit_help {
    struct screen screen;
    const struct edit_mode *mode;
    int32_t scrolled;
};

struct help_lines {
    struct key_name keys[MOST_LINES];
    const char *abouts[MOST_LINES];
    int32_t count;
};

static void add_line(struct help_lines *lines, struct key_name key, const char *about)
{
    if (!about || lines->count == MOST_LINES)
        return;
    lines->keys[lines->count] = key;
    lines->abouts[lines->count++] = about;
}

static void add_commands(struct help_lines *lines, const struct edit_command *commands)
{
    for (const struct edit_command *command = commands; command->label; command++)
        add_line(lines, key_name(command->key), command->about);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct edit_help *help = (struct edit_help *)screen;
    struct help_lines lines = {0};
    add_line(&lines, (struct key_name){"←↑↓→"}, "Move; with Shift, by eight");
    add_commands(&lines, help->mode->commands);
    add_commands(&lines, shared_commands);

    struct box area = {0, 0, cells->columns, cells->rows - 1};
    int32_t width = min32(HELP_WIDTH, area.width) - PANEL_EXTRA_WIDTH;
    int32_t key_rows = ceiling_div(lines.count, 2);
    int32_t rows = key_rows + 1 + paragraph_rows(help->mode->help, max32(1, width));
    struct box inside =
        panel_paint(cells, box_centred(area, HELP_WIDTH, rows + PANEL_EXTRA_HEIGHT), "The editor");
    help->scrolled = clamp32(help->scrolled, 0, rows - inside.height);
    for (int32_t i = 0; i < lines.count; i++) {
        struct box column = {inside.left + i / key_rows * (width / 2), inside.top, width / 2,
                             inside.height};
        struct strip strip = strip_in(cells, NULL, column, i % key_rows - help->scrolled);
        strip_text(&strip, PEN_KEY, "%s", lines.keys[i].text);
        strip.left = min32(strip.right, column.left + KEY_WIDTH);
        strip_text(&strip, PEN_TEXT, "%s", lines.abouts[i]);
    }
    int32_t above = key_rows + 1 - help->scrolled;
    paragraph_paint(cells, box_below(inside, max32(0, above)), PEN_QUIET,
                    paragraph_from_row(help->mode->help, max32(1, width), -above));

    struct strip foot = menu_foot(screen->app, cells);
    strip_hint(&foot, "Esc", "close", PRESS_ESCAPE);
    if (rows > inside.height)
        strip_hint(&foot, "↑ ↓", "scroll", PRESS_DOWN);
}

static void handle(struct screen *screen, const struct input_event *event)
{
    int32_t step = control_step(menu_control(screen->app, event)).y + input_wheel_step(event);
    ((struct edit_help *)screen)->scrolled += step;
    if (step == 0 && (event->kind == INPUT_KEY || event->kind == INPUT_MOUSE_PRESS))
        screen_close(screen);
}

static const struct screen_type help_type = {handle, screen_update_beneath, paint,
                                             .free = screen_free, .floats = true};

void edit_help_open(struct editor *editor)
{
    struct edit_help *help = app_open(editor->screen.app, &help_type, sizeof *help);
    help->mode = editor->mode;
}
