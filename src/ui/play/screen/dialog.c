#include "ui/play/screen/dialog.h"

#include "ui/play/run/banner.h"
#include "ui/play/screen/play_input.h"
#include "ui/widgets/panel.h"

enum {
    DIALOG_WIDTH = 54,
    CHOICE_WIDTH = 36,
    SCORES_WIDTH = 44,
    MOST_SCORES = 4,
    STRAY_TIME = SECOND / 3
};

/* How long a player takes to see that the level has ended, and the longest gap in a held key. */
enum { REACTION_TIME = 2 * SECOND / 3, HELD_KEY_GAP = SECOND / 7 };

struct dialog_screen {
    struct screen screen;
    struct play *play;
    struct dialog dialog;
    struct menu menu;
    int64_t moves_stray_until;
};

void dialog_choose(struct screen *screen, struct play *play, struct dialog_choice choice)
{
    screen_close(screen);
    if (choice.act)
        choice.act(play);
    else
        play_control(play, choice.control);
}

static bool goes_through(enum control control)
{
    return control == CONTROL_BACK_TIC || control == CONTROL_BACK_SECOND ||
           control == CONTROL_UNDO || control == CONTROL_RESTART || control == CONTROL_DEBUG ||
           control == CONTROL_HELP || control == CONTROL_GUIDE || control == CONTROL_LEAVE;
}

void dialog_shortcut(struct screen *screen, struct play *play, const struct dialog_choices *choices,
                     enum control control)
{
    struct dialog_choice choice = {.control = goes_through(control) ? control : CONTROL_NONE};
    for (int32_t i = 0; i < choices->count; i++)
        if (choices->items[i].control == control)
            choice = choices->items[i];
    if (choice.control != CONTROL_NONE)
        dialog_choose(screen, play, choice);
}

/* A shot meant for the level must not answer a question that has only just come up. */
static bool is_stray(struct dialog_screen *screen)
{
    int64_t now = screen->screen.app->now;
    bool stray = screen->dialog.is_verdict && now - screen->play->acted_at < STRAY_TIME;
    if (stray)
        screen->play->acted_at = now;
    return stray;
}

/* Nor must a move, or a key that is still held down for one, change the answer. */
static bool is_stray_move(struct dialog_screen *screen, enum control control)
{
    int64_t now = screen->screen.app->now;
    bool moves = control_is_move(control) || control == CONTROL_NEXT || control == CONTROL_PREVIOUS;
    if (!moves || now >= screen->moves_stray_until)
        return false;
    if (screen->moves_stray_until < now + HELD_KEY_GAP)
        screen->moves_stray_until = now + HELD_KEY_GAP;
    return true;
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct dialog_screen *screen = (struct dialog_screen *)base;
    const struct dialog *dialog = &screen->dialog;
    enum control control = menu_control(base->app, event);
    if (is_stray_move(screen, control))
        return;
    if (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE)
        screen_close(base);
    else if (menu_handle(&screen->menu, base->app, event) && !is_stray(screen))
        dialog_choose(base, screen->play, dialog->choices.items[screen->menu.chosen]);
    else
        dialog_shortcut(base, screen->play, &dialog->choices, control);
}

static int64_t update(struct screen *base)
{
    struct dialog_screen *screen = (struct dialog_screen *)base;
    int64_t wake_at = play_poll(screen->play);
    if (screen->dialog.is_verdict && !sim_is_over(play_sim(screen->play)))
        screen_close(base);
    return wake_at;
}

void dialog_paint_choice(const struct app *app, const struct dialog_choices *choices,
                         struct menu_row *row)
{
    struct dialog_choice choice = choices->items[row->index];
    if (choice.control != CONTROL_NONE)
        strip_right(&row->strip, menu_pen(row, PEN_KEY), "%s",
                    bindings_name(&app->settings.bindings, choice.control).text);
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", choice.label);
}

static void paint_choice(struct screen *base, struct menu_row *row)
{
    dialog_paint_choice(base->app, &((struct dialog_screen *)base)->dialog.choices, row);
}

struct box dialog_choices_box(const struct dialog_choices *choices, struct box inside)
{
    struct box box = box_centred(inside, CHOICE_WIDTH, choices->count);
    box.top = inside.top + inside.height - box.height;
    return box;
}

/* Takes its rows off the top of the box, or with no cells only counts them. */
static int32_t paint_part(struct cells *cells, struct box *box, struct pen pen, const char *text)
{
    int32_t rows =
        cells ? paragraph_centre(cells, *box, pen, text) : paragraph_rows(text, box->width);
    box->top += rows;
    box->height -= rows;
    return rows;
}

static int32_t paint_words(struct cells *cells, struct box box, const struct dialog *dialog)
{
    int32_t rows = paint_part(cells, &box, dialog->headline_pen, dialog->headline);
    rows += paint_part(cells, &box, PEN_TEXT, dialog->text);
    return rows + paint_part(cells, &box, PEN_KEY, dialog->footnote);
}

struct box dialog_room(const struct play *play, const struct cells *cells)
{
    enum { NARROWEST_ASIDE = CHOICE_WIDTH + 2 };
    const struct mode_stage *stage = play->mode->stage;
    struct box aside = stage ? stage->aside(play->controls) : (struct box){0};
    if (aside.width < NARROWEST_ASIDE)
        return cells_bounds(cells);
    return (struct box){aside.left, 0, aside.width, cells->rows};
}

/* Paints them under the box's first row, or with no cells only counts their rows and that one. */
static int32_t paint_last_words(const struct dialog_screen *screen, struct cells *cells,
                                struct box box)
{
    const struct play *play = screen->play;
    if (!screen->dialog.is_verdict || !play->mode->last_words)
        return 0;
    int32_t rows = play->mode->last_words(play->controls, cells, box_below(box, 1));
    return rows > 0 ? 1 + rows : 0;
}

static void paint(struct screen *base, struct cells *cells)
{
    struct dialog_screen *screen = (struct dialog_screen *)base;
    const struct dialog *dialog = &screen->dialog;
    struct box room = dialog_room(screen->play, cells);
    int32_t width = min32(DIALOG_WIDTH, room.width);
    int32_t rows = paint_words(NULL, (struct box){.width = width - PANEL_EXTRA_WIDTH}, dialog);
    int32_t height = 1 + rows + 1 + dialog->choices.count + PANEL_EXTRA_HEIGHT;
    struct box spare = {0, 0, width - PANEL_EXTRA_WIDTH, room.height - height};
    spare.height = paint_last_words(screen, NULL, spare);
    height += spare.height;
    int32_t scores = clamp32(room.height - height - 1, 0,
                             min32(MOST_SCORES, (int32_t)dialog->scores.board.count));
    height += scores > 0 ? 1 + scores : 0;
    struct box box = box_centred(room, width, height);
    if (!screen->play->mode->stage)
        box = box_clear_of_actors(screen->play, box);
    struct box inside = panel_paint(cells, box, dialog->title);

    struct box choices = dialog_choices_box(&dialog->choices, inside);
    int32_t margin = height <= cells->rows ? 1 : 0;
    inside.top += margin;
    inside.height -= choices.height + margin;
    paint_words(cells, inside, dialog);
    paint_last_words(screen, cells,
                     (struct box){inside.left, inside.top + rows, inside.width, spare.height});
    if (scores > 0)
        score_table_paint_top(
            &dialog->scores, cells,
            box_centred((struct box){inside.left, choices.top - 1 - scores, inside.width, scores},
                        SCORES_WIDTH, scores));
    menu_paint(&screen->menu, base, cells, choices, paint_choice);
}

static void free_dialog(struct screen *base)
{
    scoreboard_free(&((struct dialog_screen *)base)->dialog.scores.board);
    screen_free(base);
}

static const struct screen_type dialog_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_dialog, .floats = true};

void dialog_open(struct play *play, const struct dialog *dialog)
{
    bool interrupts = dialog->is_verdict && !play->pace.paused;
    play_pause(play);
    struct dialog_screen *screen = app_open(play->screen.app, &dialog_type, sizeof *screen);
    screen->play = play;
    screen->dialog = *dialog;
    screen->menu.count = dialog->choices.count;
    screen->moves_stray_until = interrupts ? play->screen.app->now + REACTION_TIME : 0;
}
