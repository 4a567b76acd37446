#include "ui/play/screen/hint_dialog.h"

#include "base/table.h"
#include "profile/catalogue.h"
#include "ui/play/run/banner.h"
#include "ui/play/screen/dialog.h"
#include "ui/play/screen/from_here.h"
#include "ui/play/screen/launch.h"
#include "ui/widgets/panel.h"

/* In columns. With less than ROOM_FOR_LABELS, a label goes above its text. */
enum { PLAIN_WIDTH = 54, STEPPED_WIDTH = 72, LABEL_WIDTH = 12, ROOM_FOR_LABELS = 50 };

enum { MOST_PASSAGES = 1 + HINT_STEP_COUNT };

struct step_name {
    const char *label; /* beside its text */
    const char *offer; /* the choice that shows it */
};

TABLE_BEGIN(step_names);
static const struct step_name step_names[] = {
    [ROW(HINT_NUDGE)] = {"A nudge", "Give me a nudge"},
    [ROW(HINT_IDEA)] = {"The idea", "Tell me the idea"},
    [ROW(HINT_FIRST_MOVE)] = {"First move", "Tell me the first move"},
};
TABLE_END(step_names, HINT_STEP_COUNT);

struct passage {
    struct step_name name;
    char text[DIALOG_TEXT_SIZE];
};

struct hint_screen {
    struct screen screen;
    struct play *play;
    struct passage passages[MOST_PASSAGES];
    int32_t count;
    int32_t unasked; /* the first so many are not steps, and are always shown */
    struct dialog_choices choices;
    struct menu menu;
};

/* A step that is added twice has both texts. */
static void add_passage(struct hint_screen *screen, struct step_name name, const char *text)
{
    if (!text || !text[0])
        return;
    if (screen->count == 0 || screen->passages[screen->count - 1].name.label != name.label)
        screen->passages[screen->count++].name = name;
    char *whole = screen->passages[screen->count - 1].text;
    char expanded[DIALOG_TEXT_SIZE];
    bindings_expand(&screen->screen.app->settings.bindings, text, expanded, sizeof expanded);
    text_append(whole, DIALOG_TEXT_SIZE, "%s%s", whole[0] ? " " : "", expanded);
}

static bool has_steps(const struct level *level)
{
    return level->steps[HINT_NUDGE] || level->steps[HINT_IDEA] || level->steps[HINT_FIRST_MOVE];
}

/* The level's `hint` heads the steps if it was the briefing. If it was kept back it may give the
 * answer away, and so waits for the idea. */
static void gather_passages(struct hint_screen *screen)
{
    const struct level *level = screen->play->level;
    if (!has_steps(level)) {
        add_passage(screen, (struct step_name){0},
                    level->hint[0] ? level->hint : "This level has no hint.");
        return;
    }
    char briefing[BANNER_SIZE];
    bool kept_back = level_briefing(screen->play->mode, level, briefing, sizeof briefing);
    if (!kept_back)
        add_passage(screen, (struct step_name){.label = "Briefing"}, level->hint);
    screen->unasked = screen->count;
    for (int32_t step = 0; step < HINT_STEP_COUNT; step++) {
        add_passage(screen, step_names[step], level->steps[step]);
        if (kept_back && step == HINT_IDEA)
            add_passage(screen, step_names[step], level->hint);
    }
}

static int32_t count_shown(const struct hint_screen *screen)
{
    return min32(screen->unasked + 1 + screen->play->further_hints, screen->count);
}

static void keep_trying(struct play *play)
{
    play->verdict_given = false;
}

static void show_next_step(struct play *play)
{
    play->further_hints++;
    hint_dialog_open(play);
}

/* On a screen of its own, so that the player's run is still there afterwards. */
static void watch_solution(struct play *play)
{
    if (catalogue_has_solution(play->name, play->level) &&
        launch_solution(play->screen.app, play->name))
        contest_note_help(play);
}

/* Enter alone never gives more away. The hint key does, until there is no more to give. */
static void offer_choices(struct hint_screen *screen)
{
    const struct play *play = screen->play;
    struct dialog_choices *choices = &screen->choices;
    int32_t next = count_shown(screen);
    bool has_more = next < screen->count;
    bool may_search = !play->level->sandbox && !play->solution;
    bool costs_rank = contest_would_rank(play);
    dialog_offer(choices, play->saving.hook.save ? "Go back" : "Keep trying",
                 has_more || may_search ? CONTROL_NONE : CONTROL_HINT, keep_trying);
    if (has_more)
        dialog_offer(choices, screen->passages[next].name.offer, CONTROL_HINT, show_next_step);
    else if (may_search)
        dialog_offer(choices,
                     costs_rank ? "Look for a win (unranks run)" : "Look for a win from here",
                     CONTROL_HINT, from_here_open);
    if (play->name && !play->solution && catalogue_has_solution(play->name, play->level))
        dialog_offer(choices,
                     costs_rank ? "Watch the solution (unranks run)" : "Watch the solution",
                     CONTROL_NONE, watch_solution);
    screen->menu.count = choices->count;
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct hint_screen *screen = (struct hint_screen *)base;
    if (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE)
        screen_close(base);
    else if (menu_handle(&screen->menu, base->app, event))
        dialog_choose(base, screen->play, screen->choices.items[screen->menu.chosen]);
    else
        dialog_shortcut(base, screen->play, &screen->choices, menu_control(base->app, event));
}

static int64_t update(struct screen *base)
{
    return play_poll(((struct hint_screen *)base)->play);
}

/* Returns its rows, and with no cells only counts them. */
static int32_t paint_passage(struct cells *cells, struct box box, const struct passage *passage,
                             bool is_latest)
{
    if (!cells)
        box.height = 0;
    if (!passage->name.label)
        return paragraph_centre(cells, box, PEN_TEXT, passage->text);
    paragraph_paint(cells, box, is_latest ? PEN_KEY : PEN_FRAME, passage->name.label);
    struct box words = box_below(box, 1);
    if (box.width >= ROOM_FOR_LABELS)
        words = (struct box){box.left + LABEL_WIDTH, box.top, box.width - LABEL_WIDTH, box.height};
    int32_t above = box.width >= ROOM_FOR_LABELS ? 0 : 1;
    return above + paragraph_paint(cells, words, is_latest ? PEN_TEXT : PEN_QUIET, passage->text);
}

/* Those that are shown, from `first` on, each under a blank row. Returns their rows likewise. */
static int32_t paint_passages(const struct hint_screen *screen, struct cells *cells, struct box box,
                              int32_t first)
{
    int32_t shown = count_shown(screen);
    int32_t rows = 0;
    for (int32_t i = first; i < shown; i++)
        rows += 1 + paint_passage(cells, box_below(box, rows + 1), &screen->passages[i],
                                  i == shown - 1);
    return rows;
}

static int32_t width_in(const struct hint_screen *screen, struct box room)
{
    return min32(screen->passages[0].name.label ? STEPPED_WIDTH : PLAIN_WIDTH, room.width);
}

static int32_t height_in(const struct hint_screen *screen, struct box room, int32_t first)
{
    struct box inside = {.width = width_in(screen, room) - PANEL_EXTRA_WIDTH};
    return paint_passages(screen, NULL, inside, first) + 1 + screen->choices.count +
           PANEL_EXTRA_HEIGHT;
}

static void paint_choice(struct screen *base, struct menu_row *row)
{
    dialog_paint_choice(base->app, &((struct hint_screen *)base)->choices, row);
}

/* In a window too small for them all, the oldest passages give way. */
static void paint(struct screen *base, struct cells *cells)
{
    struct hint_screen *screen = (struct hint_screen *)base;
    struct box room = dialog_room(screen->play, cells);
    if (height_in(screen, room, screen->unasked) > room.height)
        room = cells_bounds(cells);
    int32_t shown = count_shown(screen);
    int32_t first = 0;
    while (first < shown - 1 && height_in(screen, room, first) > room.height)
        first++;
    struct box box = box_centred(room, width_in(screen, room), height_in(screen, room, first));
    if (!screen->play->mode->stage)
        box = box_clear_of_actors(screen->play, box);

    char title[32] = "Hint";
    if (screen->count - screen->unasked > 1)
        text_append(title, sizeof title, " %d of %d", shown - screen->unasked,
                    screen->count - screen->unasked);
    struct box inside = panel_paint(cells, box, title);
    struct box choices = dialog_choices_box(&screen->choices, inside);
    inside.height -= choices.height;
    paint_passages(screen, cells, inside, first);
    menu_paint(&screen->menu, base, cells, choices, paint_choice);
}

static const struct screen_type hint_type = {
    .handle = handle, .update = update, .paint = paint, .free = screen_free, .floats = true};

void hint_dialog_open(struct play *play)
{
    play_pause(play);
    struct hint_screen *screen = app_open(play->screen.app, &hint_type, sizeof *screen);
    screen->play = play;
    gather_passages(screen);
    offer_choices(screen);
}
