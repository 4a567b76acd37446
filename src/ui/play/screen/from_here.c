#include "ui/play/screen/from_here.h"

#include <stdlib.h>

#include "base/must.h"
#include "ui/play/run/banner.h"
#include "ui/play/run/screen_quest.h"
#include "ui/play/screen/dialog.h"
#include "ui/widgets/panel.h"

enum { FROM_HERE_WIDTH = 54, SEARCH_SECONDS = 20 };

enum from_here_choice { FROM_HERE_BACK, FROM_HERE_SHOW, FROM_HERE_MAKE };

struct from_here {
    struct screen screen;
    struct play *play;
    struct solver *solver;     /* NULL once it is done */
    int32_t seconds;           /* that it may take */
    struct input_list winning; /* the whole run's */
    struct advice advice;
    char text[256];
    struct dialog_choices choices;
    struct menu menu;
};

static void tell(struct from_here *screen, const char *text)
{
    bindings_expand(&screen->screen.app->settings.bindings, text, screen->text,
                    sizeof screen->text);
    screen->screen.app->changed = true;
}

static void tell_of_none(struct from_here *screen, const struct findings *findings)
{
    char text[sizeof screen->text] = "";
    text_append(text, sizeof text, "%s",
                findings->proved ? "It cannot be won from here."
                                 : "No win was found from here, though there may be one.");
    if (timeline_now(screen->play->timeline) > 0)
        text_append(text, sizeof text, " Go back with {undo} or {back-second}, and ask again.");
    tell(screen, text);
}

static void tell_of_move(struct from_here *screen)
{
    const struct play *play = screen->play;
    const struct advice *advice = &screen->advice;
    frame_count wait = advice->frame - timeline_now(play->timeline);
    int32_t tenths = 10 * wait / play_frames_per_second(play);
    char text[sizeof screen->text] = "It can still be won.\n";
    if (wait > advice->slack && tenths > 0)
        text_append(text, sizeof text, "In %d.%d s", tenths / 10, tenths % 10);
    else
        text_append(text, sizeof text, "Next");
    text_append(text, sizeof text, ", %s.", advice->deed.text);
    tell(screen, text);
    if (play->mode->point_out) {
        dialog_offer(&screen->choices, "Show me when and where", CONTROL_NONE, NULL);
        dialog_offer(&screen->choices, "Make that move for me", CONTROL_NONE, NULL);
        screen->menu.chosen = FROM_HERE_SHOW;
    }
}

static void tell_of_win(struct from_here *screen, const struct findings *findings)
{
    const struct play *play = screen->play;
    screen->winning = input_list_of(input_list_span(&findings->inputs));
    struct sim *sim = must(sim_clone(play_sim(play)));
    sim->inputs = input_list_span(&screen->winning);
    struct input_span found = {sim->inputs.items + findings->given_count,
                               sim->inputs.count - findings->given_count};
    if (play->mode->advise(play->controls, sim, found, &screen->advice))
        tell_of_move(screen);
    else
        tell(screen, "It is as good as won. Do nothing more, and let it run.");
    sim_free(sim);
}

static int64_t update(struct screen *base)
{
    struct from_here *screen = (struct from_here *)base;
    if (!screen->solver)
        return CLIENT_NEVER;
    struct solver_progress progress = solver_wait(screen->solver, 0);
    if (!progress.findings) {
        char text[sizeof screen->text] = "";
        text_append(text, sizeof text, "Looking for a win… %d of %d s",
                    (int)(progress.microseconds / SECOND), screen->seconds);
        tell(screen, text);
        return base->app->now + SEARCH_GLANCE;
    }
    screen->choices.items[FROM_HERE_BACK].label = "Keep trying";
    contest_note_help(screen->play);
    if (progress.findings->solved)
        tell_of_win(screen, progress.findings);
    else
        tell_of_none(screen, progress.findings);
    screen->menu.count = screen->choices.count;
    solver_free(screen->solver);
    screen->solver = NULL;
    return CLIENT_NEVER;
}

/* What was rewound, or is left of a replay, is no part of the win. */
static void go_to_move(const struct from_here *screen)
{
    struct play *play = screen->play;
    play_go_on(play);
    play_pause(play);
    if (screen->advice.frame > timeline_now(play->timeline) + 1)
        travel_to(play, screen->advice.frame - 1);
}

static void show_move(const struct from_here *screen)
{
    struct play *play = screen->play;
    const char *deed = screen->advice.deed.text;
    go_to_move(screen);
    play->mode->point_out(play->controls, &screen->advice);
    play->viewport.mouse_leads = false;
    play_say(play, TONE_PLAIN, "Now, at the cursor: %s.", deed);
}

static void make_move(const struct from_here *screen)
{
    struct play *play = screen->play;
    frame_count frame = screen->advice.frame;
    show_move(screen);
    struct input_span move = inputs_between(input_list_span(&screen->winning), frame, frame);
    for (size_t i = 0; i < move.count; i++)
        play_give(play, move.items[i].command);
    travel_arrive(play, timeline_now(play->timeline));
    play->replay_until = 0;
    play_say(play, TONE_PLAIN, "That move is made.");
}

static void handle(struct screen *base, const struct input_event *event)
{
    struct from_here *screen = (struct from_here *)base;
    if (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE) {
        screen_close(base);
    } else if (menu_handle(&screen->menu, base->app, event)) {
        screen_close(base);
        if (screen->menu.chosen == FROM_HERE_SHOW)
            show_move(screen);
        else if (screen->menu.chosen == FROM_HERE_MAKE)
            make_move(screen);
    } else if (!screen->solver) {
        dialog_shortcut(base, screen->play, &screen->choices, menu_control(base->app, event));
    }
}

static void paint_choice(struct screen *base, struct menu_row *row)
{
    dialog_paint_choice(base->app, &((struct from_here *)base)->choices, row);
}

static void paint(struct screen *base, struct cells *cells)
{
    struct from_here *screen = (struct from_here *)base;
    struct box room = dialog_room(screen->play, cells);
    int32_t width = min32(FROM_HERE_WIDTH, room.width);
    int32_t rows = paragraph_rows(screen->text, max32(1, width - PANEL_EXTRA_WIDTH));
    struct box box =
        box_centred(room, width, 1 + rows + 1 + screen->choices.count + PANEL_EXTRA_HEIGHT);
    if (!screen->play->mode->stage)
        box = box_clear_of_actors(screen->play, box);
    struct box inside = panel_paint(cells, box, "From here");
    struct box choices = dialog_choices_box(&screen->choices, inside);
    inside.height -= choices.height;
    paragraph_centre(cells, box_below(inside, 1), PEN_TEXT, screen->text);
    menu_paint(&screen->menu, base, cells, choices, paint_choice);
}

static void free_from_here(struct screen *base)
{
    struct from_here *screen = (struct from_here *)base;
    solver_free(screen->solver);
    free(screen->winning.items);
    free(screen);
}

/* It does not poll the play screen, which might reload the level under the solver. */
static const struct screen_type from_here_type = {
    .handle = handle, .update = update, .paint = paint, .free = free_from_here, .floats = true};

void from_here_open(struct play *play)
{
    struct app *app = play->screen.app;
    struct from_here *screen = app_open(app, &from_here_type, sizeof *screen);
    screen->play = play;
    struct quest quest = screen_quest(app, play->level, SEARCH_SECONDS);
    quest.given = play_standing_inputs(play);
    quest.from = timeline_now(play->timeline);
    screen->seconds = quest.seconds;
    screen->solver = solver_start(&quest);
    dialog_offer(&screen->choices, "Stop looking", CONTROL_NONE, NULL);
    screen->menu.count = screen->choices.count;
    if (!screen->solver)
        tell(screen, NO_THREAD_EXCUSE);
}
