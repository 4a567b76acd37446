#include "ui/edit/screen/solving.h"

#include <stdlib.h>

#include "ui/app/menu.h"
#include "ui/edit/state/trial.h"
#include "ui/play/run/mode.h"
#include "ui/play/run/screen_quest.h"
#include "ui/widgets/panel.h"

enum { SOLVING_WIDTH = 64, SECONDS_A_QUESTION = 60, REPLY_ROWS = 2 };

enum inquiry_kind { INQUIRY_ANY_WIN, INQUIRY_CHEAPER, INQUIRY_COUNT };
enum solving_choice { SOLVING_CLOSE, SOLVING_WATCH, SOLVING_KEEP, SOLVING_CHOICE_COUNT };

struct inquiry {
    char question[80], reply[160];
    struct pen pen; /* of the reply */
};

struct solving {
    struct screen screen;
    struct editor *editor;
    struct level *level; /* its own, since the editor's goes whenever a file changes */
    const struct play_mode *mode;
    struct inquiry inquiries[INQUIRY_COUNT];
    enum inquiry_kind present;
    struct solver *solver; /* NULL once both are answered */
    int32_t seconds;       /* that it may take */
    struct findings best;  /* its inputs are a copy */
    struct menu menu;
};

static struct figure score_format(const struct solving *solving, int32_t score)
{
    return amount_format(score, solving->mode->score_unit);
}

static void reply(struct solving *solving, struct pen pen, const char *text)
{
    struct inquiry *inquiry = &solving->inquiries[solving->present];
    snprintf(inquiry->reply, sizeof inquiry->reply, "%s", text);
    inquiry->pen = pen;
    solving->screen.app->changed = true;
}

static void search(struct solving *solving, int32_t under)
{
    struct quest quest = screen_quest(solving->screen.app, solving->level, SECONDS_A_QUESTION);
    quest.under = under;
    solving->seconds = quest.seconds;
    solving->solver = solver_start(&quest);
    reply(solving, PEN_QUIET, solving->solver ? "Searching…" : NO_THREAD_EXCUSE);
}

/* A win under par is good news for the first question, and bad for the second. */
static void reply_with_win(struct solving *solving)
{
    const struct findings *best = &solving->best;
    char text[160] = "";
    text_append(text, sizeof text, "Yes, %s %s, by %s.", solving->mode->scores_time ? "in" : "with",
                score_format(solving, best->score).text,
                amount_format((int32_t)best->inputs.count, "input").text);
    bool beats_par = solving->present == INQUIRY_CHEAPER && solving->level->par > 0;
    reply(solving, beats_par || best->inputs.count == 0 ? PEN_BAD : PEN_GOOD, text);
}

static void reply_with_none(struct solving *solving, struct solver_progress end)
{
    char text[160] = "";
    if (end.findings->proved)
        text_append(text, sizeof text, "No, and that is certain.");
    else
        text_append(text, sizeof text, "None was found %s; %s.",
                    end.findings->ran_out_of_memory ? "before memory ran out" : "in a minute",
                    end.words.text);
    reply(solving, solving->present == INQUIRY_CHEAPER ? PEN_GOOD : PEN_BAD, text);
}

/* With no par, the win that was just found is the one to beat. */
static void ask_for_cheaper(struct solving *solving)
{
    int32_t par = solving->level->par;
    int32_t under = par > 0 ? par : solving->best.score;
    solving->present = INQUIRY_CHEAPER;
    struct inquiry *inquiry = &solving->inquiries[INQUIRY_CHEAPER];
    if (par > 0)
        snprintf(inquiry->question, sizeof inquiry->question, "More cheaply than its par of %s?",
                 score_format(solving, par).text);
    else
        snprintf(inquiry->question, sizeof inquiry->question,
                 "It has no par. More cheaply than that?");
    if (solving->best.score < under)
        reply_with_win(solving);
    else
        search(solving, under);
}

static void keep_as_best(struct solving *solving, const struct findings *findings)
{
    free(solving->best.inputs.items);
    solving->best = *findings;
    solving->best.inputs = input_list_of(input_list_span(&findings->inputs));
    solving->menu.count = SOLVING_CHOICE_COUNT;
}

static void conclude(struct solving *solving, struct solver_progress end)
{
    bool solved = end.findings->solved;
    if (solved) {
        keep_as_best(solving, end.findings);
        reply_with_win(solving);
    } else {
        reply_with_none(solving, end);
    }
    solver_free(solving->solver);
    solving->solver = NULL;
    if (solved && solving->present == INQUIRY_ANY_WIN)
        ask_for_cheaper(solving);
}

static int64_t update(struct screen *screen)
{
    struct solving *solving = (struct solving *)screen;
    int64_t wake_at = screen_update_beneath(screen);
    if (!solving->solver)
        return wake_at;
    struct solver_progress progress = solver_wait(solving->solver, 0);
    if (progress.findings) {
        conclude(solving, progress);
    } else {
        char text[160] = "";
        text_append(text, sizeof text, "Searching… %d of %d s; %s",
                    (int)(progress.microseconds / SECOND), solving->seconds, progress.words.text);
        reply(solving, PEN_QUIET, text);
    }
    return solving->solver ? sooner(wake_at, screen->app->now + SEARCH_GLANCE) : wake_at;
}

/* Nothing would look in on a search while the win is watched, so it ends here. */
static void watch(struct solving *solving)
{
    if (solving->solver)
        reply(solving, PEN_QUIET, "The search was stopped.");
    solver_free(solving->solver);
    solving->solver = NULL;
    trial_watch(solving->editor, input_list_span(&solving->best.inputs));
}

static void handle(struct screen *screen, const struct input_event *event)
{
    struct solving *solving = (struct solving *)screen;
    if (event->kind == INPUT_KEY && event->key == PRESS_ESCAPE)
        screen_close(screen);
    if (!menu_handle(&solving->menu, screen->app, event))
        return;
    if (solving->menu.chosen == SOLVING_WATCH) {
        watch(solving);
        return;
    }
    if (solving->menu.chosen == SOLVING_KEEP)
        trial_note_win(solving->editor, solving->level, input_list_span(&solving->best.inputs),
                       solving->best.score, solving->best.ended_at);
    screen_close(screen);
}

static void paint_choice(struct screen *screen, struct menu_row *row)
{
    const char *labels[SOLVING_CHOICE_COUNT] = {
        [SOLVING_CLOSE] = ((struct solving *)screen)->solver ? "Stop, and go back" : "Go back",
        [SOLVING_WATCH] = "Watch the cheapest win",
        [SOLVING_KEEP] = "Keep it as the replay…",
    };
    strip_text(&row->strip, menu_pen(row, PEN_TEXT), "%s", labels[row->index]);
}

static void paint(struct screen *screen, struct cells *cells)
{
    struct solving *solving = (struct solving *)screen;
    int32_t asked = (int32_t)solving->present + 1;
    int32_t rows = asked * (1 + REPLY_ROWS) + solving->menu.count;
    struct box inside = panel_paint(
        cells, box_centred(cells_bounds(cells), SOLVING_WIDTH, rows + PANEL_EXTRA_HEIGHT),
        "The solver");
    for (int32_t i = 0; i < asked; i++) {
        const struct inquiry *inquiry = &solving->inquiries[i];
        struct box box = box_below(inside, i * (1 + REPLY_ROWS));
        struct strip strip = strip_in(cells, NULL, box, 0);
        strip_text(&strip, PEN_STRONG, "%s", inquiry->question);
        box = box_below(box, 1);
        box.height = min32(box.height, REPLY_ROWS);
        paragraph_paint(cells, box, inquiry->pen, inquiry->reply);
    }
    menu_paint(&solving->menu, screen, cells,
               box_below(inside, max32(0, inside.height - solving->menu.count)), paint_choice);
    struct strip foot = menu_foot(screen->app, cells);
    strip_hint(&foot, "Enter", "choose", PRESS_ENTER);
    strip_hint(&foot, "Esc", "back", PRESS_ESCAPE);
}

static void free_solving(struct screen *screen)
{
    struct solving *solving = (struct solving *)screen;
    solver_free(solving->solver);
    level_free(solving->level);
    free(solving->best.inputs.items);
    free(solving);
}

static const struct screen_type solving_type = {handle, update, paint, .free = free_solving,
                                                .floats = true};

void solving_open(struct editor *editor)
{
    struct level *level = trial_level(editor);
    if (!level)
        return;
    if (level->sandbox) {
        editor_say(editor, NEWS_BAD, "It has no goal, so nothing wins it.");
        level_free(level);
        return;
    }
    struct solving *solving = app_open(editor->screen.app, &solving_type, sizeof *solving);
    solving->editor = editor;
    solving->level = level;
    solving->mode = play_mode_of(editor->screen.app, level->world);
    solving->menu.count = 1;
    solving->inquiries[INQUIRY_ANY_WIN] = (struct inquiry){.question = "Can it be won?"};
    search(solving, ANY_SCORE);
}
