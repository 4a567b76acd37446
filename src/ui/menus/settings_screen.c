#include "ui/menus/settings_screen.h"

#include <assert.h>
#include <string.h>

#include "ui/app/menu.h"
#include "ui/widgets/panel.h"

/* The rows are the settings, then the one that resets the keys, and then the controls. */
enum {
    ROW_RESET = SETTING_COUNT,
    ROW_FIRST_CONTROL,
    ROW_COUNT = ROW_FIRST_CONTROL + CONTROL_COUNT
};

enum { SCREEN_WIDTH = 64, NOTE_ROWS = 2 };

struct settings_screen {
    struct screen screen;
    struct menu menu;
    bool listening; /* for the chosen control's new key */
    char note[160]; /* what the last change did */
};

static enum control control_at(int32_t row)
{
    assert(row >= ROW_FIRST_CONTROL && row < ROW_COUNT);
    return (enum control)(row - ROW_FIRST_CONTROL);
}

static void bind(struct settings_screen *screen, uint32_t key)
{
    screen->listening = false;
    if (key == PRESS_ESCAPE || key >= PRESS_NOTHING)
        return;
    if (!key_can_be_bound(key)) {
        text_append(screen->note, sizeof screen->note, "That key cannot be bound.");
        return;
    }
    struct bindings *bindings = &screen->screen.app->settings.bindings;
    enum control loser = bindings_add(bindings, control_at(screen->menu.chosen), key);
    if (loser != CONTROL_NONE)
        text_append(screen->note, sizeof screen->note, "%s was the key for \"%s\"%s.",
                    key_name(key).text, control_types[loser].purpose,
                    bindings->keys[loser][0] ? "" : ", which now has no key");
}

static void change(struct settings_screen *screen, const struct input_event *event)
{
    struct app *app = screen->screen.app;
    bool picked = menu_handle(&screen->menu, app, event);
    enum control control = menu_control(app, event);
    int32_t row = screen->menu.chosen;
    if (control == CONTROL_LEAVE) {
        screen_close(&screen->screen);
    } else if (row < SETTING_COUNT) {
        int32_t *value = &app->settings.values[row];
        int32_t step = picked ? 1 : sign32(control_step(control).x);
        *value = wrapped(*value + step, names_count(setting_types[row].choices));
    } else if (picked && row == ROW_RESET) {
        bindings_reset(&app->settings.bindings);
        text_append(screen->note, sizeof screen->note, "The keys are as they first were.");
    } else {
        screen->listening = picked;
    }
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct settings_screen *screen = (struct settings_screen *)base;
    struct app *app = base->app;
    struct settings before = app->settings;
    if (event->kind == INPUT_KEY)
        screen->note[0] = '\0';
    if (!screen->listening)
        change(screen, event);
    else if (event->kind == INPUT_KEY)
        bind(screen, event->key);
    if (memcmp(&before, &app->settings, sizeof before) != 0)
        settings_save(&app->settings, &before, &app->store);
}

static void paint_keys(const struct settings_screen *screen, struct menu_row *row)
{
    const uint32_t *keys = screen->screen.app->settings.bindings.keys[control_at(row->index)];
    if (row->chosen && screen->listening)
        strip_right(&row->strip, PEN_CHOSEN, "press a key…");
    else if (keys[1])
        strip_right(&row->strip, menu_pen(row, PEN_KEY), "%s  %s", key_name(keys[0]).text,
                    key_name(keys[1]).text);
    else
        strip_right(&row->strip, menu_pen(row, keys[0] ? PEN_KEY : PEN_BAD), "%s",
                    keys[0] ? key_name(keys[0]).text : "no key");
    const struct control_type *type = &control_types[control_at(row->index)];
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "  %s", type->purpose);
    if (type->home_purpose)
        strip_text(&row->strip, menu_pen(row, PEN_TEXT), " / %s", type->home_purpose);
}

static void paint_row(struct screen *base, struct menu_row *row)
{
    if (row->index < SETTING_COUNT) {
        const struct setting_type *type = &setting_types[row->index];
        strip_right(&row->strip, menu_pen(row, PEN_COOL), "◂ %s ▸",
                    type->choices[base->app->settings.values[row->index]]);
        strip_text(&row->strip, menu_pen(row, PEN_STRONG), "%s", type->label);
    } else if (row->index == ROW_RESET) {
        strip_right(&row->strip, menu_pen(row, PEN_COOL), "reset all");
        strip_text(&row->strip, menu_pen(row, PEN_STRONG), "Keys");
    } else {
        paint_keys((const struct settings_screen *)base, row);
    }
}

static const char *explanation(const struct settings_screen *screen)
{
    if (screen->listening)
        return "Press the new key, or Esc to leave it as it is.";
    if (screen->menu.chosen < SETTING_COUNT)
        return setting_types[screen->menu.chosen].explanation;
    if (screen->menu.chosen == ROW_RESET)
        return "Enter puts every key back as it first was.";
    return "Enter gives this a new key. The old one stays as its second.";
}

static void paint(struct screen *base, struct cells *cells)
{
    struct settings_screen *screen = (struct settings_screen *)base;
    struct box page = {0, 0, cells->columns, cells->rows - 1};
    struct box box =
        box_centred(page, SCREEN_WIDTH, ROW_COUNT + 1 + NOTE_ROWS + PANEL_EXTRA_HEIGHT);
    struct box inside = panel_paint(cells, box, "Settings");
    inside.height -= 1 + NOTE_ROWS;
    menu_paint(&screen->menu, base, cells, inside, paint_row);
    paragraph_paint(
        cells, (struct box){inside.left, inside.top + inside.height + 1, inside.width, NOTE_ROWS},
        screen->note[0] ? PEN_KEY : PEN_QUIET,
        screen->note[0] ? screen->note : explanation(screen));
    struct strip foot = menu_foot(base->app, cells);
    strip_hint(&foot, "Enter", "change", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static const struct screen_type settings_type = {
    .handle = handle, .paint = paint, .free = screen_free, .floats = true};

void settings_screen_open(struct app *app)
{
    struct settings_screen *screen = app_open(app, &settings_type, sizeof *screen);
    screen->menu.count = ROW_COUNT;
}
