#include "ui/edit/screen/starting.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/draft/own_levels.h"
#include "profile/catalogue.h"
#include "profile/level_summary.h"
#include "ui/app/chooser.h"
#include "ui/app/question.h"
#include "ui/edit/screen/editor_screen.h"

/* It lies unseen beneath its questions, holds what they are about, and goes when they have. */
struct starting {
    struct screen screen;
    struct draft *original;
    struct reading reading;
    struct path_list names; /* of every level, while one is being chosen */
    char complaint[512];
};

static void ignore(struct screen *screen, const struct input_event *event)
{
    (void)screen;
    (void)event;
}

static void paint_nothing(struct screen *screen, struct cells *cells)
{
    if (!screen->beneath)
        cells_fill(cells, cells_bounds(cells), PEN_TEXT);
}

static int64_t leave_when_on_top(struct screen *screen)
{
    if (screen->app->top == screen)
        screen_close(screen);
    return CLIENT_NEVER;
}

static void free_starting(struct screen *screen)
{
    struct starting *starting = (struct starting *)screen;
    reading_free(&starting->reading);
    draft_free(starting->original);
    path_list_free(&starting->names);
    free(starting);
}

static struct starting *starting_open(struct app *app)
{
    static const struct screen_type type = {ignore, leave_when_on_top, paint_nothing,
                                            .free = free_starting, .floats = true};
    return app_open(app, &type, sizeof(struct starting));
}

static void tell(struct app *app, struct problems *problems)
{
    if (problems->count > 0)
        notices_add(&app->notices, "%s", problems_first(problems));
    problems_clear(problems);
}

static void edit_file(struct app *app, const char *path)
{
    struct problems problems = {0};
    editor_open(app, path, TEMPLATE_FIELD, &problems);
    tell(app, &problems);
}

void edit_own_level(struct app *app, const char *name)
{
    char *path = must(catalogue_find(name));
    edit_file(app, path);
    free(path);
}

static const char *take_title(void *context, const char *title)
{
    struct starting *starting = context;
    struct app *app = starting->screen.app;
    struct problems problems = {0};
    char *path =
        own_level_add(&app->store, starting->original, &starting->reading.named, title, &problems);
    if (!path) {
        snprintf(starting->complaint, sizeof starting->complaint, "%s.", problems_first(&problems));
        problems_clear(&problems);
        return starting->complaint;
    }
    screen_close(&starting->screen);
    edit_file(app, path);
    free(path);
    return NULL;
}

static void ask_title(struct starting *starting, const char *heading, const char *suggestion)
{
    line_question_open(starting->screen.app,
                       &(struct line_question){heading,
                                               "What is its title? It will be among Your levels.",
                                               suggestion, take_title, .context = starting});
}

static void take_kind(void *context, int32_t kind)
{
    struct starting *starting = context;
    char *text = template_text((enum template_kind)kind, "");
    starting->original = draft_of_texts("", text, "");
    free(text);
    ask_title(starting, "A new level", "");
}

void edit_new_level(struct app *app)
{
    struct chooser chooser = {"What kind of level?", .pick = take_kind,
                              .context = starting_open(app)};
    for (int32_t kind = 0; kind < TEMPLATE_COUNT; kind++)
        chooser_add(&chooser, template_names[kind], template_purposes[kind], kind);
    chooser_open(app, &chooser);
}

static void start_copy(struct starting *starting, const char *name)
{
    struct problems problems = {0};
    starting->original = draft_open_by_name(name, &problems);
    tell(starting->screen.app, &problems);
    if (!starting->original)
        return;
    starting->reading = reading_of(starting->original, NULL);
    char *suggestion = must(
        path_format("%s again", starting->reading.level ? starting->reading.level->title : "Try"));
    ask_title(starting, "A copy to edit", suggestion);
    free(suggestion);
}

void edit_copy_of(struct app *app, const char *name)
{
    start_copy(starting_open(app), name);
}

static void take_level(void *context, int32_t index)
{
    struct starting *starting = context;
    start_copy(starting, starting->names.items[index]);
}

void edit_copy_of_any(struct app *app)
{
    struct starting *starting = starting_open(app);
    struct chooser chooser = {"Copy which level?", .pick = take_level, .context = starting};
    catalogue_list(&starting->names);
    for (size_t i = 0; i < starting->names.count; i++) {
        struct level_summary summary = level_summary_of(starting->names.items[i]);
        chooser_add(&chooser, summary.title, starting->names.items[i], (int32_t)i);
        level_summary_free(&summary);
    }
    chooser_open(app, &chooser);
}
